/* A short animation of pieces that have already moved, so that input never waits for it. */

#pragma once

#include "document/history/cell.h"

#include <graphene.h>

typedef struct {
  GArray *cells; /* SkbPoint: where the pieces are now; NULL when nothing moves */
  GArray *path;  /* graphene_point_t: their offsets from there, in cells */
  gint64 start;  /* in the frame clock's microseconds; 0 until the first frame */
  gint64 duration;
  graphene_point_t offset;
} Motion;

void motion_clear(Motion *self);
void motion_slide(Motion *self, const SkbStepList *steps);
void motion_walk(Motion *self, SkbPoint end, const char *moves);

/* The rejected pieces start out, and fall back. */
void motion_bump(Motion *self, const SkbPlan *plan);

/* Returns FALSE, and clears the motion, once it is over. */
gboolean motion_advance(Motion *self, gint64 now);
