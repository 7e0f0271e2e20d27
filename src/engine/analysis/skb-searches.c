/* The searches that add to an analysis. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-mechanic-private.h"
#include "solver/skb-restrictions-private.h"

static SkbSolver
limit_solver(const SkbAnalysis *self, gint64 time_left)
{
  SkbSolver solver = *self->solver;

  solver.time_limit = (double)time_left / G_USEC_PER_SEC;
  if (solver.shared == NULL)
    solver.shared = self->shared;
  if (self->is_derived)
    solver.progress = NULL;
  return solver;
}

/* Returns NULL without a search: one that has failed is tried again only with a good deal more
 * than its @failed_time. */
static SkbSolverResult *
search(SkbAnalysis *self, const SkbRestrictions *restrictions, SkbOptimal optimal,
       gint64 *failed_time)
{
  gint64 time_left = self->deadline.time - g_get_monotonic_time();
  GCancellable *cancellable = self->deadline.cancellable;
  SkbSolver solver = limit_solver(self, time_left);

  if (time_left <= *failed_time + *failed_time / 2)
    return NULL;

  solver.optimal = optimal;
  solver.ignores_moves = TRUE;

  SkbSolverResult *result =
      skb_solver_solve_restricted(&solver, self->level, restrictions, cancellable);
  if (result->verdict == SKB_VERDICT_UNKNOWN && !g_cancellable_is_cancelled(cancellable))
    *failed_time = time_left;
  return result;
}

/* Records its solution, which it also puts in @witness. @result may be NULL. */
static SkbVerdict
learn_from(SkbAnalysis *self, const SkbSolverResult *result, SkbWitness **witness)
{
  if (result == NULL)
    return SKB_VERDICT_UNKNOWN;
  if (result->verdict != SKB_VERDICT_SOLVED)
    return result->verdict;

  /* The solver has had the time to replay it, so the clock need not be watched again. */
  SkbDeadline never = skb_deadline_in(0, NULL);
  *witness = skb_witness_new(self->level, result->solution, &never);
  skb_analysis_record_solution(self, *witness);
  return *witness != NULL ? SKB_VERDICT_SOLVED : SKB_VERDICT_UNKNOWN;
}

/* Takes @result, which may be NULL. */
static void
keep_search(SkbAnalysis *self, SkbSolverResult *result)
{
  if (result == NULL)
    return;
  g_clear_pointer(&self->search, skb_solver_result_unref);
  self->search = result;
}

void
skb_analysis_settle_found(SkbAnalysis *self)
{
  if (self->found != NULL || self->unsolvable)
    return;

  SkbSolverResult *result =
      search(self, &(SkbRestrictions){0}, SKB_OPTIMAL_NONE, &self->failed_time_of_verdict);
  self->unsolvable = learn_from(self, result, &self->found) == SKB_VERDICT_UNSOLVABLE;
  keep_search(self, result);
}

SkbVerdict
skb_analysis_settle_verdict(SkbAnalysis *self)
{
  if (self->best == NULL)
    skb_analysis_settle_found(self);
  return skb_analysis_get_verdict(self).answer;
}

/* Searches for the fewest pushes: below @bound, unless that is 0. */
static SkbVerdict
search_fewest(SkbAnalysis *self, guint bound)
{
  SkbSolverResult *result = search(self, &(SkbRestrictions){.pushes_below = bound},
                                   SKB_OPTIMAL_PUSHES, &self->failed_time_of_fewest);
  g_autoptr(SkbWitness) witness = NULL;
  SkbVerdict verdict = learn_from(self, result, &witness);

  keep_search(self, result);
  if (verdict == SKB_VERDICT_SOLVED)
    self->at_least = skb_witness_get_n_pushes(self->best);
  else if (verdict == SKB_VERDICT_UNSOLVABLE && bound > 0)
    self->at_least = bound;
  else if (verdict == SKB_VERDICT_UNSOLVABLE)
    self->unsolvable = TRUE;
  return verdict;
}

/* Whether some solution has fewer pushes than this. If so, `best` is one. */
static SkbAnswer
settle_below(SkbAnalysis *self, guint n_pushes)
{
  if (self->best != NULL && skb_witness_get_n_pushes(self->best) < n_pushes)
    return SKB_ANSWER_YES;
  if (self->unsolvable || n_pushes <= self->at_least)
    return SKB_ANSWER_NO;

  SkbVerdict verdict = search_fewest(self, n_pushes);
  if (verdict == SKB_VERDICT_UNKNOWN)
    return SKB_ANSWER_UNKNOWN;
  return verdict == SKB_VERDICT_SOLVED ? SKB_ANSWER_YES : SKB_ANSWER_NO;
}

