#include "document/play/stepper.h"

#include <glib/gi18n.h>

static void
add_stage(GArray *stages, Stage stage)
{
  g_array_append_val(stages, stage);
}

static void
add_move(const SkbStep *step, gpointer stages)
{
  add_stage(stages, (Stage){STAGE_MOVE, 0, step});
}

static void
add_arrival(const SkbStep *step, gpointer stages)
{
  add_stage(stages, (Stage){STAGE_ARRIVE, 0, step});
}

static void
add_push(GArray *stages, const SkbPlan *plan, SkbResolver resolver)
{
  if (resolver == SKB_RESOLVER_SIMULATE) {
    add_stage(stages, (Stage){STAGE_MOVE_ALL});
    add_stage(stages, (Stage){STAGE_RECORD});
    add_stage(stages, (Stage){STAGE_CHECK});
    if (!skb_plan_is_legal(plan))
      add_stage(stages, (Stage){STAGE_REWIND});
  } else if (skb_plan_is_legal(plan)) {
    skb_step_list_commit(skb_plan_get_steps(plan), add_move, stages, add_arrival, stages);
  } else {
    add_stage(stages, (Stage){STAGE_REJECT});
  }
}

GArray *
stages_new(const SkbPlan *plan, SkbResolver resolver)
{
  GArray *stages = g_array_new(FALSE, FALSE, sizeof(Stage));
  const SkbPhase *phase;

  add_stage(stages, (Stage){STAGE_START});
  add_push(stages, plan, resolver);
  for (guint i = 1; skb_plan_is_legal(plan) && (phase = skb_plan_get_phase(plan, i)) != NULL; i++) {
    add_stage(stages, (Stage){STAGE_EFFECT, phase->wave, .phase = phase});
    if (phase->kind == SKB_EVENT_MOVE && resolver == SKB_RESOLVER_SIMULATE)
      add_stage(stages, (Stage){STAGE_CHECK, phase->wave, .phase = phase});
  }
  if (skb_plan_is_cut_short(plan))
    add_stage(stages, (Stage){STAGE_CUT_SHORT, skb_plan_get_n_waves(plan) - 1});
  return stages;
}

void
stage_apply(const Stage *stage, const SkbPlan *plan, MidMove *mid_move)
{
  const SkbStepList *steps = skb_plan_get_attempted(plan);

  switch (stage->kind) {
  case STAGE_START:
  case STAGE_REWIND:
    mid_move_clear(mid_move);
    mid_move_drop(mid_move, steps, FALSE);
    break;
  case STAGE_MOVE:
    mid_move_ensure(mid_move, stage->step->from, SKB_PIECE_NONE)->piece = SKB_PIECE_NONE;
    mid_move_ensure(mid_move, stage->step->to, SKB_PIECE_NONE)->piece = stage->step->piece;
    break;
  case STAGE_MOVE_ALL:
    mid_move_lift(mid_move, steps, FALSE);
    mid_move_drop(mid_move, steps, TRUE);
    break;
  case STAGE_EFFECT:
    mid_move_show(mid_move, stage->phase, TRUE);
    break;
  default:
    break;
  }
}

static char *
describe_slide(const SkbStepList *steps)
{
  guint n = skb_step_list_get_length(steps);
  const SkbStep *step = skb_step_list_get(steps, 0);

  if (n > 1)
    return g_strdup_printf(ngettext("Slide %u tile", "Slide %u tiles", n), n);
  return g_strdup_printf(_("Slide %d,%d → %d,%d"), step->from.x, step->from.y, step->to.x,
                         step->to.y);
}

static char *
describe_falls(const SkbStepList *falls)
{
  guint n = skb_step_list_get_length(falls);
  SkbPoint pit = skb_step_list_get(falls, 0)->to;

  if (n > 1)
    return g_strdup_printf(ngettext("Fall into %u pit", "Fall into %u pits", n), n);
  return g_strdup_printf(_("Fall into the pit at %d,%d"), pit.x, pit.y);
}

static char *
describe_gates(const SkbPhase *phase)
{
  SkbPoint gate = phase->gates[0];

  if (phase->n_events > 1)
    return g_strdup_printf(_("Gates: open %u, close %u"), phase->n_opened,
                           phase->n_events - phase->n_opened);
  return phase->n_opened > 0 ? g_strdup_printf(_("Open the gate at %d,%d"), gate.x, gate.y)
                             : g_strdup_printf(_("Close the gate at %d,%d"), gate.x, gate.y);
}

static char *
describe_work(const Stage *stage, const SkbPlan *plan)
{
  const SkbStep *step = stage->step;

  switch (stage->kind) {
  case STAGE_MOVE:
    return g_strdup_printf(_("Move %d,%d → %d,%d"), step->from.x, step->from.y, step->to.x,
                           step->to.y);
  case STAGE_ARRIVE:
    return g_strdup_printf(_("Arrive at %d,%d"), step->to.x, step->to.y);
  case STAGE_REJECT:
    return g_strdup(_("Rejected: nothing to commit"));
  case STAGE_MOVE_ALL:
    return g_strdup(_("Move everything"));
  case STAGE_RECORD:
    return g_strdup(_("Record the move"));
  case STAGE_CHECK:
    return g_strdup(skb_plan_is_legal(plan) ? _("Check the position: legal")
                                            : _("Check the position: illegal"));
  case STAGE_REWIND:
    return g_strdup(_("Rewind by undo"));
  case STAGE_EFFECT:
    if (stage->phase->kind == SKB_EVENT_MOVE)
      return describe_slide(stage->phase->steps);
    return stage->phase->kind == SKB_EVENT_FALL ? describe_falls(stage->phase->steps)
                                                : describe_gates(stage->phase);
  case STAGE_CUT_SHORT:
    return g_strdup(_("Cut short: the move goes on"));
  default:
    return g_strdup(_("Nothing has moved"));
  }
}

char *
stage_describe(const Stage *stage, const SkbPlan *plan)
{
  g_autofree char *work = describe_work(stage, plan);

  if (stage->kind == STAGE_START || !skb_plan_has_effects(plan))
    return g_steal_pointer(&work);
  /* Translators: %s is a stage, such as "Move everything". */
  return g_strdup_printf(_("Wave %u: %s"), stage->wave + 1, work);
}
