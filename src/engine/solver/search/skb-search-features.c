/* Feature-space search. Positions are grouped by how much is packed and how freely the pusher
 * walks. Each advisor, a heuristic, picks one route from a position, and those are tried first. */

#include "solver/search/skb-feature-queue-private.h"
#include "solver/search/skb-features-private.h"
#include "solver/search/skb-novelty-private.h"
#include "solver/search/skb-packing-planner-private.h"

/* How often an advisor may name a route that turns out to be lost, or known. */
#define MAX_TRIES 4

typedef struct {
  SkbStrategy strategy;
  SkbRunSettings settings;
  guint64 work; /* since this run last made progress */
  int most_done;
  gboolean is_planning; /* the packing order is not settled yet */
  SkbPackingPlanner *planner;
  SkbPacking packing;
  SkbOptions options;
  SkbFeatureQueue queue;
  SkbNovelty novelty;
  SkbState state;
  SkbBits *reach;
  SkbSpot *key;
} Search;

static void
start_run(Search *self, guint run)
{
  self->settings = skb_run_settings_for_run(run);
  self->work = 0;
  self->most_done = 0;
  self->is_planning = TRUE;
  skb_feature_queue_empty(&self->queue);
  skb_novelty_forget(&self->novelty);
  skb_graph_forget(self->strategy.graph, self->strategy.mark);
  skb_packing_planner_start(self->planner, &self->settings);
}

gpointer
skb_feature_search_new(const SkbStrategy *strategy)
{
  const SkbPuzzle *puzzle = strategy->puzzle;

  if (strategy->graph->roots[SKB_BACKWARD].length == 0 || !skb_routes_are_affordable(puzzle))
    return NULL;

  Search *self = skb_budget_new(puzzle->budget, Search, 1);
  *self = (Search){
      .strategy = *strategy,
      .planner = skb_packing_planner_new(strategy),
      .reach = skb_puzzle_new_bits(puzzle),
      .key = skb_puzzle_new_key(puzzle),
  };
  skb_state_init(&self->state, puzzle);
  skb_feature_queue_init(&self->queue, puzzle->budget);
  skb_novelty_init(&self->novelty, puzzle->budget);
  skb_options_init(&self->options, strategy, &self->settings, &self->packing);
  start_run(self, 0);
  return self;
}

typedef gboolean (*Advisor)(const SkbFeatures *now, const SkbFeatures *then);

static gboolean
packs(const SkbFeatures *now, const SkbFeatures *then)
{
  return then->n_done > now->n_done;
}

static gboolean
joins_regions(const SkbFeatures *now, const SkbFeatures *then)
{
  return then->n_regions < now->n_regions;
}

static gboolean
frees_late_box(const SkbFeatures *now, const SkbFeatures *then)
{
  return then->n_late < now->n_late;
}

static gboolean
clears_passage(const SkbFeatures *now, const SkbFeatures *then)
{
  return then->tightness < now->tightness && then->n_regions <= now->n_regions;
}

static gboolean
explores(const SkbFeatures *now, const SkbFeatures *then)
{
  return then->opens;
}

static gboolean
is_novel(const SkbFeatures *now, const SkbFeatures *then)
{
  return then->is_novel;
}

static const Advisor advisors[] = {packs,          joins_regions, frees_late_box,
                                   clears_passage, explores,      is_novel};

static gboolean
is_lost(Search *self)
{
  return self->strategy.side == SKB_FORWARD &&
         skb_deadlocks_check_closely(self->strategy.deadlocks, &self->state, self->reach);
}

static gboolean
is_worth_advising(Search *self, int parent, SkbShift shift)
{
  SkbGraph *graph = self->strategy.graph;
  SkbState *state = &self->state;
  gboolean is_worth;

  skb_state_apply(state, self->strategy.side, shift);
  skb_state_pack(state, skb_state_find_reach(state, self->strategy.side, self->reach), self->key);

  int index = skb_table_find(&graph->table, self->key);
  if (index == SKB_NO_NODE) {
    is_worth = !is_lost(self);
  } else {
    const SkbNode *node = skb_graph_get(graph, index);
    is_worth = node->side != self->strategy.side ||
               !(node->is_lost || (node->marks & self->strategy.mark));
  }
  skb_graph_load(graph, parent, state);
  return is_worth;
}

/* An option that undoes some of the packing counts only for the advisor that joins regions. */
static SkbOption *
find_best_approved(const SkbOptions *options, Advisor approves)
{
  SkbOption *best = NULL;

  for (guint i = 0; i < options->list.length; i++) {
    SkbOption *option = &skb_vector_at(&options->list, SkbOption, i);
    if (!option->is_refused && (best == NULL || option->rank < best->rank) &&
        (option->features.n_done >= options->now.n_done || approves == joins_regions) &&
        approves(&options->now, &option->features))
      best = option;
  }
  return best;
}

