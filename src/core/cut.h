/* Signs that a text ends inside its last board, as after a broken download. They count only where it
 * ends with the board's last row. */

#pragma once

#include "core/board.h"
#include "core/span.h"

typedef enum {
  CORE_LOOKS_WHOLE,
  CORE_LOOKS_CUT,
  CORE_LOOKS_NO_MEMORY,
} CoreLooks;

/* A board looks cut if walls close it above and at its sides but not below, or it has only walls. */
CoreLooks core_judge_board(const CoreBoard *board);

/* The same for the block that ends a text pack. A last row that alone is short, and ends in neither a
 * wall nor a line break, gives a cut away too. */
CoreLooks core_judge_last_block(const CoreBoard *board, SkbLines lines);
