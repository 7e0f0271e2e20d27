/* The placement graph of a kind: where a box may ever step, whatever the others do. Every real
 * move is an edge, so what it cannot reach is out of reach, and its distances are lower bounds. */

#pragma once

#include "solver/puzzle/skb-puzzle-private.h"

/* Whether a box that stands on @anchor might step in @direction. */
gboolean skb_kind_may_step(const SkbKind *self, const SkbPuzzle *puzzle, int anchor, int direction);

/* Whether a box might stand on @anchor when the level is won, and satisfy a goal there. */
gboolean skb_kind_may_end(const SkbKind *self, const SkbPuzzle *puzzle, int anchor);

/* Fills in the graph of every kind, from where its boxes start. */
gboolean skb_placements_explore(SkbPuzzle *puzzle);

/* Fills in every kind's pulls, once its steps are final. */
void skb_placements_reverse(SkbPuzzle *puzzle);

/* Gives each anchor its fewest steps, or pulls, to any of the @n_targets anchors in the puzzle's
 * queue. */
void skb_kind_measure(const SkbKind *self, const SkbPuzzle *puzzle, SkbSide side, int n_targets,
                      guint16 *distances);
