#include "core/plan.h"

#include "core/plan-steps.h"

void
core_plan_clear(CorePlan *self)
{
  core_free(self->steps.items);
  core_free(self->blockers.items);
  core_free(self->pieces.items);
  core_free(self->arrived.items);
  core_free(self->stopped.items);
  core_free(self->piece_marks.items);
  core_free(self->tile_marks.items);
}

bool
core_plan_reserve(CorePlan *self, const CorePosition *position)
{
  /* A chain that runs in a loop repeats steps until it meets the guard. */
  unsigned n_steps = position->n_tiles + CORE_CHAIN_GUARD + 1;

  return CORE_TRY_RESERVE(self->steps,
                          position->has_passages ? core_steps_measure_room(n_steps) : n_steps) &&
         CORE_TRY_RESERVE(self->blockers, position->n_tiles) &&
         CORE_TRY_RESERVE(self->pieces, position->n_pieces) &&
         CORE_TRY_RESERVE(self->arrived, position->n_pieces) &&
         CORE_TRY_RESERVE(self->stopped, position->n_pieces) &&
         CORE_TRY_RESERVE(self->piece_marks, position->n_pieces) &&
         CORE_TRY_RESERVE(self->tile_marks, position->n_tiles);
}

/* Gives the first reason that fits. */
static inline bool
is_refused(const CorePlan *self, const SkbStep *step, SkbBlockReason *reason)
{
  SkbTerrain terrain = core_position_terrain_at(self->position, step->to);

  if (!core_board_contains(&self->position->board, step->to))
    *reason = SKB_BLOCK_REASON_EDGE;
  else if (!core_terrain_admits(terrain, step->piece) ||
           (skb_terrains[terrain].needs_height && !self->piece_marks.items[step->box].is_high) ||
           (terrain == SKB_TERRAIN_GATE && !core_position_is_gate_open(self->position, step->to)))
    *reason = skb_terrains[terrain].reason;
  else if (self->has_jumps && core_plan_mark_at(self, step->from)->collides)
    *reason = SKB_BLOCK_REASON_COLLISION;
  else if (self->has_jumps && core_plan_mark_at(self, step->from)->loops)
    *reason = SKB_BLOCK_REASON_LOOP;
  else
    return false;
  return true;
}

static bool
is_too_heavy(const CorePlan *self)
{
  unsigned weight = 0;

  for (unsigned i = 1; i < self->pieces.length; i++)
    weight += self->position->pieces[self->pieces.items[i]].weight;
  return self->position->board.push_limit > 0 && weight > self->position->board.push_limit;
}

static void
find_blockers(CorePlan *self)
{
  unsigned pusher_step = 0;
  SkbBlockReason reason;

  for (unsigned i = 0; i < self->steps.length; i++) {
    if (self->steps.items[i].box == CORE_PUSHER)
      pusher_step = i;
    if (is_refused(self, &self->steps.items[i], &reason))
      CORE_APPEND(self->blockers) = (CoreBlocker){i, reason};
  }
  if (is_too_heavy(self))
    CORE_APPEND(self->blockers) = (CoreBlocker){pusher_step, SKB_BLOCK_REASON_PUSH_LIMIT};
}

bool
core_plan_push(CorePlan *self, const CorePosition *position, SkbDirection direction)
{
  self->direction = direction;
  core_plan_begin(self, position, 0);
  core_plan_add_piece(self, CORE_PUSHER);
  core_plan_find_steps(self);
  core_steps_order(&self->steps, direction);
  find_blockers(self);
  core_plan_finish(self);
  return self->blockers.length == 0;
}

static void
stop_slider(CorePlan *self, unsigned piece)
{
  if (self->piece_marks.items[piece].stops)
    return;
  self->piece_marks.items[piece].stops = true;
  CORE_APPEND(self->stopped) = piece;
}

/* Where a slider goes does not depend on who else slides. So after one look at every step, all
 * that can stop a slider is another that has stopped in its way. */
static void
find_stopped_sliders(CorePlan *self)
{
  const CorePosition *position = self->position;
  SkbBlockReason reason;

  self->stopped.length = 0;
  for (unsigned i = 0; i < self->steps.length; i++) {
    const SkbStep *step = &self->steps.items[i];
    unsigned ahead = core_position_tile_at(position, step->to);
    bool meets_slider = self->tile_marks.items[ahead].step != 0;

    if (meets_slider)
      self->tile_marks.items[ahead].follower = 1 + step->box;
    if (is_refused(self, step, &reason) || (ahead != CORE_NO_TILE && !meets_slider))
      stop_slider(self, step->box);
  }
  for (unsigned i = 0; i < self->stopped.length; i++) {
    unsigned piece = self->stopped.items[i];
    CORE_FOR_EACH_TILE (tile, position, piece)
      if (self->tile_marks.items[tile].follower != 0)
        stop_slider(self, self->tile_marks.items[tile].follower - 1);
  }
}

static void
drop_stopped_steps(CorePlan *self)
{
  unsigned n_kept = 0;

  for (unsigned i = 0; i < self->steps.length; i++)
    if (!self->piece_marks.items[self->steps.items[i].box].stops)
      self->steps.items[n_kept++] = self->steps.items[i];
  self->steps.length = n_kept;
}

bool
core_plan_slide(CorePlan *self, const CorePosition *position)
{
  if (!position->has_effects)
    return false;

  core_plan_begin(self, position, self->wave + 1);
  for (unsigned i = 0; i < self->arrived.length; i++)
    if (core_position_lies_on(position, self->arrived.items[i], SKB_TERRAIN_ICE))
      core_plan_add_piece(self, self->arrived.items[i]);
  core_plan_find_steps(self);
  find_stopped_sliders(self);
  drop_stopped_steps(self);
  core_steps_order(&self->steps, self->direction);
  core_plan_finish(self);
  return self->steps.length > 0;
}

/* Queues each piece once, when its first tile arrives. */
static void
queue_arrival(const SkbStep *step, void *data)
{
  CorePlan *self = data;

  if (skb_point_equal(step->to, core_position_piece_cell(self->position, step->box)))
    CORE_APPEND(self->arrived) = step->box;
}

void
core_plan_commit(CorePlan *self, CorePosition *position)
{
  self->position = position;
  self->arrived.length = 0;
  core_steps_commit(&self->steps, core_position_apply_step, position,
                    position->has_effects ? queue_arrival : NULL, self);
  self->position = NULL;

  for (unsigned i = 0; i < self->arrived.length; i++)
    if (core_position_lies_on(position, self->arrived.items[i], SKB_TERRAIN_PIT))
      core_position_set_fallen(position, self->arrived.items[i], true);
}
