#include "core/game.h"

void
core_game_init(CoreGame *self, CoreBoard board)
{
  *self = (CoreGame){0};
  core_position_init(&self->position, board);
}

void
core_game_clear(CoreGame *self)
{
  core_position_clear(&self->position);
  core_history_clear(&self->history);
  free(self->undone.items);
  core_plan_clear(&self->plan);
  core_simulation_clear(&self->simulation);
  core_steps_clear(&self->steps);
}

static bool
push_by_plan(CoreGame *self, SkbDirection direction)
{
  if (!core_plan_push(&self->plan, &self->position, direction))
    return false;
  core_history_record(&self->history, &self->position, direction, &self->plan.pieces);
  core_steps_commit(&self->plan.steps, core_position_apply_step, &self->position, NULL, NULL);
  return true;
}

static const SkbStepList *
resolve(CoreGame *self, SkbDirection direction)
{
  bool simulates = self->resolver == SKB_RESOLVER_SIMULATE;
  SkbStepList *steps = simulates ? &self->steps : &self->plan.steps;
  bool is_made = simulates ? core_simulate_push(&self->simulation, &self->position, &self->history,
                                                direction, steps)
                           : push_by_plan(self, direction);

  self->work += steps->length;
  if (!is_made)
    return NULL;
  self->work += core_history_get_last(&self->history).n_pieces;
  return steps;
}

const SkbStepList *
core_game_move(CoreGame *self, SkbDirection direction)
{
  const SkbStepList *steps = resolve(self, direction);

  if (steps != NULL)
    self->undone.length = 0;
  return steps;
}

const SkbStepList *
core_game_undo(CoreGame *self)
{
  if (self->history.moves.length == 0)
    return NULL;
  CORE_APPEND(self->undone) = core_history_get_last(&self->history).direction;
  core_history_list_last(&self->history, &self->position, true, &self->steps);
  core_history_undo(&self->history, &self->position);
  return &self->steps;
}

const SkbStepList *
core_game_redo(CoreGame *self)
{
  return self->undone.length > 0 ? resolve(self, self->undone.items[--self->undone.length]) : NULL;
}

char
core_game_get_letter(const CoreGame *self, unsigned move)
{
  CoreMove made = self->history.moves.items[move];
  char letter = core_direction_letters[made.direction];

  return made.n_pieces > 1 ? (char)(letter - 'a' + 'A') : letter;
}
