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
  g_clear_pointer(&self->tracks, g_array_unref);
  *self = (Motion){0};
}

static void
track_clear(gpointer data)
{
  Track *track = data;

  g_array_unref(track->cells);
  g_array_unref(track->path);
}

static void
begin(Motion *self, gint64 duration)
{
  motion_clear(self);
  self->tracks = g_array_new(FALSE, FALSE, sizeof(Track));
  g_array_set_clear_func(self->tracks, track_clear);
  self->duration = duration;
}

/* Adds a track with an empty path if none has this shift. */
static Track *
find_track(Motion *self, SkbPoint shift)
{
  for (guint i = 0; i < self->tracks->len; i++)
    if (point_equal(g_array_index(self->tracks, Track, i).shift, shift))
      return &g_array_index(self->tracks, Track, i);

  Track track = {shift, points_new(), g_array_new(FALSE, FALSE, sizeof(graphene_point_t))};
  g_array_append_val(self->tracks, track);
  return &g_array_index(self->tracks, Track, self->tracks->len - 1);
}

static SkbPoint
get_shift(const SkbStep *step)
{
  return (SkbPoint){step->to.x - step->from.x, step->to.y - step->from.y};
}

static void
add_offset(Track *track, float x, float y)
{
  g_array_append_vals(track->path, &GRAPHENE_POINT_INIT(x, y), 1);
}

void
motion_slide(Motion *self, const SkbStepList *steps)
{
  begin(self, SLIDE_TIME);
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    Track *track = find_track(self, get_shift(step));

    g_array_append_val(track->cells, step->to);
    if (track->path->len == 0) {
      add_offset(track, -track->shift.x, -track->shift.y);
      add_offset(track, 0, 0);
    }
  }
}

void
motion_walk(Motion *self, SkbPoint end, const char *moves)
{
  gint64 n_moves = (gint64)strlen(moves);
  SkbPoint offset = {0, 0};
  SkbDirection direction;

  begin(self, CLAMP(n_moves * WALK_TIME_PER_CELL, SLIDE_TIME, LONGEST_WALK_TIME));

  Track *track = find_track(self, (SkbPoint){0, 0});
  g_array_append_val(track->cells, end);
  for (const char *move = moves; skb_direction_from_letter(*move, &direction); move++)
    offset = point_advance(offset, direction, -1);
  add_offset(track, offset.x, offset.y);
  for (const char *move = moves; skb_direction_from_letter(*move, &direction); move++) {
    offset = point_advance(offset, direction, 1);
    add_offset(track, offset.x, offset.y);
  }
}

void
motion_bump(Motion *self, const SkbPlan *plan)
{
  const SkbStepList *steps = skb_plan_get_attempted(plan);

  begin(self, BUMP_TIME);
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    Track *track = find_track(self, get_shift(step));
    float scale = BUMP_DISTANCE / MAX(1, hypotf(track->shift.x, track->shift.y));

    g_array_append_val(track->cells, step->from);
    if (track->path->len == 0) {
      add_offset(track, 0, 0);
      add_offset(track, track->shift.x * scale, track->shift.y * scale);
      add_offset(track, 0, 0);
    }
  }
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

  self->progress = sin(G_PI_2 * (double)(now - self->start) / (double)self->duration);
  return TRUE;
}

graphene_point_t
motion_get_offset(const Motion *self, const Track *track)
{
  double along = self->progress * (track->path->len - 1);
  guint segment = MIN((guint)along, track->path->len - 2);
  const graphene_point_t *from = &g_array_index(track->path, graphene_point_t, segment);
  graphene_point_t offset;

  graphene_point_interpolate(from, from + 1, along - segment, &offset);
  return offset;
}
