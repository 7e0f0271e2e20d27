#include "document/play/motion.h"

/* In microseconds */
#define PUSH_TIME 90e3
#define SLIDE_TIME 55e3
#define JUMP_TIME 240e3
#define SQUEEZE_TIME 180e3
#define FALL_TIME 200e3
#define BUMP_TIME 160e3
#define LONGEST_TIME 700e3        /* of what one input does */
#define LONGEST_HURRIED_TIME 80e3 /* of all that is left when the next comes */

#define MOST_STEPS 50000 /* more would take longer to draw than a frame has */
#define BUMP_DISTANCE 0.18
#define SQUEEZED_OPACITY 0.4
#define SHARE_BEFORE_PORTAL 0.6 /* of a jump's time */

/* One phase, as it is played. */
typedef struct {
  SkbPlan *plan;
  const SkbPhase *phase;
  double time_left; /* in microseconds */
  double progress;  /* from 0 to 1 */
} Clip;

static void
clip_free(gpointer data)
{
  g_autofree Clip *clip = data;

  skb_plan_unref(clip->plan);
}

void
motion_clear(Motion *self)
{
  g_queue_clear_full(&self->clips, clip_free);
  mid_move_clear(&self->mid_move);
  self->last_frame = 0;
}

/* Lifts its pieces off the board, since they are drawn apart. A box rises out of an open pit. */
static void
begin_next_clip(Motion *self)
{
  const Clip *clip = g_queue_peek_head(&self->clips);

  if (clip == NULL)
    return;
  if (clip->phase->kind == SKB_EVENT_RISE)
    mid_move_show(&self->mid_move, clip->phase, TRUE);
  mid_move_lift(&self->mid_move, clip->phase->steps, FALSE);
}

static void
limit_time(GQueue *clips, double most)
{
  double total = 0;

  for (const GList *link = clips->head; link != NULL; link = link->next)
    total += ((const Clip *)link->data)->time_left;
  for (const GList *link = clips->head; total > most && link != NULL; link = link->next)
    ((Clip *)link->data)->time_left *= most / total;
}

/* Takes over the clips. The board already shows their end, so each cell is put back to how it is
 * before the first clip that changes it. */
static void
enqueue(Motion *self, GQueue *clips)
{
  gboolean was_at_rest = g_queue_is_empty(&self->clips);

  limit_time(&self->clips, LONGEST_HURRIED_TIME);
  limit_time(clips, LONGEST_TIME);
  for (Clip *clip; (clip = g_queue_pop_head(clips)) != NULL;) {
    g_auto(MidMove) before = {0};

    mid_move_show(&before, clip->phase, FALSE);
    mid_move_complete(&self->mid_move, &before);
    g_queue_push_tail(&self->clips, clip);
  }
  if (was_at_rest)
    begin_next_clip(self);
}

static double
get_time(const SkbPhase *phase)
{
  if (phase->kind == SKB_EVENT_FALL || phase->kind == SKB_EVENT_RISE)
    return FALL_TIME;
  if (phase->kind != SKB_EVENT_MOVE)
    return phase->kind == SKB_EVENT_ATTEMPT ? BUMP_TIME : 0;

  double time = phase->wave == 0 && phase->n_events > 1 ? PUSH_TIME : SLIDE_TIME;
  for (guint i = 0; i < phase->n_events; i++) {
    if (phase->events[i].passage == SKB_PASSAGE_PORTAL)
      return JUMP_TIME;
    if (phase->events[i].passage == SKB_PASSAGE_GAP)
      time = SQUEEZE_TIME;
  }
  return time;
}

void
motion_add(Motion *self, SkbPlan *const *plans, guint n_plans)
{
  GQueue clips = G_QUEUE_INIT;
  const SkbPhase *phase;
  guint64 n_steps = 0;

  for (guint i = 0; i < n_plans; i++) {
    for (guint at = 0; (phase = skb_plan_get_phase(plans[i], at)) != NULL; at++) {
      Clip clip = {skb_plan_ref(plans[i]), phase, get_time(phase)};

      g_queue_push_tail(&clips, g_memdup2(&clip, sizeof clip));
      n_steps += skb_step_list_get_length(phase->steps);
    }
  }
  if (n_steps <= MOST_STEPS) {
    enqueue(self, &clips);
  } else {
    g_queue_clear_full(&clips, clip_free);
    motion_clear(self);
  }
}

gboolean
motion_advance(Motion *self, gint64 now)
{
  double passed = self->last_frame != 0 ? (double)(now - self->last_frame) : 0;

  self->last_frame = now;
  for (Clip *clip; (clip = g_queue_peek_head(&self->clips)) != NULL;) {
    if (passed < clip->time_left) {
      clip->progress += (1 - clip->progress) * passed / clip->time_left;
      clip->time_left -= passed;
      return TRUE;
    }
    passed -= clip->time_left;
    mid_move_show(&self->mid_move, clip->phase, TRUE);
    clip_free(g_queue_pop_head(&self->clips));
    begin_next_clip(self);
  }
  motion_clear(self);
  return FALSE;
}

const SkbStepList *
motion_get_steps(const Motion *self)
{
  const Clip *clip = self->clips.head != NULL ? self->clips.head->data : NULL;

  return clip != NULL ? clip->phase->steps : NULL;
}

/* A piece fades into the portal @ahead, and out of the twin. */
static Pose
get_jump_pose(SkbPoint ahead, SkbPoint shift, double along)
{
  if (along >= SHARE_BEFORE_PORTAL)
    return (Pose){shift.x, shift.y, (along - SHARE_BEFORE_PORTAL) / (1 - SHARE_BEFORE_PORTAL)};
  along /= SHARE_BEFORE_PORTAL;
  return (Pose){ahead.x * along, ahead.y * along, 1 - along * along};
}

Pose
motion_get_pose(const Motion *self, const SkbStep *step)
{
  const Clip *clip = self->clips.head->data;
  SkbEventKind kind = clip->phase->kind;
  double along = clip->progress;
  SkbPoint shift = {step->to.x - step->from.x, step->to.y - step->from.y};
  SkbPoint ahead = point_advance((SkbPoint){0, 0}, skb_plan_get_direction(clip->plan), 1);

  if (kind == SKB_EVENT_FALL || kind == SKB_EVENT_RISE)
    return (Pose){0, 0, kind == SKB_EVENT_FALL ? 1 - along : along};
  if (kind == SKB_EVENT_ATTEMPT) {
    along = BUMP_DISTANCE * (1 - ABS(2 * along - 1));
    return (Pose){ahead.x * along, ahead.y * along, 1};
  }
  /* It fades on the way, so that it is seen to go through the gap and not over it. */
  if (skb_step_get_gap(step, NULL))
    return (Pose){shift.x * along, shift.y * along,
                  1 - (1 - SQUEEZED_OPACITY) * 4 * along * (1 - along)};
  if (!skb_step_get_portal(step, NULL))
    return (Pose){shift.x * along, shift.y * along, 1};
  if (!skb_plan_is_undo(clip->plan))
    return get_jump_pose(ahead, shift, along);

  Pose forwards = get_jump_pose(ahead, (SkbPoint){-shift.x, -shift.y}, 1 - along);
  return (Pose){shift.x + forwards.dx, shift.y + forwards.dy, forwards.opacity};
}
