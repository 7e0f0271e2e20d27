/* The check, for a command that must pass it first. */

#pragma once

#include "cli/batch.h"

/* Checks the levels that are @wanted as `check --solve` does, and prints their problems on standard
 * error. Lists the indices, as guint, of those that have errors. */
GArray *check_list_faulty_levels(const Input *input, SkbSolver *solver, LevelFilter wanted,
                                 gpointer data);
