/* Solves the levels of an input on all cores, while the caller takes the results in order. */

#pragma once

#include "cli/input.h"

typedef struct _Batch Batch;

/* Starts on each level that @wanted accepts, or on all if it is NULL. Long searches tell of their
 * progress on standard error. They share the memory limit of @options, which
 * must outlive the batch, as must the input. */
Batch *batch_new(const Input *input, SkbSolver *options, guint max_jobs,
                 gboolean (*wanted)(const SkbLevel *level));

/* Waits for a level's result, and hands it over. Returns NULL if the level was not wanted. */
SkbSolverResult *batch_take(Batch *self, guint index);

/* Stops the searches that are left. */
void batch_free(Batch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Batch, batch_free)
