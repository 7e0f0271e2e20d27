#include "core/history.h"

void
core_history_clear(CoreHistory *self)
{
  core_free(self->moves.items);
  core_free(self->steps.items);
}

void
core_history_record(CoreHistory *self, const CorePosition *position, SkbDirection direction,
                    const CoreNumbers *pieces)
{
  CORE_APPEND(self->moves) = (CoreMove){pieces->length, direction};
  self->n_pushes += pieces->length > 1;
  for (unsigned i = 0; i < pieces->length; i++) {
    SkbPoint from = core_position_piece_cell(position, pieces->items[i]);
    CORE_APPEND(self->steps) = (CorePieceStep){pieces->items[i], (int16_t)from.x, (int16_t)from.y};
  }
}

void
core_history_list_last(const CoreHistory *self, const CorePosition *position, bool backwards,
                       SkbStepList *steps)
{
  CoreMove move = core_history_get_last(self);
  const SkbPoint here = {0, 0};

  steps->length = 0;
  for (unsigned i = self->steps.length - move.n_pieces; i < self->steps.length; i++) {
    CorePieceStep step = self->steps.items[i];
    SkbPoint back = skb_point_subtract((SkbPoint){step.x, step.y},
                                       core_position_piece_cell(position, step.piece));
    core_position_list_steps(position, step.piece, backwards ? here : back, backwards ? back : here,
                             steps);
  }
  core_steps_order(steps, backwards ? skb_direction_reverse(move.direction) : move.direction);
}

void
core_history_undo(CoreHistory *self, CorePosition *position)
{
  unsigned n_pieces = core_history_get_last(self).n_pieces;
  const CorePieceStep *steps = &self->steps.items[self->steps.length - n_pieces];

  for (unsigned i = 0; i < n_pieces; i++) {
    if (position->pieces[steps[i].piece].has_fallen)
      core_position_set_fallen(position, steps[i].piece, false);
    else
      core_position_lift(position, steps[i].piece);
  }
  for (unsigned i = 0; i < n_pieces; i++)
    core_position_drop(position, steps[i].piece, (SkbPoint){steps[i].x, steps[i].y});
  self->n_pushes -= n_pieces > 1;
  self->steps.length -= n_pieces;
  self->moves.length--;
}
