/* A* over pushes. For the fewest pushes a position knows only the pusher's region. Where moves
 * count it knows the pusher's cell, and a push also costs the walk to it. */

#include "solver/deadlocks/skb-freeze-private.h"
#include "solver/puzzle/skb-shifts-private.h"
#include "solver/search/skb-estimate-private.h"
#include "solver/search/skb-search-private.h"
#include "solver/support/skb-heap-private.h"
#include "solver/support/skb-table-private.h"

#define LOST G_MAXUINT

typedef struct {
  int parent;
  SkbPush push; /* from 0 at the start, and after the walk to an exit */
  guint cost;
  guint remaining; /* a lower bound, or LOST */
  guint steps;     /* breaks ties: a guess or, for pushes then moves, a lower bound on all moves */
} Node;

typedef struct {
  const SkbPuzzle *puzzle;
  SkbCost cost;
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

  /* Where moves count. Positions that differ only in the pusher's cell have the same pushes. */
  SkbTable regions;     /* by key with the pusher's region: where its part of `push_costs` starts */
  SkbVector push_costs; /* the least at which each of those pushes has been made */
} Search;

/* What it took to reach a position: the cost above, and below it the moves, if they break ties. */
typedef guint64 Price;

static Price
price_of(const Search *self, const Node *node)
{
  guint moves = self->cost == SKB_COST_PUSHES_THEN_MOVES ? node->steps - node->remaining : 0;

  return (Price)node->cost << 32 | moves;
}

static Price
price_push(const Search *self, guint n_moves)
{
  return self->cost == SKB_COST_PUSHES_THEN_MOVES ? (Price)1 << 32 | n_moves : (Price)n_moves << 32;
}

static guint64
rank_of(const Node *node)
{
  return (guint64)(node->cost + node->remaining) << 32 | node->steps;
}

/* Records the state's position. */
static void
visit(Search *self, int parent, SkbPush push, Price price)
{
  guint cost = price >> 32;
  SkbState *state = &self->state;
  gboolean is_new;
  SkbEstimate estimate;

  skb_state_pack(state,
                 self->cost != SKB_COST_PUSHES
                     ? state->pusher
                     : skb_state_find_reach(state, SKB_FORWARD, self->reach),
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
  } else if (node->remaining == LOST || price >= price_of(self, node)) {
    return;
  }
  *node = (Node){parent, push, cost, node->remaining, node->steps};
  if (self->cost == SKB_COST_PUSHES_THEN_MOVES)
    node->steps = (guint)price + node->remaining;
  if (node->remaining != LOST && cost + node->remaining < self->bound)
    skb_heap_push(&self->open, self->puzzle->budget, rank_of(node), index);
}

/* Returns NULL if the budget has stopped. */
static Price *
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
    Price *cost = skb_vector_add(&self->push_costs, budget);
    if (cost == NULL)
      return NULL;
    *cost = G_MAXUINT64;
  }
  return &skb_vector_at(&self->push_costs, Price, *first);
}

static void
expand(Search *self, int index, Price price)
{
  SkbState *state = &self->state;
  int region = skb_state_find_reach(state, SKB_FORWARD, self->reach);
  Price *push_costs = NULL;

  skb_state_list_shifts(state, SKB_FORWARD, self->reach, &self->shifts);
  int n_pushes = (int)self->shifts.length;
  if (self->cost != SKB_COST_PUSHES && n_pushes > 0) {
    skb_state_measure_walks(state, 0, self->walks);
    push_costs = find_push_costs(self, region, n_pushes);
  }
  for (int i = 0; i < n_pushes && skb_budget_spend(self->puzzle->budget, 8); i++) {
    SkbPush push = skb_state_get_push(state, skb_vector_at(&self->shifts, SkbShift, i));
    Price next_cost = price + price_push(self, self->walks[push.from] + 1);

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

/* Where moves count, the walk to an exit has its price too, and a push may yet shorten it. So the
 * walk leads to a node of its own. */
static gboolean
must_walk_to_exit(const Search *self)
{
  const SkbBits *exits = self->puzzle->exits;

  return exits != NULL && self->cost != SKB_COST_PUSHES && !skb_bits_has(exits, self->state.pusher);
}

static void
visit_exit(Search *self, int index, Price price)
{
  int pusher = self->state.pusher;

  self->state.pusher = skb_state_find_exit(&self->state, self->walks);

  Price walk = self->walks[self->state.pusher];
  visit(self, index, (SkbPush){0}, price + (self->cost == SKB_COST_MOVES ? walk << 32 : walk));
  self->state.pusher = pusher;
}

static void
trace(const Search *self, int index, SkbVector *path)
{
  for (const Node *node = skb_table_record(&self->table, index); node->parent != SKB_NO_NODE;
       node = skb_table_record(&self->table, node->parent))
    if (node->push.from != 0)
      skb_vector_append(path, self->puzzle->budget, node->push);
  skb_path_reverse(path, 0);
}

SkbVerdict
skb_search_fewest(const SkbPuzzle *puzzle, const SkbEndings *endings, SkbCost cost, guint bound,
                  SkbVector *path)
{
  SkbBudget *budget = puzzle->budget;
  Search self = {
      .puzzle = puzzle,
      .cost = cost,
      .bound = bound,
      .open = SKB_EMPTY_HEAP,
      .push_costs = SKB_VECTOR_OF(Price),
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
    Price price = price_of(&self, node);
    gboolean is_solved = skb_state_is_solved(&self.state);
    if (is_solved && !must_walk_to_exit(&self)) {
      trace(&self, next.node, path);
      return budget->stop == SKB_STOP_CAUSE_NONE ? SKB_VERDICT_SOLVED : SKB_VERDICT_UNKNOWN;
    }
    if (is_solved)
      visit_exit(&self, next.node, price);
    expand(&self, next.node, price);
  }
  return SKB_VERDICT_UNKNOWN;
}
