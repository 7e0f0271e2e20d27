/* Work on another thread, whose answer is dropped if it is no longer wanted. */

#pragma once

#include <sokenban.h>

/* Runs on another thread, and may touch nothing but @data. */
typedef void (*JobWorkFunc)(gpointer data, GCancellable *cancellable);

/* Runs on the main thread, unless the job was cancelled. */
typedef void (*JobDoneFunc)(gpointer owner, gpointer data);

/* A place for one job at a time. All zeroes is idle. Its owner cancels it before it goes. */
typedef struct {
  GCancellable *running;
} JobSlot;

/* Cancels the slot's job, and starts another, which takes over @data. */
void job_start(JobSlot *slot, gpointer owner, JobWorkFunc work, JobDoneFunc done, gpointer data,
               GDestroyNotify free_data);
void job_cancel(JobSlot *slot);
gboolean job_is_running(const JobSlot *slot);

/* In the whole program, with those that are cancelled but have not stopped yet. */
guint job_count_unfinished(void);

/* A solver whose searches share one memory limit with those of all other jobs. For any thread. */
SkbSolver *job_new_solver(void);
