/* The `simulate` resolver, which moves first and asks afterwards. It shares no deciding code with
 * the planner, so that each checks the other. */

#pragma once

#include "core/history.h"

/* All zeroes is ready for use. */
typedef struct {
  CoreNumbers pieces;        /* those that move */
  CORE_ARRAY(bool) is_moved; /* by piece; all false between moves */
} CoreSimulation;

void core_simulation_clear(CoreSimulation *self);

/* Returns whether the push stands. Either way @steps holds what was tried. */
bool core_simulate_push(CoreSimulation *self, CorePosition *position, CoreHistory *history,
                        SkbDirection direction, SkbStepList *steps);
