#include "steps-text.h"

void
step_append(GString *text, const SkbStep *step)
{
  if (text->len > 0)
    g_string_append_c(text, ' ');
  if (step->piece != SKB_PIECE_NONE)
    g_string_append_c(text, (char)step->piece);
  g_string_append_printf(text, "%d,%d>%d,%d", step->from.x, step->from.y, step->to.x, step->to.y);
}

char *
steps_dup_text(const SkbStepList *steps)
{
  if (steps == NULL)
    return NULL;

  GString *text = g_string_new(NULL);
  for (guint i = 0; i < skb_step_list_get_length(steps); i++)
    step_append(text, skb_step_list_get(steps, i));
  return g_string_free(text, FALSE);
}

char *
blockers_dup_text(const SkbPlan *plan)
{
  g_autoptr(GEnumClass) reasons = g_type_class_ref(SKB_TYPE_BLOCK_REASON);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < skb_plan_get_n_blockers(plan); i++) {
    SkbBlockReason reason;
    step_append(text, skb_plan_get_blocker(plan, i, &reason));
    g_string_append_printf(text, ":%s", g_enum_get_value(reasons, reason)->value_nick);
  }
  return g_string_free(text, FALSE);
}
