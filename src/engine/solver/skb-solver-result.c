#include "solver/skb-solver-private.h"

/**
 * SkbSolverResult:
 *
 * What a search found. It never changes, so any thread may read it.
 */

G_DEFINE_BOXED_TYPE(SkbSolverResult, skb_solver_result, skb_solver_result_ref,
                    skb_solver_result_unref)

SkbSolverResult *
skb_solver_result_new(void)
{
  return g_atomic_rc_box_new0(SkbSolverResult);
}

static void
result_clear(gpointer data)
{
  SkbSolverResult *self = data;
  g_free(self->solution);
  g_free(self->reason);
}

/**
 * skb_solver_result_ref:
 * @self: a result
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbSolverResult *
skb_solver_result_ref(SkbSolverResult *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_solver_result_unref:
 * @self: (transfer full): a result
 *
 * Drops a reference.
 */
void
skb_solver_result_unref(SkbSolverResult *self)
{
  g_atomic_rc_box_release_full(self, result_clear);
}

/**
 * skb_solver_result_get_verdict:
 * @self: a result
 *
 * Tells whether the level can be won.
 *
 * Returns: the verdict
 */
SkbVerdict
skb_solver_result_get_verdict(const SkbSolverResult *self)
{
  g_return_val_if_fail(self != NULL, SKB_VERDICT_UNKNOWN);
  return self->verdict;
}

/**
 * skb_solver_result_get_solution:
 * @self: a result
 *
 * Gives the moves that win. They are empty for a level that is solved at the start.
 *
 * Returns: (transfer none) (nullable): LURD, with pushes in capitals, or `NULL` unless solved
 */
const char *
skb_solver_result_get_solution(const SkbSolverResult *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->solution;
}

/**
 * skb_solver_result_get_n_moves:
 * @self: a result
 *
 * Counts the solution's moves, pushes included.
 *
 * Returns: their number, or 0 unless solved
 */
guint
skb_solver_result_get_n_moves(const SkbSolverResult *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->n_moves;
}

/**
 * skb_solver_result_get_n_pushes:
 * @self: a result
 *
 * Counts the solution's pushes.
 *
 * Returns: their number, or 0 unless solved
 */
guint
skb_solver_result_get_n_pushes(const SkbSolverResult *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->n_pushes;
}

/**
 * skb_solver_result_get_optimal:
 * @self: a result
 *
 * Tells whether the solution is a proven minimum.
 *
 * Returns: what no solution has fewer of, or `SKB_OPTIMAL_NONE` if that is not proved
 */
SkbOptimal
skb_solver_result_get_optimal(const SkbSolverResult *self)
{
  g_return_val_if_fail(self != NULL, SKB_OPTIMAL_NONE);
  return self->optimal;
}

/**
 * skb_solver_result_get_reason:
 * @self: a result
 *
 * Says why the level is unsolvable, or why the verdict is unknown.
 *
 * Returns: (transfer none) (nullable): a translated sentence, or `NULL` if solved
 */
const char *
skb_solver_result_get_reason(const SkbSolverResult *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->reason;
}

/**
 * skb_solver_result_get_cell:
 * @self: a result
 * @cell: (out caller-allocates) (optional): the cell that the reason names
 *
 * Finds the place of the reason.
 *
 * Returns: whether it has one
 */
gboolean
skb_solver_result_get_cell(const SkbSolverResult *self, SkbPoint *cell)
{
  g_return_val_if_fail(self != NULL, FALSE);

  if (self->has_cell && cell != NULL)
    *cell = self->cell;
  return self->has_cell;
}

/**
 * skb_solver_result_get_stop_cause:
 * @self: a result
 *
 * Tells why the verdict is unknown, and so whether more time would help.
 *
 * Returns: the cause, or `SKB_STOP_CAUSE_NONE` for another verdict
 */
SkbStopCause
skb_solver_result_get_stop_cause(const SkbSolverResult *self)
{
  g_return_val_if_fail(self != NULL, SKB_STOP_CAUSE_NONE);
  return self->stop_cause;
}

/**
 * skb_solver_result_get_n_positions:
 * @self: a result
 *
 * Counts the positions that the search met.
 *
 * Returns: their number
 */
guint64
skb_solver_result_get_n_positions(const SkbSolverResult *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->n_positions;
}

/**
 * skb_solver_result_get_seconds:
 * @self: a result
 *
 * Tells how long the search took.
 *
 * Returns: seconds on the wall clock
 */
double
skb_solver_result_get_seconds(const SkbSolverResult *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->seconds;
}
