/* Lists of steps: their metadata, their order and their commit. */

#pragma once

#include "core/board.h"
#include "core/memory.h"
#include "core/skb-event.h"

#include <stdatomic.h>

/* What a step's private `metadata` points to. Copies of the step share it. */
typedef struct {
  atomic_uint n_steps;
  void *data;
  void (*destroy)(void *data);
  SkbPassage passage;
  SkbPoint entry; /* where the step's piece enters it */
} CoreMetadata;

/* A CORE_ARRAY that owns its steps' metadata. */
struct _SkbStepList {
  SkbStep *items;
  unsigned length;
  unsigned capacity;
};

void core_step_set_metadata(SkbStep *self, void *data, void (*destroy)(void *data));
void core_step_set_passage(SkbStep *self, SkbPassage passage, SkbPoint entry);
SkbPassage core_step_get_passage(const SkbStep *self,
                                 SkbPoint *entry); /* sets it if there is one */
SkbStep core_step_copy(const SkbStep *self);
void core_step_clear(SkbStep *self);

void core_steps_append_all(SkbStepList *self, const SkbStepList *other);
void core_steps_truncate(SkbStepList *self, unsigned length);
void core_steps_clear(SkbStepList *self); /* frees its memory too */

/* Nearest first: by the cell left, rearmost first, with ties top to bottom or left to right. */
void core_steps_sort(SkbStepList *self, SkbDirection direction);

/* Sorts, and then puts each step before the one whose cell it goes to, so that the list backwards is
 * safe to commit even where steps jump. */
void core_steps_order(SkbStepList *self, SkbDirection direction);

/* All moves farthest first, then all arrivals nearest first. @arrive may be NULL. */
void core_steps_commit(const SkbStepList *self, SkbStepFunc move, void *move_data,
                       SkbStepFunc arrive, void *arrive_data);
