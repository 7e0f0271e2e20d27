/* Solves or checks the levels of an input on all cores, while the caller takes the results in order. */

#pragma once

#include "cli/input.h"

typedef struct _Batch Batch;

typedef gboolean (*LevelFilter)(guint index, gpointer data);

/* Long searches tell of their progress on standard error. They share the memory limit of @options,
 * which must outlive the batch, as must the input. */
Batch *batch_new_solving(const Input *input, SkbSolver *options, guint max_jobs);

/* Finds the health of each level that is @wanted, or of all if that is NULL. */
Batch *batch_new_checking(const Input *input, SkbSolver *options, LevelFilter wanted,
                          gpointer data);

/* These wait for a level's answer, and hand it over. It is NULL if the level was not wanted. */
SkbSolverResult *batch_take_result(Batch *self, guint index);
SkbHealth *batch_take_health(Batch *self, guint index);

/* Stops the searches that are left. */
void batch_free(Batch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)
