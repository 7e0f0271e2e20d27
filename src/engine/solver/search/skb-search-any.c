/* Runs the strategies in turn. Each gets its share of work, not of time, so that the answer is the
 * same on every run. */

#include "solver/search/skb-strategy-private.h"
#include "solver/tidy/skb-tidy-private.h"

/* Most levels are settled by the first strategy within this, before the others are even set up. */
#define HEAD_START 100000
#define TURN 20000

/* The first strategy solves a cramped level early or not at all, so at first that gets more. */
#define EARLY_WORK 100000000

typedef struct {
  int early;
  int late;
} Shares;

typedef struct {
  gpointer (*create)(const SkbStrategy *strategy);
  SkbTurn (*take_turn)(gpointer search);
  SkbSide side;
  Shares shares;
  Shares classic_shares;
} StrategyInfo;

/* The first is exhaustive, so every search comes to an end. */
static const StrategyInfo strategies[] = {
    {skb_greedy_new, skb_greedy_take_turn, SKB_FORWARD, {14, 8}, {7, 1}},
    {skb_greedy_new, skb_greedy_take_turn, SKB_BACKWARD, {6, 8}, {4, 5}},
    {skb_feature_search_new, skb_feature_search_take_turn, SKB_FORWARD, {1, 2}, {6, 9}},
    {skb_feature_search_new, skb_feature_search_take_turn, SKB_BACKWARD, {1, 2}, {4, 5}},
};

G_STATIC_ASSERT(G_N_ELEMENTS(strategies) == SKB_N_STRATEGIES);

struct SkbAnySearch {
  SkbStrategy strategy;
  SkbGraph graph;
  SkbDeadlocks deadlocks;
  SkbEndings backward;
  gpointer searches[SKB_N_STRATEGIES];
  gboolean is_out[SKB_N_STRATEGIES];
  guint64 due[SKB_N_STRATEGIES];
};

static int
choose(const SkbAnySearch *self)
{
  int next = -1;

  for (int i = 0; i < SKB_N_STRATEGIES; i++)
    if (!self->is_out[i] && (next < 0 || self->due[i] < self->due[next]))
      next = i;
  return next;
}

static gboolean
start(SkbAnySearch *self, int index)
{
  SkbStrategy *strategy = &self->strategy;
  gboolean looks_back = index > 0;

  if (looks_back && strategy->endings[SKB_BACKWARD] == NULL) {
    strategy->endings[SKB_BACKWARD] = &self->backward;
    if (!skb_endings_init_backward(&self->backward, strategy->puzzle))
      return FALSE;
    skb_graph_add_wins(strategy->graph, strategy->endings[SKB_FORWARD]);
  }
  strategy->side = strategies[index].side;
  strategy->mark = 1 << index;
  self->searches[index] = strategies[index].create(strategy);
  return self->searches[index] != NULL;
}

static int
get_share(const StrategyInfo *info, const SkbPuzzle *puzzle)
{
  Shares shares = puzzle->classic ? info->classic_shares : info->shares;
  return puzzle->budget->work < EARLY_WORK ? shares.early : shares.late;
}

static SkbTurn
take_turn(SkbAnySearch *self, int index)
{
  SkbBudget *budget = self->strategy.puzzle->budget;
  guint64 before = budget->work;
  SkbTurn turn = SKB_TURN_GOES_ON;

  if (self->searches[index] == NULL && !start(self, index))
    return SKB_TURN_GIVES_UP;
  while (turn == SKB_TURN_GOES_ON && budget->work < before + TURN &&
         !self->strategy.graph->is_joined && skb_budget_spend(budget, 16))
    turn = strategies[index].take_turn(self->searches[index]);
  self->due[index] +=
      (budget->work - before) / get_share(&strategies[index], self->strategy.puzzle);
  return turn;
}

SkbAnySearch *
skb_any_search_new(const SkbPuzzle *puzzle, const SkbEndings *endings)
{
  SkbAnySearch *self = skb_budget_new(puzzle->budget, SkbAnySearch, 1);
  guint only = puzzle->budget->solver->only_strategy;

  self->strategy = (SkbStrategy){puzzle, {endings}, &self->graph, &self->deadlocks};
  skb_graph_init(&self->graph, puzzle);
  skb_deadlocks_init(&self->deadlocks, puzzle, endings);
  for (int i = 0; i < SKB_N_STRATEGIES; i++) {
    self->is_out[i] = only != 0 && only != i + 1U;
    self->due[i] = i == 0 ? 0 : HEAD_START;
  }
  return self;
}

SkbTurn
skb_any_search_take_turn(SkbAnySearch *self)
{
  SkbBudget *budget = self->graph.puzzle->budget;
  int index = choose(self);

  if (self->graph.is_joined)
    return SKB_TURN_SOLVES;
  if (index < 0 || !skb_budget_spend(budget, 1))
    return SKB_TURN_GIVES_UP;

  SkbTurn turn = take_turn(self, index);
  if (turn == SKB_TURN_REFUTES && budget->stop == SKB_STOP_CAUSE_NONE)
    return SKB_TURN_REFUTES;
  self->is_out[index] = turn != SKB_TURN_GOES_ON;
  return self->graph.is_joined ? SKB_TURN_SOLVES : SKB_TURN_GOES_ON;
}

char *
skb_any_search_dup_moves(const SkbAnySearch *self)
{
  const SkbPuzzle *puzzle = self->graph.puzzle;
  SkbVector path = SKB_EMPTY_PATH;

  skb_graph_trace(&self->graph, &path);
  if (puzzle->budget->stop != SKB_STOP_CAUSE_NONE)
    return NULL;
  skb_path_tidy(&path, puzzle);
  return skb_path_to_lurd(&path, puzzle);
}
