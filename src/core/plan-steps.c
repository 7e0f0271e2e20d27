/* A wave is built on the chain planner: one chain for each run of tiles that go to each other's
 * cells, tied together by their boxes. No chain is refused; the merged steps are judged afterwards,
 * so that a rejection lists every blocker. */

#include "core/plan-steps.h"

#include "core/chain.h"

void
core_plan_begin(CorePlan *self, const CorePosition *position, unsigned wave)
{
  self->position = position;
  self->wave = wave;
  self->has_jumps = false;
  self->n_marked_tiles = 0;
  self->blockers.length = 0;
  self->pieces.length = 0;
  self->steps.length = 0;
  CORE_RESERVE(self->piece_marks, position->n_pieces);
  CORE_RESERVE(self->tile_marks, position->n_tiles);
}

/* One by one, so that the cost does not grow with the board. */
void
core_plan_finish(CorePlan *self)
{
  for (unsigned i = 0; i < self->pieces.length; i++) {
    self->piece_marks.items[self->pieces.items[i]] = (CorePieceMark){0};
    CORE_FOR_EACH_TILE (tile, self->position, self->pieces.items[i])
      self->tile_marks.items[tile] = (CoreTileMark){0};
  }
  self->position = NULL;
}

/* A piece jumps if exactly one of its tiles heads for a portal on which nothing stands. */
static void
look_for_portal(CorePlan *self, unsigned piece, CorePieceMark *mark)
{
  unsigned n_portals = 0;

  CORE_FOR_EACH_TILE (tile, self->position, piece) {
    SkbPoint ahead = skb_point_add(core_position_tile_cell(self->position, tile), mark->offset);
    if (core_position_get_twin(self->position, ahead) != NULL &&
        core_position_tile_at(self->position, ahead) == CORE_NO_TILE) {
      mark->entry = ahead;
      n_portals++;
    }
  }
  if (n_portals != 1)
    return;

  SkbPoint twin = *core_position_get_twin(self->position, mark->entry);
  mark->offset = skb_point_add(mark->offset, skb_point_subtract(twin, mark->entry));
  mark->passage = SKB_PASSAGE_PORTAL;
  self->has_jumps = true;
}

/* A piece of one tile goes on to the first cell that is no gap. Returns whether it meets one. */
static bool
look_for_gap(const CorePlan *self, unsigned piece, CorePieceMark *mark)
{
  SkbPoint from = core_position_piece_cell(self->position, piece);
  SkbPoint ahead = skb_point_add(from, mark->offset);
  SkbPoint to = ahead;

  if (core_position_count_tiles(self->position, piece) > 1)
    return false;
  while (skb_terrains[core_position_terrain_at(self->position, to)].lets_through)
    to = skb_point_next(to, self->direction);
  if (skb_point_equal(to, ahead))
    return false;

  mark->offset = skb_point_subtract(to, from);
  mark->passage = SKB_PASSAGE_GAP;
  mark->entry = ahead;
  return true;
}

void
core_plan_add_piece(CorePlan *self, unsigned piece)
{
  CorePieceMark *mark = &self->piece_marks.items[piece];

  mark->moves = true;
  mark->offset = skb_point_next((SkbPoint){0, 0}, self->direction);
  if (self->position->has_ledges)
    mark->is_high = core_position_is_high(self->position, piece);
  if (self->position->has_passages && !look_for_gap(self, piece, mark))
    look_for_portal(self, piece, mark);
  CORE_APPEND(self->pieces) = piece;
}

static inline bool
is_occupied(SkbPoint cell, void *data)
{
  const CorePlan *self = data;
  return core_position_tile_at(self->position, cell) != CORE_NO_TILE;
}

/* A chain ends at a tile of an earlier chain. Sliders push nothing, so theirs runs through other
 * sliders alone. */
static inline bool
is_skipped(SkbPoint cell, void *data)
{
  const CorePlan *self = data;
  unsigned tile = core_position_tile_at(self->position, cell);
  unsigned step = self->tile_marks.items[tile].step;

  return (step != 0 && step <= self->chain_start) ||
         (self->wave > 0 && !self->piece_marks.items[self->position->tiles[tile].piece].moves);
}

static inline void
set_destination(SkbStep *step, SkbDirection direction, void *data)
{
  CorePlan *self = data;
  unsigned tile = core_position_tile_at(self->position, step->from);
  unsigned piece = self->position->tiles[tile].piece;
  const CorePieceMark *mark = &self->piece_marks.items[piece];

  if (!mark->moves)
    core_plan_add_piece(self, piece);
  if (self->tile_marks.items[tile].step == 0)
    self->tile_marks.items[tile].step = ++self->n_marked_tiles;

  step->box = piece;
  step->piece = self->position->pieces[piece].glyph;
  step->to = skb_point_add(step->from, mark->offset);
  if (mark->passage != SKB_PASSAGE_NONE)
    core_step_set_passage(step, mark->passage, mark->entry);
}

/* Drops the repeated steps of a chain that runs in a loop, and marks the steps of that loop. */
static void
close_loop(CorePlan *self)
{
  self->steps.length = self->n_marked_tiles;

  const SkbStep *steps = self->steps.items;
  unsigned n_steps = self->steps.length;
  for (unsigned i = core_plan_mark_at(self, steps[n_steps - 1].to)->step - 1; i < n_steps; i++)
    core_plan_mark_at(self, steps[i].from)->loops = true;
}

static void
follow_chain(CorePlan *self, SkbPoint cell)
{
  static const CoreChainRules rules = {is_occupied, is_skipped, set_destination};

  self->chain_start = self->steps.length;
  while (core_chain_plan(&rules, self, cell, self->direction, CORE_CHAIN_GUARD, &self->steps) ==
         SKB_CHAIN_RESULT_TOO_LONG) {
    cell = self->steps.items[--self->steps.length].from;
    if (core_plan_mark_at(self, cell)->step != 0) {
      close_loop(self);
      return;
    }
  }
}

static int
compare_destinations(const void *first, const void *second)
{
  const SkbStep *a = first, *b = second;
  return a->to.y != b->to.y ? a->to.y - b->to.y : a->to.x - b->to.x;
}

static void
mark_collisions(CorePlan *self)
{
  SkbStep *steps = self->steps.items;

  qsort(steps, self->steps.length, sizeof *steps, compare_destinations);
  for (unsigned i = 1; i < self->steps.length; i++) {
    if (skb_point_equal(steps[i - 1].to, steps[i].to)) {
      core_plan_mark_at(self, steps[i - 1].from)->collides = true;
      core_plan_mark_at(self, steps[i].from)->collides = true;
    }
  }
}

/* The pieces are their own work list: each starts a chain from every one of its tiles. */
void
core_plan_find_steps(CorePlan *self)
{
  for (unsigned i = 0; i < self->pieces.length; i++) {
    unsigned piece = self->pieces.items[i];
    CORE_FOR_EACH_TILE (tile, self->position, piece)
      if (self->tile_marks.items[tile].step == 0)
        follow_chain(self, core_position_tile_cell(self->position, tile));
  }
  if (self->has_jumps && self->pieces.length > 1)
    mark_collisions(self);
}
