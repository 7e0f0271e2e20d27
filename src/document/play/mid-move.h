/* The board part way through a move, in the stepper or in an animation: the cells that differ from
 * the board that is drawn. */

#pragma once

#include "common/cell-rect.h"

#include <sokenban-internal.h>

typedef enum {
  MID_MOVE_GROUND_SAME,
  MID_MOVE_GROUND_PIT,
  MID_MOVE_GROUND_FILLED_PIT,
  MID_MOVE_GROUND_OPEN_GATE,
  MID_MOVE_GROUND_CLOSED_GATE,
} MidMoveGround;

typedef struct {
  SkbPoint at;
  SkbPiece piece;
  MidMoveGround ground;
} MidMoveCell;

/* All zeroes is empty. */
typedef struct {
  GArray *cells;       /* MidMoveCell */
  GHashTable *indices; /* point_to_key() → 1 + its index */
} MidMove;

void mid_move_clear(MidMove *self);

static inline guint
mid_move_get_length(const MidMove *self)
{
  return self->cells != NULL ? self->cells->len : 0;
}

/* Finds a cell, or adds it with @piece on it. It is valid until the next is added. */
MidMoveCell *mid_move_ensure(MidMove *self, SkbPoint at, SkbPiece piece);

/* Takes the steps' pieces from one end of their steps, or puts them there. */
void mid_move_lift(MidMove *self, const SkbStepList *steps, gboolean at_end);
void mid_move_drop(MidMove *self, const SkbStepList *steps, gboolean at_end);

/* Shows the phase's cells as they are before it, or @after it. */
void mid_move_show(MidMove *self, const SkbPhase *phase, gboolean after);

/* Adds the cells of @other, and their ground, where @self has none. */
void mid_move_complete(MidMove *self, const MidMove *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MidMove, mid_move_clear)
