/* The searches. Each gives its solution as a path. */

#pragma once

#include "solver/puzzle/skb-endings-private.h"
#include "solver/puzzle/skb-path-private.h"

/* Finds the least @cost. The pushes, or the moves if they alone count, must be below @bound. */
SkbVerdict skb_search_fewest(const SkbPuzzle *puzzle, const SkbEndings *endings, SkbCost cost,
                             guint bound, SkbVector *path);

#define SKB_N_STRATEGIES 4

/* Finds any solution. */
SkbVerdict skb_search_any(const SkbPuzzle *puzzle, const SkbEndings *endings, SkbVector *path);
