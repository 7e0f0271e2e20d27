/* A whole move, wave by wave, to be shown. */

#pragma once

#include "core/plan.h"

/* The waves of one move have no more steps than this, or they are cut short. */
#define CORE_MAX_WAVE_STEPS 2000000

typedef CORE_ARRAY(SkbPoint) CoreCells;

typedef struct {
  SkbStepList steps;
  SkbStepList falls; /* a step that goes nowhere for each tile that falls, in reading order */
  CoreCells opened;  /* gates, in reading order */
  CoreCells closed;
} CoreWave;

/* All zeroes is no waves. */
typedef struct {
  CORE_ARRAY(CoreWave) list; /* those past its length keep their memory for the next move */
  bool is_cut_short;
} CoreWaves;

void core_waves_clear(CoreWaves *self);

/* Lists what follows from a planned push: nothing, if it is rejected. A push that touches terrain
 * with effects is played on a copy of the position. */
void core_waves_list(CoreWaves *self, const CorePosition *position, const CorePlan *push);
