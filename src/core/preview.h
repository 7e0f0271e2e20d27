/* A move as it is shown before it is made: its push, what pushes what, and its waves. */

#pragma once

#include "core/waves.h"

/* All zeroes for a box that stays. The pusher has only its offset. */
typedef struct {
  SkbPoint offset; /* how far the push takes it */
  unsigned depth;  /* the boxes on a shortest chain from the pusher, this one included */
  unsigned step;   /* 1 + the index of the step that first pushes it */
} CoreCause;

/* All zeroes is a preview of nothing. */
typedef struct {
  CorePlan push;
  CoreWaves waves;
  unsigned push_limit;
  unsigned weight;              /* of the boxes that move */
  CoreNumbers boxes;            /* those that move, by depth */
  CORE_ARRAY(CoreCause) causes; /* by piece */
} CorePreview;

void core_preview_clear(CorePreview *self);

/* Returns whether the move is legal. */
bool core_preview_move(CorePreview *self, const CorePosition *position, SkbDirection direction);
