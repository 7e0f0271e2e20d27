#include "document/play/motion.h"

#include "common/routes.h"

/* In microseconds */
#define PUSH_TIME 90e3
#define SLIDE_TIME 55e3
#define JUMP_TIME 240e3
#define FALL_TIME 200e3
#define BUMP_TIME 160e3
#define LONGEST_TIME 700e3        /* of what one input does */
#define LONGEST_HURRIED_TIME 80e3 /* of all that is left when the next comes */

#define MOST_STEPS 50000 /* more would take longer to draw than a frame has */
#define BUMP_DISTANCE 0.18
#define SHARE_BEFORE_PORTAL 0.6 /* of a jump's time */

static void
phase_free(gpointer data)
{
  g_autofree Phase *phase = data;

  skb_plan_unref(phase->plan);
}

void
motion_clear(Motion *self)
{
  g_queue_clear_full(&self->phases, phase_free);
  mid_move_clear(&self->mid_move);
  self->last_frame = 0;
}

static const SkbStepList *
get_steps(const Phase *phase)
{
  if (phase->kind == PHASE_BUMP)
    return skb_plan_get_attempted(phase->plan);
  return phase->kind == PHASE_FALLS ? skb_plan_get_wave_falls(phase->plan, phase->wave)
                                    : skb_plan_get_wave_steps(phase->plan, phase->wave);
}

/* Shows the phase's cells as they are before it is played, or @after that. */
static void
show_phase(MidMove *mid_move, const Phase *phase, gboolean after)
{
  gboolean at_end = after != phase->backwards;

  if (phase->kind == PHASE_FALLS) {
    mid_move_set_pits(mid_move, phase->plan, phase->wave, at_end);
  } else if (phase->kind == PHASE_GATES) {
    mid_move_set_gates(mid_move, phase->plan, phase->wave, at_end);
  } else if (phase->kind == PHASE_BUMP) {
    mid_move_drop(mid_move, get_steps(phase), FALSE);
  } else {
    mid_move_lift(mid_move, get_steps(phase), !at_end);
    mid_move_drop(mid_move, get_steps(phase), at_end);
  }
}

static void
begin_next_phase(Motion *self)
{
  const Phase *phase = g_queue_peek_head(&self->phases);

  if (phase->kind == PHASE_FALLS)
    mid_move_set_pits(&self->mid_move, phase->plan, phase->wave, FALSE);
  if (phase->kind != PHASE_GATES)
    mid_move_lift(&self->mid_move, get_steps(phase), phase->backwards);
}

static void
limit_time(GQueue *phases, double most)
{
  double total = 0;

  for (const GList *link = phases->head; link != NULL; link = link->next)
    total += ((const Phase *)link->data)->time_left;
  for (const GList *link = phases->head; total > most && link != NULL; link = link->next)
    ((Phase *)link->data)->time_left *= most / total;
}

static void
add_phase(GQueue *phases, Phase phase)
{
  skb_plan_ref(phase.plan);
  g_queue_push_tail(phases, g_memdup2(&phase, sizeof phase));
}

/* Takes over the phases. The board already shows their end, so each cell is shown as the first of
 * them finds it. */
static void
enqueue(Motion *self, GQueue *phases)
{
  gboolean was_at_rest = g_queue_is_empty(&self->phases);

  limit_time(&self->phases, LONGEST_HURRIED_TIME);
  limit_time(phases, LONGEST_TIME);
  for (Phase *phase; (phase = g_queue_pop_head(phases)) != NULL;) {
    g_auto(MidMove) before = {0};

    show_phase(&before, phase, FALSE);
    mid_move_complete(&self->mid_move, &before);
    g_queue_push_tail(&self->phases, phase);
  }
  if (was_at_rest && !g_queue_is_empty(&self->phases))
    begin_next_phase(self);
}

static double
get_wave_time(const SkbPlan *plan, guint wave)
{
  const SkbStepList *steps = skb_plan_get_wave_steps(plan, wave);

  for (guint i = 0; i < skb_step_list_get_length(steps); i++)
    if (skb_step_get_portal(skb_step_list_get(steps, i), NULL))
      return JUMP_TIME;
  return wave == 0 && skb_plan_get_n_boxes(plan) > 0 ? PUSH_TIME : SLIDE_TIME;
}

