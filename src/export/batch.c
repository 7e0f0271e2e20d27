#include "export/batch.h"

#include <sokenban-internal.h>

#define FIRST_REPORT_SECONDS 2

typedef enum {
  TASK_SOLVE,
  TASK_CHECK,
  TASK_FIND_PAR,
} Task;

typedef struct {
  Batch *batch;
  guint index;
  guint next_report; /* in seconds */
  gboolean is_pending;
  SkbSolverResult *result;
  SkbHealth *health;
  Par par;
} Job;

struct _Batch {
  BatchOptions options;
  gulong cancel_handler;
  Task task;
  guint n_threads;
  GRWLock memory; /* held for writing by a search that must have all the memory */
  GThreadPool *pool;
  GCancellable *cancellable;
  GMutex lock; /* for each job's `is_pending` */
  GCond finished;
  Job *jobs;
};

static void
report_progress(guint64 n_positions, double seconds, gpointer data)
{
  Job *job = data;
  const BatchOptions *options = &job->batch->options;

  if (options->progress == NULL || seconds < job->next_report)
    return;
  options->progress(job->index, job->next_report, n_positions, options->progress_data);
  job->next_report *= 2;
}

static void
job_clear(Job *job)
{
  g_clear_pointer(&job->result, skb_solver_result_unref);
  g_clear_pointer(&job->health, skb_health_unref);
}

static SkbStopCause
analyse_level(const Batch *self, Job *job, const SkbLevel *level, SkbSolver *solver)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, solver);
  SkbAnalysis **known = self->options.analyses != NULL ? &self->options.analyses[job->index] : NULL;

  skb_analysis_merge(analysis, known != NULL ? *known : NULL);
  if (self->task == TASK_CHECK)
    job->health = skb_analysis_check_health(analysis, TRUE, self->cancellable);
  else
    job->par = par_find(analysis, skb_solver_get_time_limit(solver), self->cancellable);
  if (known != NULL) {
    g_clear_pointer(known, skb_analysis_unref);
    *known = skb_analysis_ref(analysis);
  }
  return skb_analysis_get_verdict(analysis).stop_cause;
}

/* Returns whether the memory was enough. */
static gboolean
try_job(const Batch *self, Job *job, SkbSolver *solver)
{
  const SkbLevel *level = skb_pack_get_level(self->options.pack, job->index);

  job_clear(job);
  if (self->task != TASK_SOLVE)
    return analyse_level(self, job, level, solver) != SKB_STOP_CAUSE_MEMORY;
  job->result = skb_solver_solve(solver, level, self->cancellable);
  return skb_solver_result_get_stop_cause(job->result) != SKB_STOP_CAUSE_MEMORY;
}

/* A level that runs out of memory beside others is searched again alone, so that its answer does
 * not depend on the number of threads. */
static void
do_job(Batch *self, Job *job, SkbSolver *solver)
{
  g_rw_lock_reader_lock(&self->memory);
  gboolean had_memory = try_job(self, job, solver);
  g_rw_lock_reader_unlock(&self->memory);

  if (had_memory || self->n_threads == 1)
    return;
  g_rw_lock_writer_lock(&self->memory);
  try_job(self, job, solver);
  g_rw_lock_writer_unlock(&self->memory);
}

static void
run_job(gpointer data, gpointer batch)
{
  Batch *self = batch;
  Job *job = data;
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_solver_set_optimal(solver, skb_solver_get_optimal(self->options.solver));
  skb_solver_set_time_limit(solver, skb_solver_get_time_limit(self->options.solver));
  skb_solver_set_memory_limit(solver, skb_solver_get_memory_limit(self->options.solver));
  skb_solver_share_memory(solver, self->options.solver);
  skb_solver_set_progress_func(solver, report_progress, job, NULL);

  do_job(self, job, solver);
  g_mutex_lock(&self->lock);
  job->is_pending = FALSE;
  g_cond_signal(&self->finished);
  g_mutex_unlock(&self->lock);
}

static void
pass_cancellation_on(GCancellable *outer, gpointer inner)
{
  g_cancellable_cancel(inner);
}

static Batch *
batch_new(const BatchOptions *options, guint max_jobs)
{
  Batch *self = g_new0(Batch, 1);

  self->options = *options;
  skb_solver_share_memory(options->solver, options->solver);
  /* More threads than cores would eat each other's time. */
  self->n_threads =
      CLAMP(skb_pack_get_n_levels(options->pack), 1, MIN(max_jobs, g_get_num_processors()));
  self->pool = g_thread_pool_new(run_job, self, (int)self->n_threads, FALSE, NULL);
  self->cancellable = g_cancellable_new();
  if (options->cancellable != NULL)
    self->cancel_handler = g_cancellable_connect(
        options->cancellable, G_CALLBACK(pass_cancellation_on), self->cancellable, NULL);
  self->jobs = g_new0(Job, skb_pack_get_n_levels(options->pack));
  g_rw_lock_init(&self->memory);
  g_mutex_init(&self->lock);
  g_cond_init(&self->finished);
  return self;
}

static void
start_job(Batch *self, guint index)
{
  self->jobs[index] = (Job){self, index, FIRST_REPORT_SECONDS, .is_pending = TRUE};
  g_thread_pool_push(self->pool, &self->jobs[index], NULL);
}

Batch *
batch_new_solving(const BatchOptions *options, guint max_jobs)
{
  Batch *self = batch_new(options, max_jobs);

  for (guint i = 0; i < skb_pack_get_n_levels(options->pack); i++)
    start_job(self, i);
  return self;
}

static Batch *
batch_new_analysing(const BatchOptions *options, Task task, const gboolean *wanted)
{
  Batch *self = batch_new(options, G_MAXUINT);

  self->task = task;
  for (guint i = 0; i < skb_pack_get_n_levels(options->pack); i++)
    if (wanted == NULL || wanted[i])
      start_job(self, i);
  return self;
}

Batch *
batch_new_checking(const BatchOptions *options, const gboolean *wanted)
{
  return batch_new_analysing(options, TASK_CHECK, wanted);
}

Batch *
batch_new_finding_pars(const BatchOptions *options, const gboolean *wanted)
{
  return batch_new_analysing(options, TASK_FIND_PAR, wanted);
}

static Job *
wait_for_job(Batch *self, guint index)
{
  g_mutex_lock(&self->lock);
  while (self->jobs[index].is_pending)
    g_cond_wait(&self->finished, &self->lock);
  g_mutex_unlock(&self->lock);
  return &self->jobs[index];
}

SkbSolverResult *
batch_take_result(Batch *self, guint index)
{
  Job *job = wait_for_job(self, index);
  return g_steal_pointer(&job->result);
}

SkbHealth *
batch_take_health(Batch *self, guint index)
{
  Job *job = wait_for_job(self, index);
  return g_steal_pointer(&job->health);
}

Par
batch_take_par(Batch *self, guint index)
{
  return wait_for_job(self, index)->par;
}

void
batch_free(Batch *self)
{
  g_cancellable_disconnect(self->options.cancellable, self->cancel_handler);
  g_cancellable_cancel(self->cancellable);
  g_thread_pool_free(self->pool, TRUE, TRUE);
  for (guint i = 0; i < skb_pack_get_n_levels(self->options.pack); i++)
    job_clear(&self->jobs[i]);
  g_object_unref(self->cancellable);
  g_rw_lock_clear(&self->memory);
  g_mutex_clear(&self->lock);
  g_cond_clear(&self->finished);
  g_free(self->jobs);
  g_free(self);
}
