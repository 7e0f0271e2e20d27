/* All the deadlock tests that are sound for a puzzle, cheapest first. */

#pragma once

#include "solver/deadlocks/skb-cut-off-goals-private.h"
#include "solver/deadlocks/skb-sealed-corral-private.h"

typedef struct {
  SkbFreeze freeze;
  SkbCorrals corrals;
  SkbCutOffGoals cut_off_goals;
  SkbSealedCorrals sealed;
  int *all_boxes;
} SkbDeadlocks;

void skb_deadlocks_init(SkbDeadlocks *self, const SkbPuzzle *puzzle, const SkbEndings *endings);

/* Whether the state's group, having just moved, is frozen where that loses the level. */
static inline gboolean
skb_deadlocks_check_quickly(SkbDeadlocks *self, const SkbState *state)
{
  return skb_freeze_find_loss(&self->freeze, state, state->group, state->group_size) >= 0;
}

/* The tests that pay only for a position that is about to be expanded. */
gboolean skb_deadlocks_check_closely(SkbDeadlocks *self, const SkbState *state,
                                     const SkbBits *reach);
