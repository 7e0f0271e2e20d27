/* The animation of moves that the game has already made, so that input never waits for it. A move
 * that comes during another is queued, and hurries it on. */

#pragma once

#include "document/play/mid-move.h"

/* All zeroes is at rest. */
typedef struct {
  GQueue clips;
  MidMove mid_move;  /* without the pieces that are under way */
  gint64 last_frame; /* 0 until the first */
} Motion;

/* How one step's tile is shown in this frame. */
typedef struct {
  double dx; /* from the step's first cell */
  double dy;
  double opacity;
} Pose;

void motion_clear(Motion *self);

/* Queues the phases of moves, undos or rejections. */
void motion_add(Motion *self, SkbPlan *const *plans, guint n_plans);

/* Returns FALSE once the motion is at rest. @now is in microseconds. */
gboolean motion_advance(Motion *self, gint64 now);

/* The steps that are under way; NULL at rest. */
const SkbStepList *motion_get_steps(const Motion *self);
Pose motion_get_pose(const Motion *self, const SkbStep *step);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Motion, motion_clear)
