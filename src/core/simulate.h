/* The `simulate` resolver, which moves first and asks afterwards. It shares no deciding code with
 * the planner, so that each checks the other. */

#pragma once

#include "core/history.h"

typedef struct {
  bool is_moved;
  bool is_barred; /* by a gate or a ledge; both are judged as things stood before the wave */
  bool is_sent_back;
  SkbPoint offset;
} CoreMovedPiece;

/* All zeroes is ready for use. */
typedef struct {
  SkbDirection direction;
  bool has_jumps;
  CoreNumbers pieces; /* those that the wave moves */
  CoreNumbers sent_back;
  CORE_ARRAY(CoreMovedPiece) moved; /* by piece; all zeroes between waves */
  CORE_ARRAY(bool) is_visited;      /* by tile; likewise */
} CoreSimulation;

void core_simulation_clear(CoreSimulation *self);

/* Returns whether the push stands. Either way @steps holds what was tried. */
bool core_simulate_push(CoreSimulation *self, CorePosition *position, CoreHistory *history,
                        SkbDirection direction, SkbStepList *steps);

/* Makes the wave after the last, and returns how many tiles slid. */
unsigned core_simulate_slide(CoreSimulation *self, CorePosition *position);
