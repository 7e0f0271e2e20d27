/* Asks the solver where the testers lost a level. */

#pragma once

#include "reports/findings.h"

/* Judges each line that was undone, restarted or left without a win, on the present board, and sets
 * the findings' `losing_moves` and `n_unjudged`. It reads the other members and leaves them alone.
 * The solver's time limit is for the whole level. */
void losing_moves_find(LevelFindings *findings, SkbSolver *solver, GCancellable *cancellable);
