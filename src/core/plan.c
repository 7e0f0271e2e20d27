/* The Sokenban push, built on the chain planner: one chain for each run of tiles in a lane, tied
 * together by letters. No chain is refused; the merged steps are judged afterwards, so that a
 * rejection lists every blocker. */

#include "core/plan.h"

#include "core/chain.h"

/* The guard stops a chain after this many tiles. */
#define CHAIN_GUARD 32

void
core_plan_clear(CorePlan *self)
{
  core_steps_clear(&self->steps);
  free(self->blockers.items);
  free(self->pieces.items);
  free(self->piece_moves.items);
  free(self->tile_has_step.items);
}

static bool
is_occupied(SkbPoint cell, void *data)
{
  const CorePlan *self = data;
  return core_position_tile_at(self->position, cell) != CORE_NO_TILE;
}

static bool
has_step(SkbPoint cell, void *data)
{
  const CorePlan *self = data;
  return self->tile_has_step.items[core_position_tile_at(self->position, cell)];
}

static void
add_piece(CorePlan *self, unsigned piece)
{
  if (self->piece_moves.items[piece])
    return;
  self->piece_moves.items[piece] = true;
  CORE_APPEND(self->pieces) = piece;
}

static void
prepare_step(SkbStep *step, SkbDirection direction, void *data)
{
  CorePlan *self = data;
  unsigned tile = core_position_tile_at(self->position, step->from);

  step->box = self->position->tiles[tile].piece;
  step->piece = self->position->pieces[step->box].glyph;
  self->tile_has_step.items[tile] = true;
  add_piece(self, step->box);
}

static void
follow_chain(CorePlan *self, SkbPoint cell)
{
  static const CoreChainRules rules = {is_occupied, has_step, prepare_step};

  while (core_chain_plan(&rules, self, cell, self->direction, CHAIN_GUARD, &self->steps) ==
         SKB_CHAIN_RESULT_TOO_LONG)
    cell = self->steps.items[--self->steps.length].from;
}

/* The pieces are their own work list: each starts a chain from every one of its tiles. */
static void
find_chains(CorePlan *self)
{
  for (unsigned i = 0; i < self->pieces.length; i++)
    CORE_FOR_EACH_TILE (tile, self->position, self->pieces.items[i])
      if (!self->tile_has_step.items[tile])
        follow_chain(self, core_position_tile_cell(self->position, tile));
  core_steps_sort(&self->steps, self->direction);
}

static void
find_blockers(CorePlan *self)
{
  const CorePosition *position = self->position;
  unsigned push_limit = position->board.push_limit;
  unsigned pusher_step = 0;

  for (unsigned i = 0; i < self->steps.length; i++) {
    const SkbStep *step = &self->steps.items[i];
    SkbTerrain terrain = core_position_terrain_at(position, step->to);

    if (step->box == CORE_PUSHER)
      pusher_step = i;
    if (!core_board_contains(&position->board, step->to))
      CORE_APPEND(self->blockers) = (CoreBlocker){i, SKB_BLOCK_REASON_EDGE};
    else if (!core_terrain_admits(terrain, step->piece))
      CORE_APPEND(self->blockers) = (CoreBlocker){i, skb_terrains[terrain].reason};
  }
  if (push_limit > 0 && self->pieces.length - 1 > push_limit)
    CORE_APPEND(self->blockers) = (CoreBlocker){pusher_step, SKB_BLOCK_REASON_PUSH_LIMIT};
}

static void
begin(CorePlan *self, const CorePosition *position, SkbDirection direction)
{
  self->position = position;
  self->direction = direction;
  self->blockers.length = 0;
  self->pieces.length = 0;
  core_steps_truncate(&self->steps, 0);
  CORE_RESERVE(self->piece_moves, position->n_pieces);
  CORE_RESERVE(self->tile_has_step, position->n_tiles);
}

/* Undoes the marks one by one, so that the cost does not grow with the board. */
static void
finish(CorePlan *self)
{
  for (unsigned i = 0; i < self->pieces.length; i++) {
    self->piece_moves.items[self->pieces.items[i]] = false;
    CORE_FOR_EACH_TILE (tile, self->position, self->pieces.items[i])
      self->tile_has_step.items[tile] = false;
  }
  self->position = NULL;
}

bool
core_plan_push(CorePlan *self, const CorePosition *position, SkbDirection direction)
{
  begin(self, position, direction);
  add_piece(self, CORE_PUSHER);
  find_chains(self);
  find_blockers(self);
  finish(self);
  return self->blockers.length == 0;
}
