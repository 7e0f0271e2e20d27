#include "halves.h"

#include "solver/support/skb-heap-private.h"

typedef struct {
  guint32 node;
  guint32 half; /* that is being pushed: a bit for each place of the node's layout */
} State;

typedef struct {
  const SkbWinMap *map;
  SkbTable states; /* each with its fewest turns */
  SkbVector open;
} Search;

static void
offer(Search *self, State state, guint n_turns)
{
  gboolean is_new;
  int index = skb_table_add(&self->states, &state, &is_new);

  g_assert(index != SKB_NO_NODE);
  guint *fewest = skb_table_record(&self->states, index);
  if (is_new || n_turns < *fewest) {
    *fewest = n_turns;
    skb_heap_push(&self->open, self->states.budget,
                  (guint64)n_turns << 32 | self->map->to_win[state.node], index);
  }
}

/* A layout is sorted within each kind, so a push may reorder it. Returns the half's places in the
 * layout of @to; @moved gets the places that the push shifts. */
static guint32
follow_half(const SkbPushGraph *graph, State state, int to, guint32 *moved)
{
  const SkbSpot *before = skb_table_key(&graph->table, (int)state.node);
  const SkbSpot *after = skb_table_key(&graph->table, to);
  guint32 half = 0;

  *moved = 0;
  for (int i = 0; i < graph->field->puzzle.n_kinds; i++) {
    int from = graph->field->puzzle.kinds[i].first_box;
    int end = from + graph->field->puzzle.kinds[i].n_boxes;
    int left[HALVES_MAX_BOXES] = {0};
    int entered[HALVES_MAX_BOXES] = {0};
    int n_left = 0;
    int n_entered = 0;

    for (int place = from; from < end || place < end;) {
      if (from < end && place < end && before[from] == after[place])
        half |= (state.half >> from++ & 1) << place++;
      else if (place == end || (from < end && before[from] < after[place]))
        left[n_left++] = from++;
      else
        entered[n_entered++] = place++;
    }
    for (int j = 0; j < n_left; j++) {
      *moved |= 1U << left[j];
      half |= (state.half >> left[j] & 1) << entered[j];
    }
  }
  return half;
}

guint
count_turns_between_halves(const SkbWinMap *map)
{
  const SkbPushGraph *graph = map->graph;
  int n_boxes = graph->field->puzzle.n_boxes;
  Search search = {.map = map, .open = SKB_EMPTY_HEAP};

  g_assert(n_boxes <= HALVES_MAX_BOXES);
  guint32 all = (1U << n_boxes) - 1;
  skb_table_init(&search.states, graph->field->budget, sizeof(State), sizeof(guint));
  for (guint32 half = 0; half <= all; half++)
    if (ABS(2 * __builtin_popcount(half) - n_boxes) <= 1)
      offer(&search, (State){0, half}, 0);

  for (;;) {
    SkbRanked next = skb_heap_pop(&search.open);
    State state = *(const State *)skb_table_key(&search.states, next.node);
    guint n_turns = next.rank >> 32;

    if (map->to_win[state.node] == 0)
      return n_turns;
    SKB_FOR_EACH_EDGE (index, graph, (int)state.node) {
      int to = skb_push_graph_edge(graph, index)->to;
      guint32 moved;

      if (map->to_win[to] == SKB_NO_WAY)
        continue;
      guint32 half = follow_half(graph, state, to, &moved);
      if (moved & ~state.half)
        offer(&search, (State){to, all & ~half}, n_turns + 1);
      else
        offer(&search, (State){to, half}, n_turns);
    }
  }
}
