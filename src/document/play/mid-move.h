/* The cells that look otherwise part way through a move, in the stepper or in an animation, than on
 * the board that is drawn. */

#pragma once

#include "common/cell-rect.h"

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
  GArray *cells;       /* InterimCell */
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

/* Shows a wave's pits or its gates as they are after it, or else before they change. */
void mid_move_set_pits(MidMove *self, const SkbPlan *plan, guint wave, gboolean after);
void mid_move_set_gates(MidMove *self, const SkbPlan *plan, guint wave, gboolean after);

/* Takes from @other what says how a cell looks, unless @self says so already. */
void mid_move_complete(MidMove *self, const MidMove *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MidMove, mid_move_clear)
