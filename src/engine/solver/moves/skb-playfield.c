#include "solver/moves/skb-playfield-private.h"

#include "rules/skb-pin-watch-private.h"
#include "solver/puzzle/skb-region-private.h"
#include "solver/skb-restrictions-private.h"

#define PITS_PER_SPOT 16

gboolean
skb_level_needs_playfield(const SkbLevel *level)
{
  for (gsize i = 0; i < skb_level_get_area(level); i++) {
    const SkbCell *cell = &level->cells[i];

    if (!skb_terrain_is_plain(cell->terrain) ||
        (level->push_limit > 0 && skb_piece_is_letter(cell->piece) &&
         level->extra_weights[cell->piece - 'A'] > 0))
      return TRUE;
  }
  return FALSE;
}

static SkbEntry
find_entry(SkbTerrain terrain, const SkbRestrictions *restrictions)
{
  if (restrictions->no_pusher_on & 1U << terrain)
    return SKB_ENTRY_REFUSED;
  if (!skb_terrain_is_plain(terrain))
    return SKB_ENTRY_VARIES;
  if (!skb_terrains[terrain].admits_pusher)
    return SKB_ENTRY_REFUSED;
  return restrictions->breaks != NULL && skb_pin_heeds_walks(restrictions->breaks)
             ? SKB_ENTRY_VARIES
             : SKB_ENTRY_PLAIN;
}

static void
read_cells(SkbPlayfield *self)
{
  const SkbPuzzle *puzzle = &self->puzzle;

  self->points = skb_budget_new(self->budget, SkbPoint, puzzle->n_cells);
  self->entries = skb_budget_new(self->budget, guint8, puzzle->n_cells);
  self->pits = skb_budget_new(self->budget, SkbSpot, puzzle->n_cells);
  for (int spot = 0; spot < puzzle->n_cells; spot++) {
    self->points[spot] = (SkbPoint){spot % puzzle->stride, spot / puzzle->stride};
    self->entries[spot] = find_entry(puzzle->cells[spot].terrain, self->restrictions);
    if (puzzle->cells[spot].terrain == SKB_TERRAIN_PIT)
      self->pits[self->n_pits++] = spot;
  }
}

static void
pack_layout(const SkbPlayfield *self, SkbSpot *layout)
{
  const CorePosition *position = &self->position;
  SkbSpot *filled = layout + self->puzzle.n_boxes;

  for (const SkbKind *kind = self->puzzle.kinds; kind < self->puzzle.kinds + self->puzzle.n_kinds;
       kind++) {
    for (int box = kind->first_box; box < kind->first_box + kind->n_boxes; box++) {
      guint piece = self->pieces[box];
      int spot = position->pieces[piece].has_fallen
                     ? SKB_ABSENT
                     : skb_playfield_spot(self, core_position_piece_cell(position, piece));
      int place = box;

      for (; place > kind->first_box && layout[place - 1] > spot; place--)
        layout[place] = layout[place - 1];
      layout[place] = spot;
    }
  }
  for (int i = self->puzzle.n_boxes; i < self->layout_length; i++)
    layout[i] = 0;
  for (int i = 0; i < self->n_pits; i++)
    filled[i / PITS_PER_SPOT] |= position->is_filled[self->pits[i]] << i % PITS_PER_SPOT;
  self->budget->work += 2 * self->puzzle.n_boxes + self->n_pits;
}

gboolean
skb_playfield_init(SkbPlayfield *self, const SkbLevel *level, const SkbRestrictions *restrictions,
                   SkbBudget *budget)
{
  const SkbPuzzle *puzzle = &self->puzzle;
  CoreBoard board = skb_level_get_board(level);

  if (!skb_puzzle_init(&self->puzzle, level, restrictions, budget))
    return FALSE;
  self->budget = budget;
  self->restrictions = restrictions;
  self->wants_events = restrictions->no_chain || restrictions->no_box_on ||
                       restrictions->no_pusher_on || restrictions->no_facts ||
                       restrictions->breaks != NULL;
  read_cells(self);

  board.width = puzzle->stride;
  board.height = puzzle->n_cells / puzzle->stride;
  board.cells = puzzle->cells;
  core_position_init(&self->position, board);
  self->pieces = skb_budget_new(budget, guint, puzzle->n_boxes);
  for (int box = 0; box < puzzle->n_boxes; box++)
    self->pieces[box] = core_position_box_at(&self->position, self->points[puzzle->start[box]]);
  if (restrictions->pin_box)
    self->pinned = core_position_box_at(&self->position,
                                        skb_point_subtract(restrictions->pinned, puzzle->origin));

  int n_spots = MAX(self->puzzle.n_boxes, 1) + (self->n_pits + PITS_PER_SPOT - 1) / PITS_PER_SPOT +
                (restrictions->breaks != NULL);
  self->layout_length = (n_spots + 3) / 4 * 4;
  self->loaded = skb_budget_new(budget, SkbSpot, self->layout_length);
  pack_layout(self, self->loaded);
  return skb_budget_spend(budget, 0);
}

