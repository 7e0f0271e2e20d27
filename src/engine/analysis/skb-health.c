#include "config.h"

#include "analysis/skb-health.h"

#include "analysis/skb-analysis-private.h"
#include "model/skb-level-private.h"
#include "model/skb-move-list.h"
#include "model/skb-problem-private.h"
#include "rules/skb-moves-private.h"

#include <glib/gi18n-lib.h>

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
  gboolean is_proved; /* the verdict, and every pin */
};

G_DEFINE_BOXED_TYPE(SkbHealth, skb_health, skb_health_ref, skb_health_unref)

static gboolean
has_error(const SkbHealth *self)
{
  for (guint i = 0; i < self->problems->len; i++)
    if (skb_problem_get_severity(g_ptr_array_index(self->problems, i)) == SKB_SEVERITY_ERROR)
      return TRUE;
  return FALSE;
}

static void
check_list(SkbHealth *self, const SkbLevel *level, const SkbMoveList *list,
           GCancellable *cancellable)
{
  SkbProblem *problem = NULL;
  g_autofree char *moves = skb_move_list_expand(list, &problem);
  g_autoptr(SkbGame) game = moves != NULL ? skb_game_new(level, NULL) : NULL;

  if (game != NULL)
    problem = skb_move_list_check(list, moves, game, cancellable);
  if (problem == NULL)
    return;
  skb_problem_set_move_list(problem, list->name);
  g_ptr_array_add(self->problems, problem);
}

static void
check_kept_moves(SkbHealth *self, const SkbLevel *level, GCancellable *cancellable)
{
  guint n_lists = skb_level_get_n_move_lists(level);

  if (level->solution != NULL)
    check_list(self, level, &(SkbMoveList){NULL, level->solution, TRUE}, cancellable);
  for (guint i = 0; i < n_lists && !g_cancellable_is_cancelled(cancellable); i++)
    check_list(self, level, &g_array_index(level->move_lists, SkbMoveList, i), cancellable);
}

static void
add_verdict(SkbHealth *self, const SkbAnalysis *analysis)
{
  SkbVerdictInfo verdict = skb_analysis_get_verdict(analysis);
  const SkbSolverResult *search = analysis->search;

  if (verdict.answer != SKB_VERDICT_SOLVED)
    g_ptr_array_add(
        self->problems,
        skb_problem_new(analysis->unsolvable ? SKB_PROBLEM_UNSOLVABLE : SKB_PROBLEM_UNKNOWN,
                        search != NULL && search->has_cell ? &search->cell : NULL, "%s",
                        verdict.reason != NULL ? verdict.reason : _("The time ran out")));
}

SkbHealth *
skb_analysis_check_health(SkbAnalysis *self, gboolean may_search, GCancellable *cancellable)
{
  g_autoptr(SkbHealth) health = g_atomic_rc_box_new0(SkbHealth);
  SkbDeadline never = skb_deadline_in(0, cancellable);

  health->problems = skb_level_find_problems(self->level);
  gboolean is_board_faulty = has_error(health);

  skb_analysis_replay_kept(self, &never);
  check_kept_moves(health, self->level, cancellable);
  if (may_search)
    skb_analysis_find_verdict(self, cancellable);
  /* Of a level that is not playable the solver gives the reason at once. */
  if (may_search && self->start == NULL && self->search == NULL)
    self->search = skb_solver_solve(self->solver, self->level, cancellable);
  if (may_search && !is_board_faulty) {
    add_verdict(health, self);
    g_ptr_array_extend_and_steal(health->problems, skb_analysis_check_pins(self, cancellable));
  }
  health->is_proved =
      skb_analysis_count_open_questions(self) == 0 && (may_search || self->level->needs == NULL);
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&health);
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

  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, solver);
  return skb_analysis_check_health(analysis, solver != NULL, cancellable);
}

static void
health_clear(gpointer data)
{
  SkbHealth *self = data;

  g_ptr_array_unref(self->problems);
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
  if (!self->is_proved)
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
