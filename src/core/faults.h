/* What makes a board unplayable. */

#pragma once

#include "core/board.h"

typedef enum {
  CORE_FAULT_NONE,
  CORE_FAULT_NO_PUSHER,
  CORE_FAULT_ANOTHER_PUSHER,
  CORE_FAULT_MISPLACED_PIECE,
  CORE_FAULT_BOX_OVER_PITS,
  CORE_FAULT_LONE_PORTAL,
  CORE_FAULT_CROWDED_CHANNEL, /* it has more than two portals */
} CoreFaultKind;

typedef struct {
  CoreFaultKind kind;
  SkbPoint cell; /* the first of the piece or of the channel; 0,0 for no pusher */
} CoreFault;

typedef void (*CoreFaultFunc)(CoreFault fault, void *data);

/* Reports a missing pusher, then single cells in reading order, then lettered boxes, then portals. */
void core_find_faults(const CoreBoard *board, CoreFaultFunc report, void *data);
