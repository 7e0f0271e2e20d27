/* Lists of steps: their passages, their order and their commit. */

#pragma once

#include "core/board.h"
#include "core/memory.h"
#include "core/skb-event.h"

/* A CORE_ARRAY. */
struct _SkbStepList {
  SkbStep *items;
  unsigned length;
  unsigned capacity;
};

/* A passage is packed into the bits of the step's `metadata`, so that it needs no memory. Those are
 * then odd, which tells them from the pointer that the library keeps there for a caller. */
void core_step_set_passage(SkbStep *self, SkbPassage passage, SkbPoint entry);

/* Sets @entry if there is a passage. */
SkbPassage core_step_get_passage(const SkbStep *self, SkbPoint *entry);

void core_steps_append_all(SkbStepList *self, const SkbStepList *other);

/* The capacity in which so many steps can be put in order. */
static inline unsigned
core_steps_measure_room(unsigned length)
{
  return 3 * length + 1;
}

/* Nearest first: by the cell left, rearmost first, with ties top to bottom or left to right. */
void core_steps_sort(SkbStepList *self, SkbDirection direction);

/* Sorts, and then puts each step before the one whose cell it goes to, so that the list backwards is
 * safe to commit even where steps jump. */
void core_steps_order(SkbStepList *self, SkbDirection direction);

/* All moves farthest first, then all arrivals nearest first. @arrive may be NULL. */
void core_steps_commit(const SkbStepList *self, SkbStepFunc move, void *move_data,
                       SkbStepFunc arrive, void *arrive_data);
