#include "document/play/stepper.h"

#include <glib/gi18n.h>

static guint
count_moved(const GArray *stages)
{
  return g_array_index(stages, Stage, stages->len - 1).n_moved;
}

static void
add_stage(GArray *stages, StageKind kind, const SkbStep *step, guint n_moved)
{
  Stage stage = {kind, step, n_moved};

  g_array_append_val(stages, stage);
}

static void
add_move(const SkbStep *step, gpointer stages)
{
  add_stage(stages, STAGE_MOVE, step, count_moved(stages) + 1);
}

static void
add_arrival(const SkbStep *step, gpointer stages)
{
  add_stage(stages, STAGE_ARRIVE, step, count_moved(stages));
}

GArray *
stages_new(const SkbPlan *plan, SkbResolver resolver)
{
  guint n_steps = skb_step_list_get_length(skb_plan_get_attempted(plan));
  GArray *stages = g_array_new(FALSE, FALSE, sizeof(Stage));

  add_stage(stages, STAGE_START, NULL, 0);
  if (resolver == SKB_RESOLVER_SIMULATE) {
    add_stage(stages, STAGE_MOVE_ALL, NULL, n_steps);
    add_stage(stages, STAGE_RECORD, NULL, n_steps);
    add_stage(stages, STAGE_CHECK, NULL, n_steps);
    if (!skb_plan_is_legal(plan))
      add_stage(stages, STAGE_REWIND, NULL, 0);
  } else if (skb_plan_is_legal(plan)) {
    skb_step_list_commit(skb_plan_get_steps(plan), add_move, stages, add_arrival, stages);
  } else {
    add_stage(stages, STAGE_REJECT, NULL, 0);
  }
  return stages;
}

char *
stage_describe(const Stage *stage, const SkbPlan *plan)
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
  default:
    return g_strdup(_("Nothing has moved"));
  }
}