void
skb_playfield_clear(SkbPlayfield *self)
{
  core_position_clear(&self->position);
  core_plan_clear(&self->plan);
  core_events_clear(&self->events);
  core_history_clear(&self->history);
}

void
skb_playfield_load(SkbPlayfield *self, const SkbSpot *layout)
{
  CorePosition *position = &self->position;
  const SkbSpot *filled = layout + self->puzzle.n_boxes;

  for (int box = 0; box < self->puzzle.n_boxes; box++)
    if (layout[box] != self->loaded[box])
      core_position_lift(position, self->pieces[box]);
  for (int box = 0; box < self->puzzle.n_boxes; box++) {
    guint piece = self->pieces[box];

    position->pieces[piece].has_fallen = layout[box] == SKB_ABSENT;
    if (layout[box] != self->loaded[box] && layout[box] != SKB_ABSENT)
      core_position_drop(position, piece, self->points[layout[box]]);
  }
  for (int i = 0; i < self->n_pits; i++)
    position->is_filled[self->pits[i]] = filled[i / PITS_PER_SPOT] >> i % PITS_PER_SPOT & 1;
  memcpy(self->loaded, layout, sizeof(SkbSpot) * self->layout_length);
  self->budget->work += 2 * position->n_tiles + self->n_pits;
}

static gboolean
shifts_pinned_box(const SkbPlayfield *self)
{
  for (guint i = 1; i < self->plan.pieces.length; i++)
    if (self->plan.pieces.items[i] == self->pinned)
      return TRUE;
  return FALSE;
}

/* Plays the planned move. Returns whether it keeps to the restrictions. */
static gboolean
play_waves(SkbPlayfield *self, SkbPinWatch *watch)
{
  CorePosition *position = &self->position;
  CorePlan *plan = &self->plan;
  SkbRestrictions broken = {0};

  if (watch->pin != NULL)
    skb_pin_watch_push(watch, plan, position);
  do {
    if (self->wants_events) {
      core_events_empty(&self->events);
      core_events_commit_wave(&self->events, plan, position);
      skb_restrictions_note_events(&broken, &self->events, position);
      if (watch->pin != NULL)
        skb_pin_watch_wave(watch, &self->events, position);
    } else {
      core_plan_commit(plan, position);
    }
  } while (skb_budget_spend(self->budget, 16 * plan->steps.length) &&
           core_plan_slide(plan, position));
  if (watch->pin != NULL)
    skb_pin_watch_end_move(watch);
  return !skb_restrictions_meet(&broken, self->restrictions) && watch->stage != SKB_PIN_STAGE_KEPT;
}

SkbOutcome
skb_playfield_try_by_core(SkbPlayfield *self, int from, SkbDirection direction, SkbSpot *layout)
{
  CorePosition *position = &self->position;
  CorePlan *plan = &self->plan;
  const SkbPin *pin = self->restrictions->breaks;
  int last = self->layout_length - 1;
  SkbPinStage stage = pin != NULL ? self->loaded[last] : SKB_PIN_STAGE_OPEN;
  SkbPinWatch watch = {pin, self->puzzle.origin, stage};

  position->pusher = self->points[from];
  gboolean is_legal = core_plan_push(plan, position, direction);
  self->budget->work += 16 * plan->steps.length;
  if (!is_legal || shifts_pinned_box(self))
    return (SkbOutcome){0};

  gboolean shifts_boxes = plan->pieces.length > 1;
  SkbOutcome outcome = {0};
  if (shifts_boxes)
    core_history_record(&self->history, position, direction, &plan->pieces);
  if (play_waves(self, &watch) && self->budget->stop == SKB_STOP_CAUSE_NONE)
    outcome.pusher = skb_playfield_spot(self, position->pusher);

  outcome.is_push = shifts_boxes || watch.stage != stage;
  if (outcome.is_push) {
    pack_layout(self, layout);
    if (pin != NULL)
      layout[last] = watch.stage;
  }
  if (shifts_boxes)
    core_history_undo(&self->history, position);
  return outcome;
}
