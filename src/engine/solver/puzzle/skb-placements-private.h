/* The placement graph of a kind: where a box may ever go, whatever the others do. Its rules are
 * relaxed: every gate is open, every pit is filled, any portal may be taken or covered, and something
 * may stop a slide anywhere. Every real push is in it, so what it cannot reach is out of reach, and
 * its distances are lower bounds. */

#pragma once

#include "solver/puzzle/skb-puzzle-private.h"

/* Whether a box might stand on @anchor when the level is won, and satisfy a goal there. */
gboolean skb_kind_may_end(const SkbKind *self, const SkbPuzzle *puzzle, int anchor);

/* Fills in the graph from where the kind's boxes start and, with @from_anywhere, wherever they fit.
 * Returns FALSE if the budget stopped. */
gboolean skb_kind_explore(SkbKind *self, const SkbPuzzle *puzzle, gboolean from_anywhere);

/* Does so for every kind, from the start. */
gboolean skb_placements_explore(const SkbPuzzle *puzzle);

/* Fills in every kind's pulls, once its steps are final. */
void skb_placements_reverse(SkbPuzzle *puzzle);

/* Gives each anchor its fewest pushes, or pulls, to any of the @n_targets anchors in the puzzle's
 * queue. */
void skb_kind_measure(const SkbKind *self, const SkbPuzzle *puzzle, SkbSide side, int n_targets,
                      guint16 *distances);

/* Measures forward, and takes out the steps after which no target is in reach. */
void skb_kind_keep_to_targets(SkbKind *self, const SkbPuzzle *puzzle, int n_targets,
                              guint16 *distances);
