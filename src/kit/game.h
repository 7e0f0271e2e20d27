#pragma once

#include "core/game.h"
#include "kit/pack.h"

typedef CORE_ARRAY(SkpEvent) KitEvents;

struct SkpGame {
  KitLevel level;
  SkpPoint *shapes; /* by tile */
  CoreGame core;    /* its position is the one that is shown */
  bool is_solved;
  bool is_out_of_memory;
  int direction;
  KitEvents events;
  unsigned n_hidden; /* the events at their end, which the board does not show yet */

  CoreEvents listed; /* scratch */
  KitEvents foreseen;
  char *walk;
  char *saved;
};

/* Starts the core's game with all the memory that its moves need, but for their history and events.
 * It must be cleared after a failure too. */
bool kit_start_core(CoreGame *core, const KitLevel *level);
