/* The chain planner. It knows no walls, letters or boards: its callbacks answer for those. */

#pragma once

#include "core/steps.h"

/* `blocked` may be NULL. */
typedef struct {
  bool (*occupied)(SkbPoint cell, void *data);
  bool (*skip)(SkbPoint cell, void *data);
  void (*destination)(SkbStep *step, SkbDirection direction, void *data);
  bool (*blocked)(const SkbStep *step, void *data);
} CoreChainRules;

/* Adds the steps of the chain that starts at @cell. After a rejection the last step added is the
 * refused one; where the guard was met, it goes nowhere. It is inline so that the compiler can call
 * constant rules directly. */
static inline SkbChainResult
core_chain_plan(const CoreChainRules *rules, void *data, SkbPoint cell, SkbDirection direction,
                unsigned max_items, SkbStepList *steps)
{
  for (unsigned n_items = 0;; n_items++) {
    if (!rules->occupied(cell, data) || rules->skip(cell, data))
      return SKB_CHAIN_RESULT_ACCEPTED;
    if (n_items == max_items) {
      CORE_APPEND(*steps) = (SkbStep){.from = cell, .to = cell};
      return SKB_CHAIN_RESULT_TOO_LONG;
    }

    SkbStep step = {.from = cell, .to = skb_point_next(cell, direction)};
    rules->destination(&step, direction, data);
    bool is_blocked = rules->blocked != NULL && rules->blocked(&step, data);
    CORE_APPEND(*steps) = step;
    if (is_blocked)
      return SKB_CHAIN_RESULT_BLOCKED;
    cell = step.to;
  }
}
