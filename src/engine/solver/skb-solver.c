#include "solver/skb-solver-private.h"

#define DEFAULT_TIME_LIMIT 10
#define DEFAULT_MEMORY_LIMIT (1 << 30)

/**
 * SkbSolver:
 *
 * The options of a search.
 *
 * Solving only reads the solver and the level, so several threads may solve with one solver while
 * none changes it. The limits apply to each search by itself, unless
 * [method@Solver.share_memory] is called.
 */

G_DEFINE_BOXED_TYPE(SkbSolver, skb_solver, skb_solver_ref, skb_solver_unref)

/**
 * skb_solver_new:
 *
 * Makes a solver that looks for any solution, for 10 seconds and in 1 GiB.
 *
 * Returns: (transfer full): the solver
 */
SkbSolver *
skb_solver_new(void)
{
  SkbSolver *self = g_atomic_rc_box_new0(SkbSolver);

  self->time_limit = DEFAULT_TIME_LIMIT;
  self->memory_limit = DEFAULT_MEMORY_LIMIT;
  return self;
}

static void
solver_clear(gpointer data)
{
  SkbSolver *self = data;

  g_clear_pointer(&self->shared, g_atomic_rc_box_release);
  skb_solver_set_progress_func(self, NULL, NULL, NULL);
}

/**
 * skb_solver_ref:
 * @self: a solver
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbSolver *
skb_solver_ref(SkbSolver *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_solver_unref:
 * @self: (transfer full): a solver
 *
 * Drops a reference.
 */
void
skb_solver_unref(SkbSolver *self)
{
  g_atomic_rc_box_release_full(self, solver_clear);
}

/**
 * skb_solver_get_optimal:
 * @self: a solver
 *
 * Tells what kind of solution it looks for.
 *
 * Returns: what the solution is to have the fewest of
 */
SkbOptimal
skb_solver_get_optimal(const SkbSolver *self)
{
  g_return_val_if_fail(self != NULL, SKB_OPTIMAL_NONE);
  return self->optimal;
}

/**
 * skb_solver_set_optimal:
 * @self: a solver
 * @optimal: what the solution is to have the fewest of
 *
 * Asks for a proven minimum, which takes far longer than any solution. If the proof does not fit
 * the limits, the verdict is unknown.
 */
void
skb_solver_set_optimal(SkbSolver *self, SkbOptimal optimal)
{
  g_return_if_fail(self != NULL && (guint)optimal <= SKB_OPTIMAL_MOVES);
  self->optimal = optimal;
}

/**
 * skb_solver_get_time_limit:
 * @self: a solver
 *
 * Tells how long a search may take.
 *
 * Returns: seconds, or 0 for no limit
 */
double
skb_solver_get_time_limit(const SkbSolver *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->time_limit;
}

/**
 * skb_solver_set_time_limit:
 * @self: a solver
 * @seconds: time on the wall clock, or 0 for no limit
 *
 * Sets how long a search may take.
 */
void
skb_solver_set_time_limit(SkbSolver *self, double seconds)
{
  g_return_if_fail(self != NULL && seconds >= 0);
  self->time_limit = seconds;
}

/**
 * skb_solver_get_memory_limit:
 * @self: a solver
 *
 * Tells how much memory a search may take.
 *
 * Returns: bytes
 */
guint64
skb_solver_get_memory_limit(const SkbSolver *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->memory_limit;
}

/**
 * skb_solver_set_memory_limit:
 * @self: a solver
 * @bytes: the most that a search may allocate
 *
 * Sets how much memory a search may take. It is taken as the search grows, never up front.
 */
void
skb_solver_set_memory_limit(SkbSolver *self, guint64 bytes)
{
  g_return_if_fail(self != NULL);
  self->memory_limit = bytes;
}

/**
 * skb_solver_share_memory:
 * @self: a solver that shares with none yet, or @other itself
 * @other: a solver; the first call changes it, and later ones only read it
 *
 * Makes the memory limit a bound on all the searches of both solvers together, and of any others
 * that share with them. Give them all the same limit. When it is reached, the searches that hold
 * more than an equal part of it stop, and the others go on.
 *
 * Since: 1.1
 */
void
skb_solver_share_memory(SkbSolver *self, SkbSolver *other)
{
  g_return_if_fail(self != NULL && other != NULL && (self == other || self->shared == NULL));

  if (other->shared == NULL)
    other->shared = g_atomic_rc_box_new0(SkbSharedMemory);
  if (self != other)
    self->shared = g_atomic_rc_box_acquire(other->shared);
}

/**
 * skb_solver_set_progress_func:
 * @self: a solver
 * @func: (nullable) (scope notified) (closure user_data) (destroy destroy): what to call
 * @user_data: its data
 * @destroy: frees @user_data
 *
 * Asks for reports during a long search. One that ends within a tenth of a second makes none.
 */
void
skb_solver_set_progress_func(SkbSolver *self, SkbSolverProgressFunc func, gpointer user_data,
                             GDestroyNotify destroy)
{
  g_return_if_fail(self != NULL);

  if (self->progress_destroy != NULL)
    self->progress_destroy(self->progress_data);
  self->progress = func;
  self->progress_data = user_data;
  self->progress_destroy = destroy;
}

void
skb_solver_count_processor_time(SkbSolver *self)
{
  self->counts_processor_time = TRUE;
}
