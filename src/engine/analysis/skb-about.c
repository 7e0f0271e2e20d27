/* Finds what a level is about. The strongest candidate is judged as a pin. If it fails, its
 * counterexample rules out many others without a search. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-candidates-private.h"

#define MOST_PINS 4
#define MOST_FAILED_SEARCHES 3

static SkbCandidates *
list_candidates(const SkbAnalysis *self)
{
  SkbCandidates *candidates = skb_candidates_new(self->level, self->best->moves, &self->deadline);

  for (guint i = 0; self->kept != NULL && i < self->kept->len; i++)
    skb_candidates_prune(candidates, ((SkbWitness *)self->kept->pdata[i])->moves, &self->deadline);
  return candidates;
}

/* Leaves half of the time for weaker candidates, which take smaller searches. */
static SkbAnswer
judge(SkbAnalysis *self, const char *pin, gint64 end)
{
  self->deadline.time = end - (end - g_get_monotonic_time()) / 2;
  SkbAnswer answer = skb_analysis_settle_pin(self, pin);
  self->deadline.time = end;
  return answer;
}

GStrv
skb_analysis_find_about(SkbAnalysis *self, gboolean *is_complete, GCancellable *cancellable)
{
  g_autoptr(GStrvBuilder) about = g_strv_builder_new();
  guint n_proved = 0;
  guint n_failed = 0;

  skb_analysis_begin(self, cancellable);
  *is_complete = skb_analysis_settle_verdict(self) != SKB_VERDICT_UNKNOWN;
  if (self->best == NULL)
    return g_strv_builder_end(about);

  g_autoptr(SkbCandidates) candidates = list_candidates(self);
  while (n_proved < MOST_PINS && n_failed < MOST_FAILED_SEARCHES &&
         !skb_deadline_passed(&self->deadline)) {
    g_autofree char *pin = skb_candidates_take_best(candidates);

    if (pin == NULL)
      break;

    SkbAnswer answer = judge(self, pin, self->deadline.time);
    if (answer == SKB_ANSWER_YES) {
      skb_candidates_accept(candidates);
      g_strv_builder_add(about, pin);
      n_proved++;
    } else if (answer == SKB_ANSWER_NO) {
      skb_candidates_prune(candidates, skb_analysis_find_pin(self, pin)->without->moves,
                           &self->deadline);
    } else {
      n_failed++;
    }
  }
  *is_complete = n_failed == 0 && !skb_deadline_passed(&self->deadline);
  return g_strv_builder_end(about);
}
