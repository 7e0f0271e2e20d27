#include "editor/canvas/motion.h"

#include <math.h>

#define SLIDE_TIME (90 * G_TIME_SPAN_MILLISECOND)
#define BUMP_TIME (160 * G_TIME_SPAN_MILLISECOND)
#define WALK_TIME_PER_CELL (35 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_WALK_TIME (400 * G_TIME_SPAN_MILLISECOND)
#define BUMP_DISTANCE 0.18F

void
motion_clear(Motion *self)
{
  g_clear_pointer(&self->cells, g_array_unref);
  g_clear_pointer(&self->path, g_array_unref);
  *self = (Motion){0};
}

static void
begin(Motion *self, gint64 duration)
{
  motion_clear(self);
  self->cells = points_new();
  self->path = g_array_new(FALSE, FALSE, sizeof(graphene_point_t));
  self->duration = duration;
}

static void
add_offset(Motion *self, float x, float y)
{
  graphene_point_t offset = GRAPHENE_POINT_INIT(x, y);

  if (self->path->len == 0)
    self->offset = offset;
  g_array_append_val(self->path, offset);
}

void
motion_slide(Motion *self, const SkbStepList *steps)
{
  const SkbStep *first = skb_step_list_get(steps, 0);

  begin(self, SLIDE_TIME);
  for (guint i = 0; i < skb_step_list_get_length(steps); i++)
    g_array_append_val(self->cells, skb_step_list_get(steps, i)->to);
  add_offset(self, first->from.x - first->to.x, first->from.y - first->to.y);
  add_offset(self, 0, 0);
}

void
motion_walk(Motion *self, SkbPoint end, const char *moves)
{
  gint64 n_moves = (gint64)strlen(moves);
  SkbPoint offset = {0, 0};
  SkbDirection direction;

  begin(self, CLAMP(n_moves * WALK_TIME_PER_CELL, SLIDE_TIME, LONGEST_WALK_TIME));
  g_array_append_val(self->cells, end);
  for (const char *move = moves; skb_direction_from_letter(*move, &direction); move++)
    offset = point_advance(offset, direction, -1);
  add_offset(self, offset.x, offset.y);
  for (const char *move = moves; skb_direction_from_letter(*move, &direction); move++) {
    offset = point_advance(offset, direction, 1);
    add_offset(self, offset.x, offset.y);
  }
}

void
motion_bump(Motion *self, const SkbPlan *plan)
{
  const SkbStepList *steps = skb_plan_get_attempted(plan);
  SkbPoint heading = point_advance((SkbPoint){0, 0}, skb_plan_get_direction(plan), 1);

  begin(self, BUMP_TIME);
  for (guint i = 0; i < skb_step_list_get_length(steps); i++)
    g_array_append_val(self->cells, skb_step_list_get(steps, i)->from);
  add_offset(self, 0, 0);
  add_offset(self, heading.x * BUMP_DISTANCE, heading.y * BUMP_DISTANCE);
  add_offset(self, 0, 0);
}

gboolean
motion_advance(Motion *self, gint64 now)
{
  if (self->start == 0)
    self->start = now;
  if (now - self->start >= self->duration) {
    motion_clear(self);
    return FALSE;
  }

  double eased = sin(G_PI_2 * (double)(now - self->start) / (double)self->duration);
  double along = eased * (self->path->len - 1);
  guint segment = MIN((guint)along, self->path->len - 2);
  const graphene_point_t *from = &g_array_index(self->path, graphene_point_t, segment);
  graphene_point_interpolate(from, from + 1, along - segment, &self->offset);
  return TRUE;
}
