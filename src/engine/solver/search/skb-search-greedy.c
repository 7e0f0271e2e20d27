#include "solver/search/skb-estimate-private.h"
#include "solver/search/skb-novelty-private.h"
#include "solver/search/skb-strategy-private.h"
#include "solver/support/skb-heap-private.h"

/* How many steps are added to the estimate for each degree of skb_novelty_rate(). */
#define STALENESS_STEPS 4

/* Positions that shut the pusher out of more cells than this have their novelty rated apart. */
#define MANY_CELLS 8

typedef struct {
  SkbStrategy strategy;
  SkbState state;
  SkbEstimator estimator;
  SkbNovelty novelty;
  SkbVector open;
  SkbVector shifts;
  SkbBits *reach;
  gboolean is_complete;
} Greedy;

/* The state and `reach` must be those of the node. */
static void
enqueue(Greedy *self, int node)
{
  const SkbState *state = &self->state;
  SkbEstimate estimate;

  if (!skb_estimator_estimate(&self->estimator, state->anchors, &estimate)) {
    skb_graph_get(self->strategy.graph, node)->is_lost = TRUE;
    return;
  }

  int n_words = state->puzzle->n_words;
  int n_shut = MAX(skb_bits_count(state->open, n_words) - skb_bits_count(self->reach, n_words), 0);
  int staleness =
      skb_novelty_rate(&self->novelty, state, 2U * estimate.steps + (n_shut > MANY_CELLS));
  guint64 score = estimate.steps + STALENESS_STEPS * staleness;
  /* Pulls have to shut the rooms that are shut at the start, so only pushes avoid that. */
  int tie_break = self->strategy.side == SKB_FORWARD ? n_shut : 0;

  skb_heap_push(&self->open, state->puzzle->budget, score << 16 | tie_break, node);
}

gpointer
skb_greedy_new(const SkbStrategy *strategy)
{
  const SkbPuzzle *puzzle = strategy->puzzle;
  const SkbVector *roots = &strategy->graph->roots[strategy->side];
  Greedy *self = skb_budget_new(puzzle->budget, Greedy, 1);

  *self = (Greedy){
      .strategy = *strategy,
      .open = SKB_EMPTY_HEAP,
      .shifts = SKB_VECTOR_OF(SkbShift),
      .reach = skb_puzzle_new_bits(puzzle),
      .is_complete = strategy->side == SKB_FORWARD || strategy->graph->has_all_wins,
  };
  skb_state_init(&self->state, puzzle);
  skb_estimator_init(&self->estimator, puzzle, strategy->endings[strategy->side]);
  skb_novelty_init(&self->novelty, puzzle->budget);
  for (guint i = 0; i < roots->length && skb_budget_spend(puzzle->budget, 1); i++) {
    skb_graph_load(strategy->graph, skb_vector_at(roots, int, i), &self->state);
    skb_state_flood(&self->state, strategy->side, self->reach);
    enqueue(self, skb_vector_at(roots, int, i));
  }
  return self;
}

static void
follow(Greedy *self, int parent, SkbShift shift)
{
  SkbGraph *graph = self->strategy.graph;
  SkbState *state = &self->state;

  skb_state_apply(state, self->strategy.side, shift);
  int node =
      skb_graph_visit(graph, self->strategy.side, self->strategy.mark, parent, state, self->reach);
  if (node != SKB_NO_NODE) {
    if (self->strategy.side == SKB_FORWARD &&
        skb_deadlocks_check_quickly(self->strategy.deadlocks, state))
      skb_graph_get(graph, node)->is_lost = TRUE;
    else
      enqueue(self, node);
  }
  skb_graph_load(graph, parent, state);
}

SkbTurn
skb_greedy_take_turn(gpointer search)
{
  Greedy *self = search;
  SkbState *state = &self->state;
  const SkbBits *movable = NULL;

  if (self->open.length == 0)
    return self->is_complete ? SKB_TURN_REFUTES : SKB_TURN_GIVES_UP;

  int node = skb_heap_pop(&self->open).node;
  skb_graph_load(self->strategy.graph, node, state);
  skb_state_flood(state, self->strategy.side, self->reach);
  if (self->strategy.side == SKB_FORWARD) {
    if (skb_deadlocks_check_closely(self->strategy.deadlocks, state, self->reach)) {
      skb_graph_get(self->strategy.graph, node)->is_lost = TRUE;
      return SKB_TURN_GOES_ON;
    }
    movable = skb_corrals_find_urgent(&self->strategy.deadlocks->corrals, state, self->reach);
  }

  self->is_complete &=
      skb_state_list_shifts(state, self->strategy.side, self->reach, &self->shifts);
  SkbShift last = {0};
  for (guint i = 0; i < self->shifts.length && skb_budget_spend(state->puzzle->budget, 8); i++) {
    SkbShift shift = skb_vector_at(&self->shifts, SkbShift, i);
    /* Pushing a box at another tile of the same side mostly gives the same position. */
    gboolean repeats = shift.box == last.box && shift.to == last.to && shift.chain == last.chain &&
                       skb_bits_has(self->reach, shift.pusher);
    if (repeats || (movable != NULL && !skb_bits_has(movable, state->anchors[shift.box])))
      continue;
    follow(self, node, shift);
    if (self->strategy.graph->is_joined)
      break;
    last = shift;
  }
  return SKB_TURN_GOES_ON;
}
