/* Which positions of a push graph lead to a win, and how. */

#pragma once

#include "analysis/skb-push-graph-private.h"

#define SKB_NO_WAY G_MAXUINT

/* Its memory is the budget's. */
typedef struct {
  const SkbPushGraph *graph;
  guint *to_win; /* by node: the fewest pushes, or SKB_NO_WAY */
  int *living;   /* the nodes that lead to a win, nearest to it first */
  int n_living;
} SkbWinMap;

void skb_win_map_init(SkbWinMap *self, const SkbPushGraph *graph);

/* How a player picks among the pushes that do not plainly lose. All zeroes picks blindly. */
typedef struct {
  double greed;    /* for pushes that look nearer to the goals */
  double laziness; /* for pushes that take few moves to get to */
  double insight;  /* for pushes that are on a shortest way */
} SkbPlayerModel;

/* -log2 of the chance that such a player wins from the start. */
double skb_win_map_count_luck_bits(const SkbWinMap *self, SkbPlayerModel player);

/* Counts the solutions with the fewest pushes that differ in more than the order of their pushes,
 * up to @most. @n_positions gets how many positions they pass through. */
guint skb_win_map_count_solutions(const SkbWinMap *self, guint most, guint *n_positions);

static inline gboolean
skb_win_map_is_shortest(const SkbWinMap *self, int node, const SkbPushEdge *edge)
{
  return self->to_win[edge->to] < self->to_win[node];
}
