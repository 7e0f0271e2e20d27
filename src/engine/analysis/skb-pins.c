/* Judges pins. */

#include "config.h"

#include "analysis/skb-analysis-private.h"
#include "model/skb-problem-private.h"

#include <glib/gi18n-lib.h>

GStrv
skb_level_list_avoided_pins(const SkbLevel *self, const char *moves, GCancellable *cancellable)
{
  g_auto(GStrv) words = skb_level_list_pins(self);
  g_autoptr(GStrvBuilder) avoided = g_strv_builder_new();
  SkbDeadline never = skb_deadline_in(0, cancellable);
  SkbPin pin;

  for (char **word = words; *word != NULL; word++)
    if (skb_pin_parse(&pin, *word) && skb_moves_win_without(self, moves, &pin, &never))
      g_strv_builder_add(avoided, *word);
  return g_strv_builder_end(avoided);
}

SkbAnswer
skb_analysis_check_pin(SkbAnalysis *self, const char *pin, char **without,
                       GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL && pin != NULL, SKB_ANSWER_UNKNOWN);

  skb_analysis_begin(self, cancellable);
  SkbAnswer answer = skb_analysis_settle_pin(self, pin);
  if (without != NULL)
    *without =
        answer == SKB_ANSWER_NO ? g_strdup(skb_analysis_find_pin(self, pin)->without->moves) : NULL;
  return answer;
}

/**
 * skb_analysis_check_pins:
 * @self: an analysis
 * @cancellable: (nullable): stops the search from another thread
 *
 * Checks the needs that the designer has pinned, each within the time limit. One that a solution
 * does without is the error `need-broken`. One that could not be proved is the warning
 * `need-unproved`, and a word that is no pin is the warning `need-unknown`. A level that cannot be
 * won breaks no pin.
 *
 * Returns: (transfer full) (element-type SkbProblem): the problems
 */
GPtrArray *
skb_analysis_check_pins(SkbAnalysis *self, GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL, NULL);

  GPtrArray *problems = g_ptr_array_new_with_free_func((GDestroyNotify)skb_problem_unref);
  g_auto(GStrv) pins = skb_level_list_pins(self->level);
  g_auto(GStrv) words = skb_level_split_needs(self->level);
  SkbPin parsed;

  for (char **pin = pins; *pin != NULL; pin++) {
    SkbAnswer answer = skb_analysis_check_pin(self, *pin, NULL, cancellable);
    g_autofree char *label = skb_pin_describe(*pin);

    if (answer == SKB_ANSWER_NO)
      g_ptr_array_add(problems, skb_problem_new(SKB_PROBLEM_NEED_BROKEN, NULL,
                                                _("A solution goes round the pin “%s”"), label));
    else if (answer == SKB_ANSWER_UNKNOWN && !self->unsolvable)
      g_ptr_array_add(problems, skb_problem_new(SKB_PROBLEM_NEED_UNPROVED, NULL,
                                                _("The pin “%s” could not be proved"), label));
  }
  for (char **word = words; *word != NULL; word++)
    if (!skb_pin_parse(&parsed, *word))
      g_ptr_array_add(problems,
                      skb_problem_new(SKB_PROBLEM_NEED_UNKNOWN, NULL,
                                      _("The level needs “%s”, which is not a pin"), *word));
  return problems;
}
