/* Settles facts about a level, searching only when the solutions at hand leave them open. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-mechanic-private.h"
#include "rules/skb-moves.h"

static void
keep_shorter(SkbWitness **kept, SkbWitness *witness)
{
  if (*kept != NULL && skb_witness_get_n_pushes(*kept) <= skb_witness_get_n_pushes(witness))
    return;
  g_clear_pointer(kept, skb_witness_unref);
  *kept = skb_witness_ref(witness);
}

/* Takes @taken, which may be NULL. */
static void
learn(SkbAnalysis *self, SkbWitness *taken)
{
  g_autoptr(SkbWitness) witness = taken;

  if (witness == NULL)
    return;
  keep_shorter(&self->best, witness);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (!skb_witness_breaks(witness, &skb_mechanics[mechanic].ban))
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
    learn(self, skb_witness_new(self->level, moves, &self->deadline));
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
skb_analysis_derive(const SkbAnalysis *self, SkbLevel *edited, SkbKinship kinship,
                    const SkbDeadline *deadline)
{
  SkbAnalysis *child = skb_analysis_new(edited, self->solver);

  skb_level_unref(edited);
  child->deadline = *deadline;
  child->tried_stored = TRUE;
  if (kinship == SKB_KINSHIP_STRICTER)
    inherit_proofs(child, self);

  if (self->best != NULL)
    learn(child, skb_witness_new_like(child->level, self->best, deadline));
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
    const SkbWitness *without = self->mechanics[mechanic].without;
    if (without != NULL && without != self->best)
      learn(child, skb_witness_new_like(child->level, without, deadline));
  }
  return child;
}

/* A search that has failed is tried again only with a good deal more time than it @wasted. */
static SkbVerdict
search(SkbAnalysis *self, const SkbRestrictions *restrictions, SkbOptimal optimal, gint64 *wasted)
{
  gint64 time_left = self->deadline.time - g_get_monotonic_time();
  GCancellable *cancellable = self->deadline.cancellable;
  SkbSolver solver = *self->solver;

  if (time_left <= *wasted + *wasted / 2)
    return SKB_VERDICT_UNKNOWN;

  solver.optimal = optimal;
  solver.time_limit = (double)time_left / G_USEC_PER_SEC;
  solver.memory_limit /= self->n_sharing;
  solver.progress = NULL;

  g_autoptr(SkbSolverResult) result =
      skb_solver_solve_restricted(&solver, self->level, restrictions, cancellable);

  if (result->verdict == SKB_VERDICT_SOLVED) {
    /* The solver has had the time to replay it, so the clock need not be watched again. */
    SkbDeadline never = skb_deadline_in(0, NULL);
    SkbWitness *witness = skb_witness_new(self->level, result->solution, &never);

    if (witness == NULL)
      return SKB_VERDICT_UNKNOWN;
    learn(self, witness);
  } else if (result->verdict == SKB_VERDICT_UNKNOWN && !g_cancellable_is_cancelled(cancellable)) {
    *wasted = time_left;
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
      search(self, &(SkbRestrictions){0}, SKB_OPTIMAL_NONE, &self->wasted_on_verdict);
  self->unsolvable = verdict == SKB_VERDICT_UNSOLVABLE;
  return verdict;
}

/* Searches for the fewest pushes: below @bound, unless that is 0. */
static SkbVerdict
search_fewest(SkbAnalysis *self, guint bound)
{
  SkbVerdict verdict = search(self, &(SkbRestrictions){.pushes_below = bound}, SKB_OPTIMAL_PUSHES,
                              &self->wasted_on_fewest);

  if (verdict == SKB_VERDICT_SOLVED)
    self->at_least = skb_witness_get_n_pushes(self->best);
  else if (verdict == SKB_VERDICT_UNSOLVABLE && bound > 0)
    self->at_least = bound;
  else if (verdict == SKB_VERDICT_UNSOLVABLE)
    self->unsolvable = TRUE;
  return verdict;
}

SkbAnswer
skb_analysis_settle_below(SkbAnalysis *self, guint n_pushes)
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

SkbVerdict
skb_analysis_settle_fewest(SkbAnalysis *self)
{
  if (self->unsolvable)
    return SKB_VERDICT_UNSOLVABLE;
  if (self->best == NULL)
    return search_fewest(self, 0);
  if (skb_analysis_settle_below(self, skb_witness_get_n_pushes(self->best)) == SKB_ANSWER_UNKNOWN)
    return SKB_VERDICT_UNKNOWN;
  return SKB_VERDICT_SOLVED;
}

static SkbAnswer
settle_necessity(SkbAnalysis *self, SkbNecessity *necessity, const SkbRestrictions *ban)
{
  if (skb_analysis_settle_verdict(self) != SKB_VERDICT_SOLVED)
    return SKB_ANSWER_UNKNOWN;
  if (necessity->without == NULL && !necessity->proved)
    necessity->proved =
        search(self, ban, SKB_OPTIMAL_NONE, &necessity->wasted) == SKB_VERDICT_UNSOLVABLE;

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
