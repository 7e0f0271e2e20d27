#include "document/play/stepper.h"

#include "common/routes.h"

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

  add_stage(stages, (Stage){STAGE_START});
  add_push(stages, plan, resolver);
  for (guint wave = 0; wave < skb_plan_get_n_waves(plan); wave++) {
    if (wave > 0)
      add_stage(stages, (Stage){STAGE_SLIDE, wave});
    if (wave > 0 && resolver == SKB_RESOLVER_SIMULATE)
      add_stage(stages, (Stage){STAGE_CHECK, wave});
    if (wave_has_falls(plan, wave))
      add_stage(stages, (Stage){STAGE_FALL, wave});
    if (wave_changes_gates(plan, wave))
      add_stage(stages, (Stage){STAGE_GATES, wave});
  }
  if (skb_plan_is_cut_short(plan))
    add_stage(stages, (Stage){STAGE_CUT_SHORT, skb_plan_get_n_waves(plan) - 1});
  return stages;
}

void
stage_apply(const Stage *stage, const SkbPlan *plan, MidMove *mid_move)
{
  const SkbStepList *steps =
      stage->wave > 0 ? skb_plan_get_wave_steps(plan, stage->wave) : skb_plan_get_attempted(plan);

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
  case STAGE_SLIDE:
    mid_move_lift(mid_move, steps, FALSE);
    mid_move_drop(mid_move, steps, TRUE);
    break;
  case STAGE_FALL:
    mid_move_set_pits(mid_move, plan, stage->wave, TRUE);
    break;
  case STAGE_GATES:
    mid_move_set_gates(mid_move, plan, stage->wave, TRUE);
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
describe_gates(const SkbPlan *plan, guint wave)
{
  guint n_opened;
  guint n_closed;
  const SkbPoint *opened = skb_plan_get_wave_gates(plan, wave, TRUE, &n_opened);
  const SkbPoint *closed = skb_plan_get_wave_gates(plan, wave, FALSE, &n_closed);

  if (n_opened + n_closed > 1)
    return g_strdup_printf(_("Gates: open %u, close %u"), n_opened, n_closed);
  return n_opened > 0 ? g_strdup_printf(_("Open the gate at %d,%d"), opened->x, opened->y)
                      : g_strdup_printf(_("Close the gate at %d,%d"), closed->x, closed->y);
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
  case STAGE_SLIDE:
    return describe_slide(skb_plan_get_wave_steps(plan, stage->wave));
  case STAGE_FALL:
    return describe_falls(skb_plan_get_wave_falls(plan, stage->wave));
  case STAGE_GATES:
    return describe_gates(plan, stage->wave);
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

  if (stage->kind == STAGE_START || !plan_has_effects(plan))
    return g_steal_pointer(&work);
  /* Translators: %s is a stage, such as "Move everything". */
  return g_strdup_printf(_("Wave %u: %s"), stage->wave + 1, work);
}
