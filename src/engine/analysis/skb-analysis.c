/* Keeps the solutions and proofs of a level, and searches only when they leave a question open. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-mechanic-private.h"
#include "rules/skb-moves.h"
#include "solver/skb-restrictions-private.h"

/**
 * SkbAnalysis:
 *
 * Answers questions about one level: what it needs, what is idle in it, what an edit would do.
 *
 * Each question is one call, which blocks until it has a proof, the solver's time limit has passed,
 * or it is cancelled. An analysis keeps every solution and proof that it finds, so later questions
 * often need no search. One thread at a time may use it.
 */

G_DEFINE_BOXED_TYPE(SkbAnalysis, skb_analysis, skb_analysis_ref, skb_analysis_unref)

/**
 * skb_analysis_new:
 * @level: any level, which is copied
 * @solver: (nullable): the limits of time and memory, read anew for each question; `NULL` for those
 *   of a new solver
 *
 * Prepares for questions. It searches nothing yet.
 *
 * Returns: (transfer full): the analysis
 */
SkbAnalysis *
skb_analysis_new(const SkbLevel *level, SkbSolver *solver)
{
  g_return_val_if_fail(level != NULL, NULL);

  SkbAnalysis *self = g_atomic_rc_box_new0(SkbAnalysis);
  self->level = skb_level_copy(level);
  self->solver = solver != NULL ? skb_solver_ref(solver) : skb_solver_new();
  self->start = skb_game_new(level, NULL);
  self->unsolvable = self->start == NULL;
  if (self->start != NULL)
    self->boxes = g_new0(SkbNecessity, skb_game_get_n_boxes(self->start) + 1);
  return self;
}

static void
analysis_clear(gpointer data)
{
  SkbAnalysis *self = data;

  for (guint box = 1; self->start != NULL && box <= skb_game_get_n_boxes(self->start); box++)
    g_clear_pointer(&self->boxes[box].without, skb_witness_unref);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    g_clear_pointer(&self->mechanics[mechanic].without, skb_witness_unref);
  g_clear_pointer(&self->best, skb_witness_unref);
  g_clear_pointer(&self->start, skb_game_unref);
  g_free(self->boxes);
  skb_solver_unref(self->solver);
  skb_level_unref(self->level);
}

/**
 * skb_analysis_ref:
 * @self: an analysis
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbAnalysis *
skb_analysis_ref(SkbAnalysis *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_analysis_unref:
 * @self: (transfer full): an analysis
 *
 * Drops a reference.
 */
void
skb_analysis_unref(SkbAnalysis *self)
{
  g_atomic_rc_box_release_full(self, analysis_clear);
}

static void
keep_shorter(SkbWitness **kept, SkbWitness *witness)
{
  if (*kept != NULL && skb_witness_get_n_pushes(*kept) <= skb_witness_get_n_pushes(witness))
    return;
  g_clear_pointer(kept, skb_witness_unref);
  *kept = skb_witness_ref(witness);
}

void
skb_analysis_record_solution(SkbAnalysis *self, SkbWitness *taken)
{
  g_autoptr(SkbWitness) witness = taken;

  if (witness == NULL)
    return;
  keep_shorter(&self->best, witness);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (!skb_restrictions_meet(&witness->broken, &skb_mechanics[mechanic].ban))
      keep_shorter(&self->mechanics[mechanic].without, witness);
  for (guint box = 1; box <= skb_game_get_n_boxes(self->start); box++)
    if (!witness->moved[box])
      keep_shorter(&self->boxes[box].without, witness);
}

void
skb_analysis_begin(SkbAnalysis *self, GCancellable *cancellable)
{
  self->deadline = skb_deadline_in(self->solver->time_limit, cancellable);
  if (self->tried_stored)
    return;

  g_autofree char *moves = skb_moves_expand(skb_level_get_solution(self->level), NULL);
  if (moves != NULL)
    skb_analysis_record_solution(self, skb_witness_new(self->level, moves, &self->deadline));
  self->tried_stored = !g_cancellable_is_cancelled(cancellable);
}

static void
inherit_proofs(SkbAnalysis *self, const SkbAnalysis *parent)
{
  self->unsolvable |= parent->unsolvable;
  self->at_least = parent->at_least;
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    self->mechanics[mechanic].proved = parent->mechanics[mechanic].proved;
}

SkbAnalysis *
skb_analysis_derive(const SkbAnalysis *self, SkbLevel *edited, gboolean is_stricter,
                    const SkbDeadline *deadline)
{
  SkbAnalysis *child = skb_analysis_new(edited, self->solver);

  skb_level_unref(edited);
  child->deadline = *deadline;
  child->tried_stored = TRUE;
  if (is_stricter)
    inherit_proofs(child, self);

  if (self->best != NULL)
    skb_analysis_record_solution(child, skb_witness_new_like(child->level, self->best, deadline));
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
    const SkbWitness *without = self->mechanics[mechanic].without;
    if (without != NULL && without != self->best)
      skb_analysis_record_solution(child, skb_witness_new_like(child->level, without, deadline));
  }
  return child;
}

