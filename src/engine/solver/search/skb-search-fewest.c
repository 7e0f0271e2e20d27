/* A* over pushes. For the fewest pushes a position knows only the pusher's region. For the fewest
 * moves it knows the pusher's cell, and a push also costs the walk to it. */

#include "solver/deadlocks/skb-freeze-private.h"
#include "solver/puzzle/skb-shifts-private.h"
#include "solver/search/skb-estimate-private.h"
#include "solver/search/skb-search-private.h"
#include "solver/support/skb-heap-private.h"
#include "solver/support/skb-table-private.h"

#define LOST G_MAXUINT

typedef struct {
  int parent;
  SkbPush push;
  guint cost;
  guint remaining; /* a lower bound, or LOST */
  guint steps;     /* breaks ties */
} Node;

typedef struct {
  const SkbPuzzle *puzzle;
  SkbOptimal optimal;
  guint bound;
  SkbState state;
  SkbFreeze freeze;
  SkbEstimator estimator;
  SkbTable table;
  SkbVector open;
  SkbBits *reach;
  SkbVector shifts;
  SkbSpot *key;
  guint16 *walks;

  /* For the fewest moves. Positions that differ only in the pusher's cell have the same pushes. */
  SkbTable regions;     /* by key with the pusher's region: where its part of `push_costs` starts */
  SkbVector push_costs; /* the least at which each of those pushes has been made */
} Search;

static guint64
rank_of(const Node *node)
{
  return (guint64)(node->cost + node->remaining) << 32 | node->steps;
}

/* Records the state's position. */
static void
visit(Search *self, int parent, SkbPush push, guint cost)
{
  SkbState *state = &self->state;
  gboolean is_new;
  SkbEstimate estimate;

  skb_state_pack(state,
                 self->optimal == SKB_OPTIMAL_MOVES ? state->pusher
                                                    : skb_state_find_reach(state, self->reach),
                 self->key);
  int index = skb_table_add(&self->table, self->key, &is_new);
  if (index == SKB_NO_NODE)
    return;

  Node *node = skb_table_record(&self->table, index);
  if (is_new) {
    self->puzzle->budget->n_positions++;
    node->remaining = LOST;
    if (skb_freeze_find_loss(&self->freeze, state, state->group, state->group_size) < 0 &&
        skb_estimator_estimate(&self->estimator, state->anchors, &estimate))
      *node = (Node){.remaining = estimate.pushes, .steps = estimate.steps};
  } else if (cost >= node->cost) {
    return;
  }
  *node = (Node){parent, push, cost, node->remaining, node->steps};
  if (node->remaining != LOST && cost + node->remaining < self->bound)
    skb_heap_push(&self->open, self->puzzle->budget, rank_of(node), index);
}

/* Returns NULL if the budget has stopped. */
static guint *
find_push_costs(Search *self, int region, int n_pushes)
{
  SkbBudget *budget = self->puzzle->budget;
  gboolean is_new;

  skb_state_pack(&self->state, region, self->key);
  int index = skb_table_add(&self->regions, self->key, &is_new);
  if (index == SKB_NO_NODE)
    return NULL;

  guint *first = skb_table_record(&self->regions, index);
  if (is_new)
    *first = self->push_costs.length;
  for (int i = 0; is_new && i < n_pushes; i++) {
    guint *cost = skb_vector_add(&self->push_costs, budget);
    if (cost == NULL)
      return NULL;
    *cost = G_MAXUINT;
  }
  return &skb_vector_at(&self->push_costs, guint, *first);
}

static void
expand(Search *self, int index, guint cost)
{
  SkbState *state = &self->state;
  int region = skb_state_find_reach(state, self->reach);
  guint *push_costs = NULL;

  skb_state_list_shifts(state, SKB_FORWARD, self->reach, &self->shifts);
  int n_pushes = (int)self->shifts.length;
  if (self->optimal == SKB_OPTIMAL_MOVES && n_pushes > 0) {
    skb_state_measure_walks(state, 0, self->walks);
    push_costs = find_push_costs(self, region, n_pushes);
  }
  for (int i = 0; i < n_pushes && skb_budget_spend(self->puzzle->budget, 8); i++) {
    SkbPush push = skb_state_get_push(state, skb_vector_at(&self->shifts, SkbShift, i));
    guint next_cost = cost + self->walks[push.from] + 1;

    if (push_costs != NULL) {
      if (next_cost >= push_costs[i])
        continue;
      push_costs[i] = next_cost;
    }
    skb_state_push(state, push);
    visit(self, index, push, next_cost);
    skb_state_unpush(state, push);
  }
}

static void
trace(const Search *self, int index, SkbVector *path)
{
  for (const Node *node = skb_table_record(&self->table, index); node->parent != SKB_NO_NODE;
       node = skb_table_record(&self->table, node->parent))
    skb_vector_append(path, self->puzzle->budget, node->push);
  skb_path_reverse(path, 0);
}

SkbVerdict
skb_search_fewest(const SkbPuzzle *puzzle, const SkbEndings *endings, SkbOptimal optimal,
                  guint bound, SkbVector *path)
{
  SkbBudget *budget = puzzle->budget;
  Search self = {
      .puzzle = puzzle,
      .optimal = optimal,
      .bound = bound,
      .open = SKB_EMPTY_HEAP,
      .push_costs = SKB_VECTOR_OF(guint),
      .reach = skb_puzzle_new_bits(puzzle),
      .shifts = SKB_VECTOR_OF(SkbShift),
      .key = skb_puzzle_new_key(puzzle),
      .walks = skb_budget_new(budget, guint16, puzzle->n_cells),
  };

  skb_state_init(&self.state, puzzle);
  skb_freeze_init(&self.freeze, puzzle, endings);
  skb_estimator_init(&self.estimator, puzzle, endings);
  skb_table_init(&self.table, budget, sizeof(SkbSpot) * puzzle->key_length, sizeof(Node));
  skb_table_init(&self.regions, budget, self.table.key_size, sizeof(guint));
  visit(&self, SKB_NO_NODE, (SkbPush){0}, 0);

  while (skb_budget_spend(budget, 16)) {
    if (self.open.length == 0)
      return SKB_VERDICT_UNSOLVABLE;

    SkbRanked next = skb_heap_pop(&self.open);
    const Node *node = skb_table_record(&self.table, next.node);
    if (next.rank != rank_of(node))
      continue; /* a cheaper way there was found since */

    skb_state_load(&self.state, skb_table_key(&self.table, next.node));
    if (skb_state_is_solved(&self.state)) {
      trace(&self, next.node, path);
      return budget->stop == SKB_STOP_CAUSE_NONE ? SKB_VERDICT_SOLVED : SKB_VERDICT_UNKNOWN;
    }
    expand(&self, next.node, node->cost);
  }
  return SKB_VERDICT_UNKNOWN;
}
