/* The last stage of a run of export targets. */

#pragma once

#include "export/target-run.h"

/* Writes the targets that are ready in the run @data. One with an obstacle that is not accepted is
 * blocked instead. A cancellation leaves the rest ready. */
void target_run_write(gpointer data, GCancellable *cancellable);
