#include "analysis/skb-health.h"

#include "analysis/skb-analysis-private.h"
#include "model/skb-level-private.h"
#include "model/skb-move-list.h"
#include "model/skb-problem-private.h"
#include "rules/skb-moves-private.h"

/**
 * SkbHealth:
 *
 * All the problems of one level, as `sokenban check` lists them. It never changes, so threads may
 * share it.
 *
 * Since: 1.1
 */
struct _SkbHealth {
  GPtrArray *problems;
  SkbVerdict verdict;
  gboolean has_open_pins;
  char *solution;          /* or NULL */
  SkbSolverResult *search; /* or NULL */
};

G_DEFINE_BOXED_TYPE(SkbHealth, skb_health, skb_health_ref, skb_health_unref)

typedef struct {
  SkbHealth *health;
  const SkbLevel *level;
  SkbAnalysis *pins; /* NULL unless there are pins to check */
  GCancellable *cancellable;
} Check;

static gboolean
has_error(const SkbHealth *self)
{
  for (guint i = 0; i < self->problems->len; i++)
    if (skb_problem_get_severity(g_ptr_array_index(self->problems, i)) == SKB_SEVERITY_ERROR)
      return TRUE;
  return FALSE;
}

static void
note_win(SkbHealth *self, const char *moves)
{
  self->verdict = SKB_VERDICT_SOLVED;
  if (self->solution == NULL)
    self->solution = g_strdup(moves);
}

/* Replays moves for the pins, which need to know what a solution does. Returns whether they win. */
static gboolean
offer_to_pins(const Check *check, const char *moves)
{
  SkbDeadline deadline = skb_deadline_in(0, check->cancellable);
  SkbWitness *witness =
      check->pins != NULL ? skb_witness_new(check->level, moves, &deadline) : NULL;

  if (witness == NULL)
    return FALSE;
  note_win(check->health, witness->moves);
  skb_analysis_record_solution(check->pins, witness);
  return TRUE;
}

static SkbProblem *
replay(const Check *check, const SkbMoveList *list)
{
  SkbProblem *problem = NULL;
  g_autofree char *moves = skb_move_list_expand(list, &problem);

  if (moves == NULL || (list->must_win && offer_to_pins(check, moves)))
    return problem;

  g_autoptr(SkbGame) game = skb_game_new(check->level, NULL);
  if (game == NULL)
    return NULL;
  problem = skb_move_list_check(list, moves, game, check->cancellable);
  if (skb_game_is_solved(game) && !offer_to_pins(check, moves)) {
    g_autofree char *played = skb_game_dup_moves(game);
    note_win(check->health, played);
  }
  return problem;
}

static void
check_list(const Check *check, const SkbMoveList *list)
{
  SkbProblem *problem = g_cancellable_is_cancelled(check->cancellable) ? NULL : replay(check, list);

  if (problem == NULL)
    return;
  skb_problem_set_move_list(problem, list->name);
  g_ptr_array_add(check->health->problems, problem);
}

static void
search(const Check *check, SkbSolver *solver)
{
  SkbHealth *self = check->health;
  SkbPoint cell;

  self->search = skb_solver_solve(solver, check->level, check->cancellable);
  self->verdict = skb_solver_result_get_verdict(self->search);
  if (self->verdict == SKB_VERDICT_SOLVED) {
    note_win(self, skb_solver_result_get_solution(self->search));
    offer_to_pins(check, self->solution);
    return;
  }

  gboolean is_proved = self->verdict == SKB_VERDICT_UNSOLVABLE;
  g_ptr_array_add(self->problems,
                  skb_problem_new(is_proved ? SKB_SEVERITY_ERROR : SKB_SEVERITY_WARNING,
                                  is_proved ? "unsolvable" : "unknown",
                                  skb_solver_result_get_cell(self->search, &cell) ? &cell : NULL,
                                  "%s", skb_solver_result_get_reason(self->search)));
}

static void
check_pins(const Check *check)
{
  SkbHealth *self = check->health;

  /* What the replays and the search have settled, or failed to, is not tried again. */
  check->pins->tried_stored = TRUE;
  check->pins->unsolvable = self->verdict == SKB_VERDICT_UNSOLVABLE;
  check->pins->failed_time_of_verdict = G_MAXINT64 / 2;

  GPtrArray *problems = skb_analysis_check_pins(check->pins, check->cancellable);
  self->has_open_pins = FALSE;
  for (guint i = 0; i < problems->len; i++)
    self->has_open_pins |= g_str_equal(skb_problem_get_code(problems->pdata[i]), "need-unproved");
  g_ptr_array_extend_and_steal(self->problems, problems);
}

