/* The moves made. A piece is rigid, so one step for each piece gives the steps of all its tiles.
 * The step spans every wave of its move: however far a piece goes, it costs the same memory. */

#pragma once

#include "core/position.h"

/* It starts at `x`, `y` and ends where the next move finds the piece. */
typedef struct {
  unsigned piece;
  int16_t x;
  int16_t y;
} CorePieceStep;

typedef struct {
  unsigned n_pieces : 30; /* with the pusher */
  unsigned direction : 2;
} CoreMove;

/* All zeroes is empty. */
typedef struct {
  CORE_ARRAY(CoreMove) moves;
  CORE_ARRAY(CorePieceStep) steps; /* of one move after the other */
  unsigned n_pushes;
} CoreHistory;

void core_history_clear(CoreHistory *self);

/* Records a move whose @pieces have not left their places yet. */
void core_history_record(CoreHistory *self, const CorePosition *position, SkbDirection direction,
                         const CoreNumbers *pieces);

/* Lists the steps of the last move, which has been made, forwards or as they would undo it. */
void core_history_list_last(const CoreHistory *self, const CorePosition *position, bool backwards,
                            SkbStepList *steps);

/* Takes back and forgets the last move. */
void core_history_undo(CoreHistory *self, CorePosition *position);

static inline CoreMove
core_history_get_last(const CoreHistory *self)
{
  return self->moves.items[self->moves.length - 1];
}
