#include "document/job.h"

typedef struct {
  JobSlot *slot;
  gpointer owner;
  JobWorkFunc work;
  JobDoneFunc done;
  gpointer data;
  GDestroyNotify free_data;
} Job;

static guint n_unfinished;

static void
run(GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Job *job = task_data;

  job->work(job->data, cancellable);
  g_task_return_boolean(task, TRUE);
}

static void
finish(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Job *job = user_data;

  if (g_task_propagate_boolean(G_TASK(result), NULL)) {
    g_clear_object(&job->slot->running);
    job->done(job->owner, job->data);
  }
  job->free_data(job->data);
  n_unfinished--;
}

void
job_start(JobSlot *slot, gpointer owner, JobWorkFunc work, JobDoneFunc done, gpointer data,
          GDestroyNotify free_data)
{
  Job *job = g_new(Job, 1);

  *job = (Job){slot, owner, work, done, data, free_data};
  n_unfinished++;
  job_cancel(slot);
  slot->running = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, slot->running, finish, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, run);
}

void
job_cancel(JobSlot *slot)
{
  g_cancellable_cancel(slot->running);
  g_clear_object(&slot->running);
}

gboolean
job_is_running(const JobSlot *slot)
{
  return slot->running != NULL;
}

guint
job_count_unfinished(void)
{
  return n_unfinished;
}

SkbSolver *
job_new_solver(void)
{
  static SkbSolver *common;
  SkbSolver *solver = skb_solver_new();

  if (g_once_init_enter(&common)) {
    SkbSolver *first = skb_solver_new();

    skb_solver_share_memory(first, first);
    g_once_init_leave(&common, first);
  }
  skb_solver_share_memory(solver, common);
  return solver;
}
