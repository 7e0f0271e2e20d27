#include "core/events.h"

void
core_events_clear(CoreEvents *self)
{
  core_free(self->list.items);
  core_free(self->was_open.items);
  core_free(self->watched.items);
}

void
core_events_empty(CoreEvents *self)
{
  self->list.length = self->n_steps = 0;
  self->is_cut_short = self->is_out_of_memory = false;
}

static inline void
add_step(CoreEvents *self, SkbEventKind kind, unsigned wave, const SkbStep *step, int value)
{
  SkbEvent *event = &CORE_APPEND(self->list);

  *event = (SkbEvent){
      kind, wave, step->box, step->from, skb_point_subtract(step->to, step->from), .value = value};
  event->passage = core_step_get_passage(step, &event->entry);
}

static inline void
add_pieces(CoreEvents *self, SkbEventKind kind, const CorePlan *plan, const CorePosition *position)
{
  for (unsigned i = 0; i < plan->steps.length; i++) {
    const SkbStep *step = &plan->steps.items[i];
    if (step->box == CORE_PUSHER ||
        skb_point_equal(step->from, core_position_piece_cell(position, step->box)))
      add_step(self, kind, plan->wave, step, 0);
  }
}

static void
add_falls(CoreEvents *self, const CorePlan *plan, const CorePosition *position)
{
  for (unsigned i = 0; i < plan->arrived.length; i++) {
    unsigned piece = plan->arrived.items[i];
    if (position->pieces[piece].has_fallen)
      CORE_APPEND(self->list) =
          (SkbEvent){SKB_EVENT_FALL, plan->wave, piece, core_position_piece_cell(position, piece)};
  }
}

static void
add_gates(CoreEvents *self, unsigned wave, const CorePosition *position, bool is_open)
{
  for (unsigned i = 0; i < position->gates.length; i++) {
    SkbPoint gate = position->gates.items[i];
    if (self->was_open.items[i] != is_open && core_position_is_gate_open(position, gate) == is_open)
      CORE_APPEND(self->list) = (SkbEvent){SKB_EVENT_GATE, wave, .cell = gate, .value = is_open};
  }
}

static bool
has_effects(SkbTerrain terrain)
{
  return skb_terrains[terrain].has_effects;
}

static bool
is_plate_or_gate(SkbTerrain terrain)
{
  return terrain == SKB_TERRAIN_PLATE || terrain == SKB_TERRAIN_GATE;
}

static bool
touches(const CorePosition *position, const SkbStepList *steps, bool (*matches)(SkbTerrain terrain))
{
  for (unsigned i = 0; i < steps->length; i++)
    if (matches(core_position_terrain_at(position, steps->items[i].from)) ||
        matches(core_position_terrain_at(position, steps->items[i].to)))
      return true;
  return false;
}

static inline void
watch_cell(CoreEvents *self, const CorePosition *position, SkbPoint at, bool is_taken)
{
  const SkbCell *cell = &position->board.cells[core_board_index(&position->board, at)];

  if (cell->goal != SKB_GOAL_NONE || cell->terrain == SKB_TERRAIN_PLATE)
    CORE_APPEND(self->watched) =
        (CoreWatchedCell){at, is_taken, core_position_is_covered(position, at)};
}

/* Each cell once: one that is taken already is where another step starts. */
static bool
watch_cells(CoreEvents *self, const SkbStepList *steps, const CorePosition *position)
{
  self->watched.length = 0;
  if (!CORE_TRY_RESERVE(self->watched, 2 * steps->length))
    return false;
  for (unsigned i = 0; i < steps->length; i++) {
    watch_cell(self, position, steps->items[i].from, true);
    if (core_position_tile_at(position, steps->items[i].to) == CORE_NO_TILE)
      watch_cell(self, position, steps->items[i].to, false);
  }
  return true;
}

static void
add_plates(CoreEvents *self, unsigned wave, const CorePosition *position)
{
  for (unsigned i = 0; i < self->watched.length; i++) {
    CoreWatchedCell plate = self->watched.items[i];
    bool is_pressed = core_position_tile_at(position, plate.cell) != CORE_NO_TILE;

    if (core_position_terrain_at(position, plate.cell) == SKB_TERRAIN_PLATE &&
        is_pressed != plate.was_pressed)
      CORE_APPEND(self->list) =
          (SkbEvent){SKB_EVENT_PLATE, wave, .cell = plate.cell, .value = is_pressed};
  }
}

static void
add_goals(CoreEvents *self, unsigned wave, const CorePosition *position)
{
  for (unsigned i = 0; i < self->watched.length; i++) {
    CoreWatchedCell goal = self->watched.items[i];

    if (core_position_is_covered(position, goal.cell) != goal.was_covered)
      CORE_APPEND(self->list) =
          (SkbEvent){SKB_EVENT_GOAL, wave, .cell = goal.cell, .value = !goal.was_covered};
  }
}

