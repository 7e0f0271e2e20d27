/* The pars that a pack's last export found. They lie in the user's cache folder, which may be
 * emptied at any time, so nothing here reports an error. */

#pragma once

#include "export/target-run.h"

/* Fills in those of the run's pars that have not been sought. One holds for the same puzzle, kept
 * moves, time limit and release, unless the run knows a better solution. */
void par_cache_load(TargetRun *run);

/* Leaves out those whose search was starved, since the next may do better. */
void par_cache_save(const TargetRun *run);
