/* The strategies that search for any solution. They take turns, and share one graph. */

#pragma once

#include "solver/deadlocks/skb-deadlocks-private.h"
#include "solver/search/skb-graph-private.h"
#include "solver/search/skb-search-private.h"

typedef struct {
  const SkbPuzzle *puzzle;
  const SkbEndings *endings[SKB_N_SIDES];
  SkbGraph *graph;
  SkbDeadlocks *deadlocks;
  SkbSide side;
  guint mark;
} SkbStrategy;

/* Best first, a push at a time, preferring novel positions. It is exhaustive. */
gpointer skb_greedy_new(const SkbStrategy *strategy);
SkbTurn skb_greedy_take_turn(gpointer search);

/* Feature-space search, a route at a time. */
gpointer skb_feature_search_new(const SkbStrategy *strategy);
SkbTurn skb_feature_search_take_turn(gpointer search);
