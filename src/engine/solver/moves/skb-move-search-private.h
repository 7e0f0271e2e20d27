/* The search for levels on which a move may do more than its push. */

#pragma once

#include "solver/hunt/skb-hunt-private.h"
#include "solver/moves/skb-layout-bounds-private.h"

/* For SkbSolver's `only_strategy`: goes without the hunt, and the short search for the fewest
 * pushes. */
#define SKB_GREEDY_MOVE_SEARCH 1

/* Searches from the playfield's start, for fewer pushes than @bound. If it is solved, @moves has
 * the solution. Where any will do, that may be the hunt's. */
SkbVerdict skb_search_moves(SkbPlayfield *field, SkbLayoutBounds *bounds, const SkbEndings *endings,
                            SkbHunt *hunt, SkbCost cost, guint bound, char **moves);
