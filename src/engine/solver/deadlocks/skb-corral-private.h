/* Corrals, in a classic puzzle: areas that boxes fence the pusher out of. */

#pragma once

#include "solver/puzzle/skb-state-private.h"

typedef struct {
  const SkbPuzzle *puzzle;
  SkbBits *unseen;
  SkbBits *region;
  SkbBits *members; /* the cells of the corral in hand, and those of its fence */
  SkbSpot *fence;
  int fence_length;
  gboolean needs_work;
  gboolean leaks; /* something else than its fence may let the pusher or a box in */
  SkbBits *movable;
} SkbCorrals;

void skb_corrals_init(SkbCorrals *self, const SkbPuzzle *puzzle);

/* Looks for a corral that has to be opened, and only by pushes into it that can be made now. Some
 * shortest solution then starts with one of them. Returns the cells of its fence, or NULL. */
const SkbBits *skb_corrals_find_urgent(SkbCorrals *self, const SkbState *state,
                                       const SkbBits *reach);
