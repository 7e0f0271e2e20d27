#include "solver/support/skb-budget-private.h"

#include <time.h>

#define WORK_BETWEEN_CHECKS 20000
#define REPORT_INTERVAL (G_USEC_PER_SEC / 10)

/* The seconds for which this thread has run. */
static double
get_processor_time(void)
{
  struct timespec time = {0};

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void
skb_budget_init(SkbBudget *self, const SkbSolver *solver, GCancellable *cancellable)
{
  *self = (SkbBudget){.solver = solver, .cancellable = cancellable};
  self->started = g_get_monotonic_time();
  self->next_report = self->started + REPORT_INTERVAL;
  if (solver->counts_processor_time)
    self->started_on_processor = get_processor_time();
  if (solver->shared != NULL)
    solver->shared->n_searches++;
}

double
skb_budget_get_seconds(const SkbBudget *self)
{
  return (double)(g_get_monotonic_time() - self->started) / G_USEC_PER_SEC;
}

void
skb_budget_stop(SkbBudget *self, SkbStopCause cause)
{
  if (self->stop == SKB_STOP_CAUSE_NONE)
    self->stop = cause;
  self->next_check = 0;
}

/* A search within its equal part of a shared limit always has room. The total may then pass the
 * limit, until the larger searches stop at their next check. */
static gboolean
has_room(const SkbBudget *self, guint64 size)
{
  const SkbSharedMemory *shared = self->solver->shared;
  guint64 limit = MIN(self->solver->memory_limit, G_MAXSSIZE);

  if (shared == NULL)
    return self->n_bytes + size <= limit;
  return shared->n_bytes + size <= limit || self->n_bytes + size <= limit / shared->n_searches;
}

gboolean
skb_budget_affords(SkbBudget *self, guint64 size)
{
  if (has_room(self, size))
    return TRUE;
  skb_budget_stop(self, SKB_STOP_CAUSE_MEMORY);
  return FALSE;
}

static gboolean
is_out_of_time(const SkbBudget *self, double seconds_on_clock)
{
  double limit = self->solver->time_limit;

  if (limit == 0 || seconds_on_clock < limit)
    return FALSE;
  return !self->solver->counts_processor_time ||
         get_processor_time() - self->started_on_processor >= limit;
}

gboolean
skb_budget_check(SkbBudget *self)
{
  const SkbSolver *solver = self->solver;

  if (self->stop != SKB_STOP_CAUSE_NONE)
    return FALSE;

  gint64 now = g_get_monotonic_time();
  double seconds = (double)(now - self->started) / G_USEC_PER_SEC;
  self->next_check = self->work + WORK_BETWEEN_CHECKS;
  if (solver->progress != NULL && now >= self->next_report) {
    self->next_report = now + REPORT_INTERVAL;
    solver->progress(self->n_positions, seconds, solver->progress_data);
  }
  if (g_cancellable_is_cancelled(self->cancellable))
    skb_budget_stop(self, SKB_STOP_CAUSE_CANCELLED);
  else if (is_out_of_time(self, seconds) ||
           (solver->work_limit > 0 && self->work >= solver->work_limit))
    skb_budget_stop(self, SKB_STOP_CAUSE_TIME);
  return self->stop == SKB_STOP_CAUSE_NONE && skb_budget_affords(self, 0);
}

gboolean
skb_budget_allows_extras(SkbBudget *self, guint64 last_work)
{
  const SkbSolver *solver = self->solver;

  return skb_budget_spend(self, 1) && self->work < last_work &&
         has_room(self, self->n_bytes / 15) &&
         (solver->work_limit == 0 || self->work < solver->work_limit / 10 * 9) &&
         (solver->time_limit == 0 || skb_budget_get_seconds(self) < solver->time_limit * 0.9);
}
