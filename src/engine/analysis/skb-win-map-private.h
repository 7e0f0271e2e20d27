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

/* The nearest push out of a living node that is on a shortest way, or NULL if the node is won. */
const SkbPushEdge *skb_win_map_find_next(const SkbWinMap *self, int node);

/* How a player picks among the pushes that do not plainly lose. All zeroes picks blindly. */
typedef struct {
  double greed;    /* for pushes that look nearer to the goals */
  double laziness; /* for pushes that take few moves to get to */
  double insight;  /* for pushes that are on a shortest way */
} SkbPlayerModel;

/* -log2 of the chance that such a player wins from the start. */
double skb_win_map_count_luck_bits(const SkbWinMap *self, SkbPlayerModel player);

/* How many positions a player tries before a win who always goes on from the one that looks nearest
 * to the goals. */
guint skb_win_map_count_tries(const SkbWinMap *self);

/* Of the pushes out of positions that can be won, the share that lose without plainly doing so. */
double skb_win_map_find_fatal_share(const SkbWinMap *self);

/* Counts the solutions with the fewest pushes that differ in more than the order of their pushes,
 * up to @most. @n_positions gets how many positions they pass through. */
guint skb_win_map_count_solutions(const SkbWinMap *self, guint most, guint *n_positions);

static inline gboolean
skb_win_map_is_shortest(const SkbWinMap *self, int node, const SkbPushEdge *edge)
{
  return self->to_win[edge->to] < self->to_win[node];
}
