#include "analysis/skb-win-map-private.h"

#include "solver/support/skb-heap-private.h"

#include <math.h>

/* Each sweep lets the player stray from the shortest way once more. */
#define N_SWEEPS 40

/* No push is favoured by more than this power of e, so that no weight overflows. */
#define MAX_LEANING 20.0

void
skb_win_map_init(SkbWinMap *self, const SkbPushGraph *graph)
{
  int n_nodes = skb_push_graph_count(graph);
  /* The edges into a node are a list, from `last_in` through `previous_in`. Both count from 1. */
  g_autofree guint *last_in = g_new0(guint, n_nodes);
  g_autofree guint *previous_in = g_new0(guint, graph->edges.length);
  g_autofree int *sources = g_new0(int, graph->edges.length);

  *self = (SkbWinMap){graph, skb_budget_new(graph->field->budget, guint, n_nodes),
                      skb_budget_new(graph->field->budget, int, n_nodes)};
  for (int node = 0; node < n_nodes; node++) {
    self->to_win[node] = skb_push_graph_node(graph, node)->is_won ? 0 : SKB_NO_WAY;
    if (self->to_win[node] == 0)
      self->living[self->n_living++] = node;
    SKB_FOR_EACH_EDGE (edge, graph, node) {
      int to = skb_push_graph_edge(graph, edge)->to;
      sources[edge] = node;
      previous_in[edge] = last_in[to];
      last_in[to] = edge + 1;
    }
  }
  for (int i = 0; i < self->n_living; i++) {
    for (guint in = last_in[self->living[i]]; in != 0; in = previous_in[in - 1]) {
      int source = sources[in - 1];
      if (self->to_win[source] != SKB_NO_WAY)
        continue;
      self->to_win[source] = self->to_win[self->living[i]] + 1;
      self->living[self->n_living++] = source;
    }
  }
}

const SkbPushEdge *
skb_win_map_find_next(const SkbWinMap *self, int node)
{
  SKB_FOR_EACH_EDGE (index, self->graph, node)
    if (skb_win_map_is_shortest(self, node, skb_push_graph_edge(self->graph, index)))
      return skb_push_graph_edge(self->graph, index);
  return NULL;
}

/* The chance of each push out of a living node. */
static double *
weigh_edges(const SkbWinMap *self, SkbPlayerModel player)
{
  const SkbPushGraph *graph = self->graph;
  double *chances = g_new0(double, graph->edges.length);

  for (int i = 0; i < self->n_living; i++) {
    int node = self->living[i];
    double sum = 0;

    SKB_FOR_EACH_EDGE (index, graph, node) {
      const SkbPushEdge *edge = skb_push_graph_edge(graph, index);
      double gain = (double)skb_push_graph_node(graph, node)->guess -
                    skb_push_graph_node(graph, edge->to)->guess;
      double leaning = player.greed * gain - player.laziness * edge->walk +
                       player.insight * skb_win_map_is_shortest(self, node, edge);
      chances[index] = exp(CLAMP(leaning, -MAX_LEANING, MAX_LEANING));
      sum += chances[index];
    }
    SKB_FOR_EACH_EDGE (index, graph, node)
      chances[index] /= sum;
  }
  return chances;
}

double
skb_win_map_count_luck_bits(const SkbWinMap *self, SkbPlayerModel player)
{
  const SkbPushGraph *graph = self->graph;
  g_autofree double *chances = weigh_edges(self, player);
  g_autofree double *wins = g_new0(double, skb_push_graph_count(graph));

  for (int sweep = 0; sweep < N_SWEEPS; sweep++) {
    for (int i = 0; i < self->n_living; i++) {
      int node = self->living[i];
      double sum = self->to_win[node] == 0;

      SKB_FOR_EACH_EDGE (index, graph, node)
        sum += chances[index] * wins[skb_push_graph_edge(graph, index)->to];
      wins[node] = sum;
    }
  }
  return fabs(log2(CLAMP(wins[0], G_MINDOUBLE, 1)));
}

guint
skb_win_map_count_tries(const SkbWinMap *self)
{
  const SkbPushGraph *graph = self->graph;
  g_autofree guint8 *is_met = g_new0(guint8, skb_push_graph_count(graph));
  SkbVector open = SKB_EMPTY_HEAP;
  guint n_tries = 0;

  is_met[0] = TRUE;
  skb_heap_push(&open, graph->field->budget, 0, 0);
  for (; open.length > 0; n_tries++) {
    int node = skb_heap_pop(&open).node;

    if (self->to_win[node] == 0)
      break;
    SKB_FOR_EACH_EDGE (index, graph, node) {
      int to = skb_push_graph_edge(graph, index)->to;
      if (!is_met[to])
        skb_heap_push(&open, graph->field->budget, skb_push_graph_node(graph, to)->guess, to);
      is_met[to] = TRUE;
    }
  }
  return n_tries;
}

double
skb_win_map_find_fatal_share(const SkbWinMap *self)
{
  guint n_pushes = 0;
  guint n_fatal = 0;

  for (int i = 0; i < self->n_living; i++) {
    SKB_FOR_EACH_EDGE (index, self->graph, self->living[i]) {
      n_pushes++;
      n_fatal += self->to_win[skb_push_graph_edge(self->graph, index)->to] == SKB_NO_WAY;
    }
  }
  return (double)n_fatal / MAX(n_pushes, 1);
}

/* Adds the sums of @from, each with one more term, to the set @to. */
static void
extend_sums(GArray *to, const GArray *from, guint64 term, guint most)
{
  for (guint i = 0; i < from->len && to->len < most; i++) {
    guint64 sum = g_array_index(from, guint64, i) + term;
    guint found = 0;

    while (found < to->len && g_array_index(to, guint64, found) != sum)
      found++;
    if (found == to->len)
      g_array_append_val(to, sum);
  }
}

/* A set of pushes is known by the sum of their hashes, which their order does not change. */
guint
skb_win_map_count_solutions(const SkbWinMap *self, guint most, guint *n_positions)
{
  const SkbPushGraph *graph = self->graph;
  g_autofree GArray **sums = g_new0(GArray *, skb_push_graph_count(graph));
  g_autoptr(GArray) winning = g_array_new(FALSE, FALSE, sizeof(guint64));

  *n_positions = 0;
  sums[0] = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint64)), 1);
  for (int i = self->n_living - 1; i >= 0; i--) {
    int node = self->living[i];
    g_autoptr(GArray) here = sums[node];

    if (here == NULL)
      continue;
    (*n_positions)++;
    if (self->to_win[node] == 0)
      extend_sums(winning, here, 0, most);
    SKB_FOR_EACH_EDGE (index, graph, node) {
      const SkbPushEdge *edge = skb_push_graph_edge(graph, index);
      if (!skb_win_map_is_shortest(self, node, edge))
        continue;
      if (sums[edge->to] == NULL)
        sums[edge->to] = g_array_new(FALSE, FALSE, sizeof(guint64));
      extend_sums(sums[edge->to], here, skb_hash_number(edge->name), most);
    }
  }
  return winning->len;
}