static SkbSolver
limit_solver(const SkbAnalysis *self, gint64 time_left)
{
  SkbSolver solver = *self->solver;

  solver.time_limit = (double)time_left / G_USEC_PER_SEC;
  if (solver.shared == NULL)
    solver.shared = self->shared;
  solver.progress = NULL;
  return solver;
}

/* The solver has had the time to replay its solution, so the clock need not be watched again. */
static SkbWitness *
witness_result(const SkbAnalysis *self, const SkbSolverResult *result)
{
  SkbDeadline never = skb_deadline_in(0, NULL);

  return skb_witness_new(self->level, result->solution, &never);
}

/* A search that has failed is tried again only with a good deal more than its @failed_time. */
static SkbVerdict
search(SkbAnalysis *self, const SkbRestrictions *restrictions, SkbOptimal optimal,
       gint64 *failed_time)
{
  gint64 time_left = self->deadline.time - g_get_monotonic_time();
  GCancellable *cancellable = self->deadline.cancellable;
  SkbSolver solver = limit_solver(self, time_left);

  if (time_left <= *failed_time + *failed_time / 2)
    return SKB_VERDICT_UNKNOWN;

  solver.optimal = optimal;
  solver.ignores_moves = TRUE;

  g_autoptr(SkbSolverResult) result =
      skb_solver_solve_restricted(&solver, self->level, restrictions, cancellable);

  if (result->verdict == SKB_VERDICT_SOLVED) {
    SkbWitness *witness = witness_result(self, result);

    if (witness == NULL)
      return SKB_VERDICT_UNKNOWN;
    skb_analysis_record_solution(self, witness);
  } else if (result->verdict == SKB_VERDICT_UNKNOWN && !g_cancellable_is_cancelled(cancellable)) {
    *failed_time = time_left;
  }
  return result->verdict;
}

SkbVerdict
skb_analysis_settle_verdict(SkbAnalysis *self)
{
  if (self->best != NULL)
    return SKB_VERDICT_SOLVED;
  if (self->unsolvable)
    return SKB_VERDICT_UNSOLVABLE;

  SkbVerdict verdict =
      search(self, &(SkbRestrictions){0}, SKB_OPTIMAL_NONE, &self->failed_time_of_verdict);
  self->unsolvable = verdict == SKB_VERDICT_UNSOLVABLE;
  return verdict;
}

/* Searches for the fewest pushes: below @bound, unless that is 0. */
static SkbVerdict
search_fewest(SkbAnalysis *self, guint bound)
{
  SkbVerdict verdict = search(self, &(SkbRestrictions){.pushes_below = bound}, SKB_OPTIMAL_PUSHES,
                              &self->failed_time_of_fewest);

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

  if (self->tried_fewest_moves || time_left <= 0)
    return;

  g_autoptr(SkbSolverResult) result =
      skb_solver_solve_restricted(&solver, self->level, &as_few, self->deadline.cancellable);
  self->tried_fewest_moves = !g_cancellable_is_cancelled(self->deadline.cancellable);
  if (result->verdict != SKB_VERDICT_SOLVED || result->n_moves >= strlen(self->best->moves))
    return;

  SkbWitness *witness = witness_result(self, result);
  if (witness != NULL) {
    g_clear_pointer(&self->best, skb_witness_unref);
    skb_analysis_record_solution(self, witness);
  }
}

static SkbAnswer
settle_necessity(SkbAnalysis *self, SkbNecessity *necessity, const SkbRestrictions *ban)
{
  if (skb_analysis_settle_verdict(self) != SKB_VERDICT_SOLVED)
    return SKB_ANSWER_UNKNOWN;
  if (necessity->without == NULL && !necessity->proved)
    necessity->proved =
        search(self, ban, SKB_OPTIMAL_NONE, &necessity->failed_time) == SKB_VERDICT_UNSOLVABLE;

  if (necessity->without != NULL)
    return SKB_ANSWER_NO;
  return necessity->proved ? SKB_ANSWER_YES : SKB_ANSWER_UNKNOWN;
}

SkbAnswer
skb_analysis_settle_mechanic(SkbAnalysis *self, SkbMechanic mechanic)
{
  return settle_necessity(self, &self->mechanics[mechanic], &skb_mechanics[mechanic].ban);
}

SkbAnswer
skb_analysis_settle_box(SkbAnalysis *self, SkbPoint tile)
{
  return settle_necessity(self, &self->boxes[skb_game_get_box(self->start, tile.x, tile.y)],
                          &(SkbRestrictions){.pin_box = TRUE, .pinned = tile});
}
