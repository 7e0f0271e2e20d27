/* The edges of a placement graph where terrain is not plain. Each is one wave of a move, so a push
 * is an edge and then, from ice, any more in the same direction. */

#pragma once

#include "solver/puzzle/skb-puzzle-private.h"

struct SkbWaves {
  SkbVector edges;
  int *last_edges[SKB_N_SIDES]; /* by anchor: 1 + the last edge to it, and the last from it */
  SkbBits *on_ice;              /* by anchor */
  guint8 *followed; /* by anchor: the directions in which the latest measuring came to it */
  SkbSpot *stack;
};

SkbWaves *skb_waves_new(const SkbPuzzle *puzzle);
void skb_waves_add(SkbWaves *self, SkbBudget *budget, int from, int direction, int to);

/* Goes on from the @length targets in the puzzle's queue, which have their distance of 0. */
void skb_waves_measure(const SkbKind *kind, const SkbPuzzle *puzzle, SkbSide side, int length,
                       guint16 *distances);