/**
 * skb_health_new:
 * @level: any level
 * @solver: (nullable): the limits for the search and for each pin; `NULL` to search nothing
 * @cancellable: (nullable): stops the check from another thread
 *
 * Checks a level, and blocks until that is done. The problems come in this order:
 *
 * - those of [method@Level.find_problems] and [method@Level.check_solution];
 * - for each move list, `move-list-unreadable` or `move-list-too-long`; if it must win,
 *   `move-list-rejected` or `move-list-unfinished`; if it must not, `move-list-wins`;
 * - with a solver and a board without errors, `unsolvable` or the warning `unknown`, and those of
 *   [method@Analysis.check_pins]. Kept moves that win spare the search.
 *
 * Returns: (transfer full) (nullable): the health, or `NULL` if it was cancelled
 *
 * Since: 1.1
 */
SkbHealth *
skb_health_new(const SkbLevel *level, SkbSolver *solver, GCancellable *cancellable)
{
  g_return_val_if_fail(level != NULL, NULL);

  g_autoptr(SkbHealth) self = g_atomic_rc_box_new0(SkbHealth);
  self->problems = skb_level_find_problems(level);
  self->has_open_pins = level->needs != NULL;
  if (has_error(self) && !skb_level_check_playable(level, NULL))
    self->verdict = SKB_VERDICT_UNSOLVABLE;

  gboolean searches = solver != NULL && !has_error(self);
  g_autoptr(SkbAnalysis) pins =
      searches && self->has_open_pins ? skb_analysis_new(level, solver) : NULL;
  Check check = {self, level, pins, cancellable};

  if (level->solution != NULL)
    check_list(&check, &(SkbMoveList){NULL, level->solution, TRUE});
  for (guint i = 0; i < skb_level_get_n_move_lists(level); i++)
    check_list(&check, &g_array_index(level->move_lists, SkbMoveList, i));
  if (searches && self->verdict == SKB_VERDICT_UNKNOWN)
    search(&check, solver);
  if (pins != NULL)
    check_pins(&check);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&self);
}

static void
health_clear(gpointer data)
{
  SkbHealth *self = data;

  g_ptr_array_unref(self->problems);
  g_free(self->solution);
  g_clear_pointer(&self->search, skb_solver_result_unref);
}

/**
 * skb_health_ref:
 * @self: a health
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 *
 * Since: 1.1
 */
SkbHealth *
skb_health_ref(SkbHealth *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_health_unref:
 * @self: (transfer full): a health
 *
 * Drops a reference.
 *
 * Since: 1.1
 */
void
skb_health_unref(SkbHealth *self)
{
  g_atomic_rc_box_release_full(self, health_clear);
}

/**
 * skb_health_get_state:
 * @self: a health
 *
 * Sums up the problems. What is not proved is never sound.
 *
 * Returns: the state
 *
 * Since: 1.1
 */
SkbHealthState
skb_health_get_state(const SkbHealth *self)
{
  g_return_val_if_fail(self != NULL, SKB_HEALTH_STATE_UNKNOWN);

  if (has_error(self))
    return SKB_HEALTH_STATE_ERRORS;
  if (self->verdict != SKB_VERDICT_SOLVED || self->has_open_pins)
    return SKB_HEALTH_STATE_UNKNOWN;
  return self->problems->len > 0 ? SKB_HEALTH_STATE_WARNINGS : SKB_HEALTH_STATE_SOUND;
}

/**
 * skb_health_get_problems:
 * @self: a health
 *
 * Lists the errors and warnings.
 *
 * Returns: (transfer none) (element-type SkbProblem): the problems, which must not be changed
 *
 * Since: 1.1
 */
GPtrArray *
skb_health_get_problems(const SkbHealth *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->problems;
}

/**
 * skb_health_get_solution:
 * @self: a health
 *
 * Gets the first moves that were seen to win: the stored solution, a move list or the search's.
 *
 * Returns: (nullable): one letter a move, with pushes in capitals, or `NULL` if none won
 *
 * Since: 1.1
 */
const char *
skb_health_get_solution(const SkbHealth *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->solution;
}

/**
 * skb_health_get_search:
 * @self: a health
 *
 * Gets the search for the verdict.
 *
 * Returns: (transfer none) (nullable): its result, or `NULL` if there was no search
 *
 * Since: 1.1
 */
SkbSolverResult *
skb_health_get_search(const SkbHealth *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->search;
}
