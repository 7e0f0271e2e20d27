/* A short animation of pieces that have already moved, so that input never waits for it. */

#pragma once

#include "document/history/cell.h"

#include <graphene.h>

/* Pieces that move as one. */
typedef struct {
  SkbPoint shift; /* from the first cell of each of their steps to its last */
  GArray *cells;  /* SkbPoint: where the pieces are now */
  GArray *path;   /* graphene_point_t: their offsets from there, in cells */
} Track;

typedef struct {
  GArray *tracks; /* Track; NULL when nothing moves */
  gint64 start;   /* in the frame clock's microseconds; 0 until the first frame */
  gint64 duration;
  double progress; /* from 0 to 1 */
} Motion;

void motion_clear(Motion *self);
void motion_slide(Motion *self, const SkbStepList *steps);
void motion_walk(Motion *self, SkbPoint end, const char *moves);

/* The rejected pieces start out, and fall back. */
void motion_bump(Motion *self, const SkbPlan *plan);

/* Returns FALSE, and clears the motion, once it is over. */
gboolean motion_advance(Motion *self, gint64 now);

graphene_point_t motion_get_offset(const Motion *self, const Track *track);
