#include "config.h"

#include "cli/batch.h"

#include "cli/text.h"

#include <glib/gi18n.h>

#define FIRST_REPORT_SECONDS 2

typedef struct {
  Batch *batch;
  guint index;
  guint next_report; /* in seconds */
  gboolean is_pending;
  SkbSolverResult *result;
} Job;

struct _Batch {
  const Input *input;
  SkbSolver *options;
  guint n_threads;
  GRWLock memory; /* held for writing by a search that must have all the memory */
  GThreadPool *pool;
  GCancellable *cancellable;
  GMutex lock; /* for each job's `is_pending` and `result` */
  GCond finished;
  Job *jobs;
};

static void
report_progress(guint64 n_positions, double seconds, gpointer data)
{
  Job *job = data;
  const Input *input = job->batch->input;

  if (seconds < job->next_report)
    return;
  text_print_error(_("%s: level %u: still searching. Seconds: %u. Positions: %llu."), input->name,
                   input_get_number(input, job->index), job->next_report,
                   (unsigned long long)n_positions);
  job->next_report *= 2;
}

/* A level that runs out of memory beside others is searched again alone, so that its answer does
 * not depend on the number of threads. */
static SkbSolverResult *
solve(Batch *self, const SkbSolver *solver, const SkbLevel *level)
{
  g_rw_lock_reader_lock(&self->memory);
  g_autoptr(SkbSolverResult) result = skb_solver_solve(solver, level, self->cancellable);
  g_rw_lock_reader_unlock(&self->memory);

  if (self->n_threads == 1 || skb_solver_result_get_stop_cause(result) != SKB_STOP_CAUSE_MEMORY)
    return g_steal_pointer(&result);

  G_GNUC_UNUSED g_autoptr(GRWLockWriterLocker) alone = g_rw_lock_writer_locker_new(&self->memory);
  return skb_solver_solve(solver, level, self->cancellable);
}

static void
run_job(gpointer data, gpointer batch)
{
  Batch *self = batch;
  Job *job = data;
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_solver_set_optimal(solver, skb_solver_get_optimal(self->options));
  skb_solver_set_time_limit(solver, skb_solver_get_time_limit(self->options));
  skb_solver_set_memory_limit(solver, skb_solver_get_memory_limit(self->options));
  skb_solver_share_memory(solver, self->options);
  skb_solver_set_progress_func(solver, report_progress, job, NULL);

  SkbSolverResult *result = solve(self, solver, input_get_level(self->input, job->index));
  g_mutex_lock(&self->lock);
  job->result = result;
  job->is_pending = FALSE;
  g_cond_signal(&self->finished);
  g_mutex_unlock(&self->lock);
}

Batch *
batch_new(const Input *input, SkbSolver *options, guint max_jobs,
          gboolean (*wanted)(const SkbLevel *level))
{
  Batch *self = g_new0(Batch, 1);

  self->input = input;
  self->options = options;
  skb_solver_share_memory(options, options);
  /* More threads than cores would eat each other's time. */
  self->n_threads = CLAMP(input_get_n_levels(input), 1, MIN(max_jobs, g_get_num_processors()));
  self->pool = g_thread_pool_new(run_job, self, (int)self->n_threads, FALSE, NULL);
  self->cancellable = g_cancellable_new();
  self->jobs = g_new0(Job, input_get_n_levels(input));
  g_rw_lock_init(&self->memory);
  g_mutex_init(&self->lock);
  g_cond_init(&self->finished);
  for (guint i = 0; i < input_get_n_levels(input); i++) {
    if (wanted != NULL && !wanted(input_get_level(input, i)))
      continue;
    self->jobs[i] = (Job){self, i, FIRST_REPORT_SECONDS, .is_pending = TRUE};
    g_thread_pool_push(self->pool, &self->jobs[i], NULL);
  }
  return self;
}

SkbSolverResult *
batch_take(Batch *self, guint index)
{
  g_mutex_lock(&self->lock);
  while (self->jobs[index].is_pending)
    g_cond_wait(&self->finished, &self->lock);
  g_mutex_unlock(&self->lock);
  return g_steal_pointer(&self->jobs[index].result);
}

void
batch_free(Batch *self)
{
  g_cancellable_cancel(self->cancellable);
  g_thread_pool_free(self->pool, TRUE, TRUE);
  for (guint i = 0; i < input_get_n_levels(self->input); i++)
    g_clear_pointer(&self->jobs[i].result, skb_solver_result_unref);
  g_object_unref(self->cancellable);
  g_rw_lock_clear(&self->memory);
  g_mutex_clear(&self->lock);
  g_cond_clear(&self->finished);
  g_free(self->jobs);
  g_free(self);
}