SkbAnswer
skb_analysis_settle_exactly(SkbAnalysis *self, guint n_pushes)
{
  SkbAnswer enough = settle_below(self, n_pushes + 1);

  if (enough != SKB_ANSWER_YES)
    return enough;
  return skb_answer_negate(settle_below(self, n_pushes));
}

SkbVerdict
skb_analysis_settle_fewest(SkbAnalysis *self)
{
  if (self->unsolvable)
    return SKB_VERDICT_UNSOLVABLE;
  if (self->best == NULL)
    return search_fewest(self, 0);
  if (settle_below(self, skb_witness_get_n_pushes(self->best)) == SKB_ANSWER_UNKNOWN)
    return SKB_VERDICT_UNKNOWN;
  return SKB_VERDICT_SOLVED;
}

void
skb_analysis_save_moves(SkbAnalysis *self)
{
  gint64 time_left = self->deadline.time - g_get_monotonic_time();
  SkbSolver solver = limit_solver(self, time_left);
  SkbRestrictions as_few = {.pushes_below = self->at_least + 1};

  if (self->has_saved_moves || self->tried_fewest_moves || time_left <= 0)
    return;

  g_autoptr(SkbSolverResult) result =
      skb_solver_solve_restricted(&solver, self->level, &as_few, self->deadline.cancellable);
  self->tried_fewest_moves = !g_cancellable_is_cancelled(self->deadline.cancellable);
  if (result->verdict != SKB_VERDICT_SOLVED)
    return;
  /* The solver stops saving moves without a sign when its time gets short. */
  self->has_saved_moves =
      self->tried_fewest_moves && self->deadline.time - g_get_monotonic_time() > time_left / 2;
  skb_analysis_offer(self, result->solution, NULL);
}

static SkbAnswer
settle_necessity(SkbAnalysis *self, SkbNecessity *necessity, const SkbRestrictions *ban)
{
  if (skb_analysis_settle_verdict(self) != SKB_VERDICT_SOLVED)
    return SKB_ANSWER_UNKNOWN;
  if (skb_necessity_get_answer(necessity) == SKB_ANSWER_UNKNOWN) {
    g_autoptr(SkbSolverResult) result =
        search(self, ban, SKB_OPTIMAL_NONE, &necessity->failed_time);
    g_autoptr(SkbWitness) witness = NULL;

    necessity->proved = learn_from(self, result, &witness) == SKB_VERDICT_UNSOLVABLE;
  }
  return skb_necessity_get_answer(necessity);
}

SkbAnswer
skb_analysis_settle_box(SkbAnalysis *self, SkbPoint tile)
{
  return settle_necessity(self, &self->boxes[skb_game_get_box(self->start, tile.x, tile.y)],
                          &(SkbRestrictions){.pin_box = TRUE, .pinned = tile});
}

/* The pin must have its entry, since the table may not grow while it is walked. */
static void
try_known_solutions(SkbAnalysis *self, const char *word)
{
  GHashTableIter pins;
  gpointer other;

  skb_analysis_try_on_pin(self, word, self->best, &self->deadline);
  for (guint i = 0; self->kept != NULL && i < self->kept->len; i++)
    if (self->kept->pdata[i] != self->best)
      skb_analysis_try_on_pin(self, word, self->kept->pdata[i], &self->deadline);
  g_hash_table_iter_init(&pins, self->pins);
  while (g_hash_table_iter_next(&pins, NULL, &other))
    if (((SkbNecessity *)other)->without != self->best)
      skb_analysis_try_on_pin(self, word, ((SkbNecessity *)other)->without, &self->deadline);
}

SkbAnswer
skb_analysis_settle_pin(SkbAnalysis *self, const char *word)
{
  SkbMechanic mechanic;
  SkbPin pin;

  if (!skb_pin_parse(&pin, word) || skb_analysis_settle_verdict(self) != SKB_VERDICT_SOLVED)
    return SKB_ANSWER_UNKNOWN;

  /* A mechanic's ban suits the quicker search over pushes. */
  SkbNecessity *necessity = skb_analysis_ensure_pin(self, word);
  if (skb_mechanic_find(word, &mechanic))
    return settle_necessity(self, necessity, &skb_mechanics[mechanic].ban);

  try_known_solutions(self, word);
  if (skb_necessity_get_answer(necessity) == SKB_ANSWER_UNKNOWN) {
    g_autoptr(SkbSolverResult) result =
        search(self, &(SkbRestrictions){.breaks = &pin}, SKB_OPTIMAL_NONE, &necessity->failed_time);
    g_autoptr(SkbWitness) witness = NULL;
    SkbDeadline never = skb_deadline_in(0, NULL);

    necessity->proved = learn_from(self, result, &witness) == SKB_VERDICT_UNSOLVABLE;
    skb_analysis_try_on_pin(self, word, witness, &never);
  }
  return skb_necessity_get_answer(necessity);
}
