/* The positions that all the strategies of one solve have met. Each position knows one way to it
 * from the start, or one way from it to a win. Where the two sides meet, there is a solution. */

#pragma once

#include "solver/puzzle/skb-endings-private.h"
#include "solver/puzzle/skb-state-private.h"
#include "solver/support/skb-table-private.h"

typedef struct {
  int parent;
  guint8 side;
  guint8 is_lost; /* proved to be on no solution */
  guint16 marks;  /* a bit for each strategy that has been here */
} SkbNode;

typedef struct {
  const SkbPuzzle *puzzle;
  SkbTable table;
  SkbVector roots[SKB_N_SIDES]; /* of int */
  gboolean has_all_wins;        /* every won position is a backward root */
  gboolean is_joined;
  int joint[SKB_N_SIDES]; /* neighbours, or a won position and SKB_NO_NODE */
  SkbSpot *key;
} SkbGraph;

void skb_graph_init(SkbGraph *self, const SkbPuzzle *puzzle);

/* Adds the won positions as backward roots, as far as the endings list them. Where spare boxes end
 * is a guess. */
void skb_graph_add_wins(SkbGraph *self, const SkbEndings *endings);

/* Records the state's position, and finds the pusher's @reach. Returns the node if it is worth a look
 * and new to the strategy with this @mark, and otherwise SKB_NO_NODE. */
int skb_graph_visit(SkbGraph *self, SkbSide side, guint mark, int parent, const SkbState *state,
                    SkbBits *reach);

/* Makes every position but the roots new again to the strategy with this @mark. */
void skb_graph_forget(SkbGraph *self, guint mark);

/* Appends the pushes of the solution to @path, once the sides are joined. */
void skb_graph_trace(const SkbGraph *self, SkbVector *path);

static inline SkbNode *
skb_graph_get(const SkbGraph *self, int node)
{
  return skb_table_record(&self->table, node);
}

static inline void
skb_graph_load(const SkbGraph *self, int node, SkbState *state)
{
  skb_state_load(state, skb_table_key(&self->table, node));
}
