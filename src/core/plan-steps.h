/* Finds the steps of a wave, for plan.c to judge. */

#pragma once

#include "core/plan.h"

/* The guard stops a chain after this many tiles, to see whether it runs in a loop. */
#define CORE_CHAIN_GUARD 16

void core_plan_begin(CorePlan *self, const CorePosition *position, unsigned wave);
void core_plan_add_piece(CorePlan *self, unsigned piece);

/* Adds a step for each tile of the pieces, in no order, and marks the tiles whose steps collide or
 * loop. A push also adds the boxes that they run into. */
void core_plan_find_steps(CorePlan *self);

/* Takes the marks away. */
void core_plan_finish(CorePlan *self);

static inline CoreTileMark *
core_plan_mark_at(const CorePlan *self, SkbPoint cell)
{
  return &self->tile_marks.items[core_position_tile_at(self->position, cell)];
}
