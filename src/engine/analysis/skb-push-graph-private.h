/* The positions that pushes lead to, and the pushes between them, as far as a limit allows. Two
 * positions are one if the boxes are alike and the pusher can walk to the same cells. That is told
 * by a hash, so the graph serves estimates and guesses, and proves nothing. */

#pragma once

#include "solver/moves/skb-layout-bounds-private.h"
#include "solver/support/skb-table-private.h"

typedef struct {
  int to;
  SkbSpot from; /* where the pusher stands for it */
  guint16 direction;
  guint walk; /* its moves to get there */
  guint name; /* a hash of what it does to the boxes, whichever of their tiles it meets */
} SkbPushEdge;

typedef struct {
  int parent;     /* the node from which it was first reached, or SKB_NO_NODE */
  SkbPushEdge by; /* the push that did so */
  guint depth;
  guint first_edge;
  guint end_edge;
  guint n_pushes; /* with those that have no edge, since they plainly lose the level */
  guint guess;    /* of the work left, if the graph has bounds */
  SkbSpot pusher;
  guint8 is_won;
  guint8 meets_goals; /* as `is_won`, but also in a graph without bounds */
} SkbPushNode;

typedef struct {
  SkbSpot *cells; /* nearest first */
  int length;
  guint *walks; /* by spot: 1 + the moves to it, or 0 */
} SkbReach;

/* Node 0 is the start. Its memory is the budget's. */
typedef struct {
  SkbPlayfield *field;
  SkbLayoutBounds *bounds; /* NULL to follow every push, also past a win */
  SkbTable table;
  SkbVector edges;
  SkbVector names; /* of the pushes out of the node that is being expanded */
  int n_expanded;  /* the nodes before this one have their edges */
  SkbSpot *key;
  SkbSpot *scratch;
  SkbReach here;
  SkbReach there;
} SkbPushGraph;

#define SKB_FOR_EACH_EDGE(index, graph, node)                                                      \
  for (guint index = skb_push_graph_node(graph, node)->first_edge;                                 \
       index < skb_push_graph_node(graph, node)->end_edge; index++)

void skb_push_graph_init(SkbPushGraph *self, SkbPlayfield *field, SkbLayoutBounds *bounds);

/* Adds the positions of a solution, so that exploring spreads from all of them. */
void skb_push_graph_add_solution(SkbPushGraph *self, const char *moves);

/* Expands the nodes in order, until one lies @max_depth pushes deep, there are @max_nodes, or the
 * budget's work is @max_work. Returns whether it has expanded them all. */
gboolean skb_push_graph_explore(SkbPushGraph *self, guint max_depth, int max_nodes,
                                guint64 max_work);

static inline int
skb_push_graph_count(const SkbPushGraph *self)
{
  return (int)self->table.nodes.length;
}

static inline SkbPushNode *
skb_push_graph_node(const SkbPushGraph *self, int node)
{
  return skb_table_record(&self->table, node);
}

static inline const SkbPushEdge *
skb_push_graph_edge(const SkbPushGraph *self, guint edge)
{
  return &skb_vector_at(&self->edges, SkbPushEdge, edge);
}

/* Puts the node's boxes on the playfield. */
static inline void
skb_push_graph_load(const SkbPushGraph *self, int node)
{
  skb_playfield_load(self->field, skb_table_key(&self->table, node));
}
