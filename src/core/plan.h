/* Plans one wave of a move. Planning only reads the position. */

#pragma once

#include "core/position.h"

typedef struct {
  unsigned step;
  SkbBlockReason reason;
} CoreBlocker;

/* All zeroes is a plan of nothing. One that is used again allocates nothing. */
typedef struct {
  SkbDirection direction;
  SkbStepList steps; /* attempted, nearest first */
  CORE_ARRAY(CoreBlocker) blockers;
  CoreNumbers pieces; /* those that move, the pusher first */

  /* Scratch, which is all zeroes between plans. */
  const CorePosition *position;
  CORE_ARRAY(bool) piece_moves;
  CORE_ARRAY(bool) tile_has_step;
} CorePlan;

void core_plan_clear(CorePlan *self);

/* Returns whether the push is legal. */
bool core_plan_push(CorePlan *self, const CorePosition *position, SkbDirection direction);