static gboolean
are_too_large(const GPtrArray *plans)
{
  guint64 n_steps = 0;

  for (guint i = 0; i < plans->len; i++)
    for (guint wave = 0; wave < skb_plan_get_n_waves(plans->pdata[i]); wave++)
      n_steps += skb_step_list_get_length(skb_plan_get_wave_steps(plans->pdata[i], wave));
  return n_steps > MOST_STEPS;
}

void
motion_add_moves(Motion *self, const GPtrArray *plans, gboolean backwards)
{
  GQueue phases = G_QUEUE_INIT;

  if (are_too_large(plans)) {
    motion_clear(self);
    return;
  }
  for (guint i = 0; i < plans->len; i++) {
    SkbPlan *plan = plans->pdata[i];

    for (guint wave = 0; wave < skb_plan_get_n_waves(plan); wave++) {
      add_phase(&phases, (Phase){PHASE_STEPS, plan, wave, backwards, get_wave_time(plan, wave)});
      if (wave_has_falls(plan, wave))
        add_phase(&phases, (Phase){PHASE_FALLS, plan, wave, backwards, FALL_TIME});
      if (wave_changes_gates(plan, wave))
        add_phase(&phases, (Phase){PHASE_GATES, plan, wave, backwards});
    }
  }
  if (backwards)
    g_queue_reverse(&phases);
  enqueue(self, &phases);
}

void
motion_add_bump(Motion *self, SkbPlan *plan)
{
  GQueue phases = G_QUEUE_INIT;

  if (skb_step_list_get_length(skb_plan_get_attempted(plan)) > MOST_STEPS)
    return;
  add_phase(&phases, (Phase){PHASE_BUMP, plan, .time_left = BUMP_TIME});
  enqueue(self, &phases);
}

gboolean
motion_advance(Motion *self, gint64 now)
{
  double passed = self->last_frame != 0 ? (double)(now - self->last_frame) : 0;

  self->last_frame = now;
  for (Phase *phase; (phase = g_queue_peek_head(&self->phases)) != NULL;) {
    if (passed < phase->time_left) {
      phase->progress += (1 - phase->progress) * passed / phase->time_left;
      phase->time_left -= passed;
      return TRUE;
    }
    passed -= phase->time_left;
    show_phase(&self->mid_move, phase, TRUE);
    phase_free(g_queue_pop_head(&self->phases));
    if (!g_queue_is_empty(&self->phases))
      begin_next_phase(self);
  }
  motion_clear(self);
  return FALSE;
}

const SkbStepList *
motion_get_steps(const Motion *self)
{
  const Phase *phase = self->phases.head != NULL ? self->phases.head->data : NULL;

  return phase != NULL && phase->kind != PHASE_GATES ? get_steps(phase) : NULL;
}

Pose
motion_get_pose(const Motion *self, const SkbStep *step)
{
  const Phase *phase = self->phases.head->data;
  double along = phase->backwards ? 1 - phase->progress : phase->progress;
  SkbPoint shift = {step->to.x - step->from.x, step->to.y - step->from.y};
  SkbPoint ahead = point_advance((SkbPoint){0, 0}, skb_plan_get_direction(phase->plan), 1);

  if (phase->kind == PHASE_FALLS)
    return (Pose){0, 0, 1 - along};
  if (phase->kind == PHASE_BUMP) {
    along = BUMP_DISTANCE * (1 - ABS(2 * along - 1));
    return (Pose){ahead.x * along, ahead.y * along, 1};
  }
  if (!skb_step_get_portal(step, NULL))
    return (Pose){shift.x * along, shift.y * along, 1};

  /* It fades into the portal, and out of the twin. */
  if (along >= SHARE_BEFORE_PORTAL)
    return (Pose){shift.x, shift.y, (along - SHARE_BEFORE_PORTAL) / (1 - SHARE_BEFORE_PORTAL)};
  along /= SHARE_BEFORE_PORTAL;
  return (Pose){ahead.x * along, ahead.y * along, 1 - along * along};
}
