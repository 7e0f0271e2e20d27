/* The solver's baseline: plain breadth-first search over pushes. It has the solver's positions,
 * move generation and table, so the two differ only in what they prune and try first. */

#pragma once

#include "solver/skb-solver-private.h"

#include <sokenban.h>

/* Returns the fewest pushes that win a playable level, or -1 if none do. */
int breadth_first_count_pushes(const SkbLevel *level);