static void
consult(Search *self, Advisor advisor, int node)
{
  SkbBudget *budget = self->strategy.puzzle->budget;

  for (int i = 0; i < MAX_TRIES && skb_budget_spend(budget, self->options.list.length); i++) {
    SkbOption *option = find_best_approved(&self->options, advisor);

    if (option == NULL || option->is_advised)
      return;
    option->is_advised = is_worth_advising(self, node, option->shift);
    option->is_refused = !option->is_advised;
    if (option->is_advised)
      return;
  }
}

/* No route of the box that just came to @arrival is novel: the parent had them all as well. */
static void
mark_novel_routes(Search *self, int cell, int arrival)
{
  for (guint i = 0; i < self->options.list.length; i++) {
    SkbOption *option = &skb_vector_at(&self->options.list, SkbOption, i);
    SkbSpot from = self->state.anchors[option->shift.box];
    guint64 item = (guint64)cell << 32 | (guint64)from << 16 | option->shift.to;

    option->features.is_novel = skb_novelty_note(&self->novelty, item) && from != arrival;
  }
}

static void
expand(Search *self, int node, guint weight, int arrival)
{
  const SkbFeatures *now = &self->options.now;
  const SkbBits *movable = NULL;

  skb_graph_load(self->strategy.graph, node, &self->state);
  if (self->strategy.side == SKB_FORWARD)
    movable =
        skb_corrals_find_urgent(&self->strategy.deadlocks->corrals, &self->state, self->reach);
  skb_options_list(&self->options, &self->state, self->reach, movable);
  if (now->n_done > self->most_done) {
    self->most_done = now->n_done;
    self->work = 0;
  }

  int cell = skb_feature_queue_find_cell(
      &self->queue, (SkbFeatureKey){{self->packing.n_stages - now->n_done, now->n_regions,
                                     self->settings.groups_by_late ? now->n_late : 0}});
  mark_novel_routes(self, cell, arrival);
  for (gsize i = 0; i < G_N_ELEMENTS(advisors); i++)
    consult(self, advisors[i], node);
  for (guint i = 0; i < self->options.list.length; i++) {
    const SkbOption *option = &skb_vector_at(&self->options.list, SkbOption, i);
    if (!option->is_refused)
      skb_feature_queue_add(
          &self->queue, cell,
          (SkbCandidate){node, skb_run_settings_weigh(&self->settings, weight, option->is_advised),
                         option->shift},
          option->rank);
  }
}

static void
begin(Search *self)
{
  const SkbVector *roots = &self->strategy.graph->roots[self->strategy.side];

  self->is_planning = FALSE;
  self->work = 0;
  skb_packing_planner_finish(self->planner, &self->packing);
  for (guint i = 0; i < roots->length && skb_budget_spend(self->strategy.puzzle->budget, 1); i++) {
    skb_graph_load(self->strategy.graph, skb_vector_at(roots, int, i), &self->state);
    skb_state_flood(&self->state, self->strategy.side, self->reach);
    expand(self, skb_vector_at(roots, int, i), 0, SKB_ABSENT);
  }
}

static SkbTurn
advance(Search *self)
{
  SkbGraph *graph = self->strategy.graph;
  SkbCandidate candidate;

  if (self->is_planning) {
    if (!skb_packing_planner_advance(self->planner) &&
        skb_budget_spend(self->strategy.puzzle->budget, 1))
      begin(self);
    return SKB_TURN_GOES_ON;
  }
  if (!skb_feature_queue_take(&self->queue, &candidate))
    return SKB_TURN_GIVES_UP;

  skb_graph_load(graph, candidate.parent, &self->state);
  skb_state_apply(&self->state, self->strategy.side, candidate.shift);
  int node = skb_graph_visit(graph, self->strategy.side, self->strategy.mark, candidate.parent,
                             &self->state, self->reach);
  if (node != SKB_NO_NODE && is_lost(self))
    skb_graph_get(graph, node)->is_lost = TRUE;
  if (node == SKB_NO_NODE || skb_graph_get(graph, node)->is_lost)
    skb_feature_queue_repeat(&self->queue);
  else
    expand(self, node, candidate.weight, candidate.shift.to);
  return SKB_TURN_GOES_ON;
}

SkbTurn
skb_feature_search_take_turn(gpointer search)
{
  Search *self = search;
  SkbBudget *budget = self->strategy.puzzle->budget;
  guint64 before = budget->work;
  SkbTurn turn = advance(self);

  self->work += budget->work - before;
  if (!self->is_planning && self->work > self->settings.patience)
    start_run(self, self->settings.run + 1);
  return turn;
}
