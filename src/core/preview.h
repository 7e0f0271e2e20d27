/* A move as it is shown before it is made: its plan, and what pushes what. */

#pragma once

#include "core/plan.h"

/* All zeroes for the pusher, and for a box that stays. */
typedef struct {
  unsigned depth; /* the boxes on a shortest chain from the pusher, this one included */
  unsigned step;  /* 1 + the index of the step that first pushes it */
} CoreCause;

/* All zeroes is a preview of nothing. */
typedef struct {
  CorePlan push;
  unsigned push_limit;
  CoreNumbers boxes;            /* those that move, by depth */
  CORE_ARRAY(CoreCause) causes; /* by piece */
} CorePreview;

void core_preview_clear(CorePreview *self);

/* Returns whether the move is legal. */
bool core_preview_move(CorePreview *self, const CorePosition *position, SkbDirection direction);
