#include "core/game.h"

bool
core_game_init(CoreGame *self, CoreBoard board)
{
  *self = (CoreGame){0};
  return core_position_init(&self->position, board);
}

void
core_game_clear(CoreGame *self)
{
  core_position_clear(&self->position);
  core_history_clear(&self->history);
  core_free(self->undone.items);
  core_plan_clear(&self->plan);
  core_simulation_clear(&self->simulation);
  core_free(self->steps.items);
}

/* Counts the work of the move that was made, and returns its steps. On a plain board those are the
 * steps of @push. */
static const SkbStepList *
finish_move(CoreGame *self, const SkbStepList *push)
{
  self->work += core_history_get_last(&self->history).n_pieces;
  if (!self->position.has_effects && !self->position.has_passages)
    return push;
  core_history_list_last(&self->history, &self->position, false, &self->steps);
  return &self->steps;
}

static void
commit_wave(CoreGame *self, CoreEvents *events)
{
  if (events != NULL)
    core_events_commit_wave(events, &self->plan, &self->position);
  else
    core_plan_commit(&self->plan, &self->position);
}

static void
foresee(CoreGame *self, SkbDirection direction, CoreEvents *events)
{
  core_plan_push(&self->plan, &self->position, direction);
  core_events_foresee(events, &self->plan, &self->position);
}

bool
core_game_plan_and_commit(CoreGame *self, SkbDirection direction, CoreEvents *events)
{
  bool is_legal = core_plan_push(&self->plan, &self->position, direction);

  self->work += self->plan.steps.length;
  if (events != NULL)
    core_events_empty(events);
  if (!is_legal && events != NULL)
    core_events_foresee(events, &self->plan, &self->position);
  if (!is_legal)
    return false;
  core_history_record(&self->history, &self->position, direction, &self->plan.pieces);
  commit_wave(self, events);
  while (core_plan_slide(&self->plan, &self->position)) {
    commit_wave(self, events);
    self->work += self->plan.steps.length;
  }
  return true;
}

static const SkbStepList *
resolve_by_simulating(CoreGame *self, SkbDirection direction)
{
  bool is_legal = core_simulate_push(&self->simulation, &self->position, &self->history, direction,
                                     &self->steps);

  self->work += self->steps.length;
  if (!is_legal)
    return NULL;
  while (self->position.has_effects && self->simulation.pieces.length > 0)
    self->work += core_simulate_slide(&self->simulation, &self->position);
  return finish_move(self, &self->steps);
}

/* Only the planner knows why a move is rejected, so the events are its work with either resolver. */
static const SkbStepList *
resolve(CoreGame *self, SkbDirection direction, CoreEvents *events)
{
  if (self->resolver != SKB_RESOLVER_SIMULATE)
    return core_game_plan_and_commit(self, direction, events) ? finish_move(self, &self->plan.steps)
                                                              : NULL;
  if (events != NULL)
    foresee(self, direction, events);
  return resolve_by_simulating(self, direction);
}

const SkbStepList *
core_game_move(CoreGame *self, SkbDirection direction, CoreEvents *events)
{
  const SkbStepList *steps = resolve(self, direction, events);

  if (steps != NULL)
    self->undone.length = 0;
  return steps;
}

/* The history keeps no waves, so an undo's events are those of making the move again, reversed. */
const SkbStepList *
core_game_undo(CoreGame *self, CoreEvents *events)
{
  if (self->history.moves.length == 0)
    return NULL;

  SkbDirection direction = core_history_get_last(&self->history).direction;
  CORE_APPEND(self->undone) = direction;
  core_history_list_last(&self->history, &self->position, true, &self->steps);
  core_history_undo(&self->history, &self->position);
  if (events != NULL) {
    foresee(self, direction, events);
    core_events_reverse(events);
  }
  return &self->steps;
}

const SkbStepList *
core_game_redo(CoreGame *self, CoreEvents *events)
{
  if (self->undone.length == 0)
    return NULL;
  return resolve(self, self->undone.items[--self->undone.length], events);
}

char
core_game_get_letter(const CoreGame *self, unsigned move)
{
  CoreMove made = self->history.moves.items[move];
  char letter = core_direction_letters[made.direction];

  return made.n_pieces > 1 ? (char)(letter - 'a' + 'A') : letter;
}