static inline bool
is_plain_cell(const CoreBoard *board, SkbPoint at)
{
  const SkbCell *cell = &board->cells[core_board_index(board, at)];

  return cell->goal == SKB_GOAL_NONE && !has_effects(cell->terrain);
}

/* Whether nothing comes of the wave but its own steps, as with most. */
static inline bool
is_plain_wave(const SkbStepList *steps, const CoreBoard *board)
{
  for (unsigned i = 0; i < steps->length; i++)
    if (!is_plain_cell(board, steps->items[i].from) || !is_plain_cell(board, steps->items[i].to))
      return false;
  return true;
}

static bool
make_room_for_effects(CoreEvents *self, const CorePlan *plan, const CorePosition *position)
{
  if (self->lists_plates_and_goals && !watch_cells(self, &plan->steps, position))
    return false;

  unsigned most = 2 * (plan->pieces.length + self->watched.length) + position->gates.length;
  return CORE_TRY_RESERVE(self->list, self->list.length + most) &&
         CORE_TRY_RESERVE(self->was_open, position->gates.length);
}

static void
commit_with_effects(CoreEvents *self, CorePlan *plan, CorePosition *position)
{
  bool moves_gates =
      position->gates.length > 0 && touches(position, &plan->steps, is_plate_or_gate);

  for (unsigned i = 0; moves_gates && i < position->gates.length; i++)
    self->was_open.items[i] = core_position_is_gate_open(position, position->gates.items[i]);
  core_plan_commit(plan, position);
  add_falls(self, plan, position);
  add_plates(self, plan->wave, position);
  if (moves_gates) {
    add_gates(self, plan->wave, position, true);
    add_gates(self, plan->wave, position, false);
  }
  add_goals(self, plan->wave, position);
}

void
core_events_commit_wave(CoreEvents *self, CorePlan *plan, CorePosition *position)
{
  bool is_plain = is_plain_wave(&plan->steps, &position->board);

  self->n_steps += plan->steps.length;
  self->is_cut_short |= self->n_steps > CORE_MAX_LISTED_STEPS;
  if (!self->is_cut_short &&
      !(is_plain ? CORE_TRY_RESERVE(self->list, self->list.length + plan->pieces.length)
                 : make_room_for_effects(self, plan, position)))
    self->is_cut_short = self->is_out_of_memory = true;

  if (!self->is_cut_short)
    add_pieces(self, SKB_EVENT_MOVE, plan, position);
  if (self->is_cut_short || is_plain)
    core_plan_commit(plan, position);
  else
    commit_with_effects(self, plan, position);
}

static void
play_on_copy(CoreEvents *self, const CorePosition *position, SkbDirection direction)
{
  CorePlan plan = {0};
  CorePosition copy;

  core_position_init_copy(&copy, position);
  core_plan_push(&plan, &copy, direction);
  do
    core_events_commit_wave(self, &plan, &copy);
  while (!self->is_cut_short && core_plan_slide(&plan, &copy));
  core_position_clear(&copy);
  core_plan_clear(&plan);
}

void
core_events_foresee(CoreEvents *self, const CorePlan *push, const CorePosition *position)
{
  bool is_legal = push->blockers.length == 0;

  core_events_empty(self);
  if (!CORE_TRY_RESERVE(self->list, push->pieces.length + push->blockers.length)) {
    self->is_cut_short = self->is_out_of_memory = true;
    return;
  }
  if (is_legal && position->has_effects && touches(position, &push->steps, has_effects))
    play_on_copy(self, position, push->direction);
  else
    add_pieces(self, is_legal ? SKB_EVENT_MOVE : SKB_EVENT_ATTEMPT, push, position);
  for (unsigned i = 0; i < push->blockers.length; i++) {
    CoreBlocker blocker = push->blockers.items[i];
    add_step(self, SKB_EVENT_BLOCK, 0, &push->steps.items[blocker.step], (int)blocker.reason);
  }
}

static SkbEvent
invert(SkbEvent event)
{
  event.cell = skb_point_add(event.cell, event.offset);
  event.offset = (SkbPoint){-event.offset.x, -event.offset.y};
  if (event.kind == SKB_EVENT_FALL)
    event.kind = SKB_EVENT_RISE;
  else if (event.kind == SKB_EVENT_GATE || event.kind == SKB_EVENT_PLATE ||
           event.kind == SKB_EVENT_GOAL)
    event.value = !event.value;
  return event;
}

void
core_events_reverse(CoreEvents *self)
{
  if (self->is_cut_short)
    self->list.length = 0;
  for (unsigned first = 0, end = self->list.length; first < end; first++, end--) {
    SkbEvent last = self->list.items[end - 1];
    self->list.items[end - 1] = invert(self->list.items[first]);
    self->list.items[first] = invert(last);
  }
}
