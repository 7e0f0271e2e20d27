/* Solves or checks the levels of a pack on all cores, while the caller takes the results in order. */

#pragma once

#include "export/par.h"

typedef struct _Batch Batch;

/* Tells of a long search, on that search's thread. */
typedef void (*BatchProgressFunc)(guint index, guint seconds, guint64 n_positions, gpointer data);

/* All that it points to must outlive the batch. */
typedef struct {
  const SkbPack *pack;
  SkbSolver *solver;          /* the searches have its options, and share its memory limit */
  GCancellable *cancellable;  /* may be NULL */
  BatchProgressFunc progress; /* may be NULL */
  gpointer progress_data;

  /* NULL, or a place for each level. A check or a par starts from the analysis that is there, if any, and
   * puts its own in its place. */
  SkbAnalysis **analyses;
} BatchOptions;

Batch *batch_new_solving(const BatchOptions *options, guint max_jobs);

/* Finds the health of each level whose place in @wanted is set, or of all if that is NULL. */
Batch *batch_new_checking(const BatchOptions *options, const gboolean *wanted);

/* Likewise their pars. */
Batch *batch_new_finding_pars(const BatchOptions *options, const gboolean *wanted);

/* These wait for a level's answer, and hand it over. It is NULL if the level was not wanted,
 * or after a cancellation. */
SkbSolverResult *batch_take_result(Batch *self, guint index);
SkbHealth *batch_take_health(Batch *self, guint index);

/* After a cancellation, it means nothing. */
Par batch_take_par(Batch *self, guint index);

/* Stops the searches that are left. */
void batch_free(Batch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)
