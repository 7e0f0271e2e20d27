/* The cells that look otherwise part way through a move, in the stepper or in an animation, than on
 * the board that is drawn. */

#pragma once

#include "geometry/cell-rect.h"

typedef enum {
  INTERIM_GROUND_SAME,
  INTERIM_GROUND_PIT,
  INTERIM_GROUND_FILLED_PIT,
  INTERIM_GROUND_OPEN_GATE,
  INTERIM_GROUND_CLOSED_GATE,
} InterimGround;

typedef struct {
  SkbPoint at;
  SkbPiece piece;
  InterimGround ground;
} InterimCell;

/* All zeroes is empty. */
typedef struct {
  GArray *cells;       /* InterimCell */
  GHashTable *indices; /* point_to_key() → 1 + its index */
} Interim;

void interim_clear(Interim *self);

static inline guint
interim_get_length(const Interim *self)
{
  return self->cells != NULL ? self->cells->len : 0;
}

/* Finds a cell, or adds it with @piece on it. It is valid until the next is added. */
InterimCell *interim_ensure(Interim *self, SkbPoint at, SkbPiece piece);

/* Takes the steps' pieces from one end of their steps, or puts them there. */
void interim_lift(Interim *self, const SkbStepList *steps, gboolean at_end);
void interim_drop(Interim *self, const SkbStepList *steps, gboolean at_end);

/* Shows a wave's pits or its gates as they are after it, or else before they change. */
void interim_set_pits(Interim *self, const SkbPlan *plan, guint wave, gboolean after);
void interim_set_gates(Interim *self, const SkbPlan *plan, guint wave, gboolean after);

/* Takes from @other what says how a cell looks, unless @self says so already. */
void interim_complete(Interim *self, const Interim *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Interim, interim_clear)
