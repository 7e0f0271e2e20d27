/* Feature-space search. Positions are filed by how much is packed and how freely the pusher walks.
 * A few advisors each name a trip, and the ways that take most advice are tried first. */

#include "solver/search/skb-feature-queue-private.h"
#include "solver/search/skb-features-private.h"
#include "solver/search/skb-novelty-private.h"
#include "solver/search/skb-packing-planner-private.h"

/* How often an advisor may name a trip that turns out to be lost, or known. */
#define MAX_TRIES 4

typedef struct {
  SkbStrategy is;
  SkbStyle style;
  guint64 work;         /* of this run */
  gboolean is_planning; /* the packing order is not settled yet */
  SkbUnpacker *unpacker;
  SkbPacking packing;
  SkbSurvey survey;
  SkbSpace space;
  SkbNovelty novelty;
  SkbState state;
  SkbBits *reach;
  SkbSpot *key;
} Search;

static void
start_run(Search *self, guint run)
{
  self->style = skb_style_for_run(run);
  self->work = 0;
  self->is_planning = TRUE;
  skb_space_empty(&self->space);
  skb_novelty_forget(&self->novelty);
  skb_graph_forget(self->is.graph, self->is.mark);
  skb_unpacker_start(self->unpacker, &self->style);
}

gpointer
skb_features_new(const SkbStrategy *strategy)
{
  const SkbPuzzle *puzzle = strategy->puzzle;

  if (strategy->graph->roots[SKB_BACKWARD].length == 0 || !skb_trips_are_affordable(puzzle))
    return NULL;

  Search *self = skb_budget_new(puzzle->budget, Search, 1);
  *self = (Search){
      .is = *strategy,
      .unpacker = skb_unpacker_new(strategy),
      .reach = skb_puzzle_new_bits(puzzle),
      .key = skb_puzzle_new_key(puzzle),
  };
  skb_state_init(&self->state, puzzle);
  skb_space_init(&self->space, puzzle->budget);
  skb_novelty_init(&self->novelty, puzzle->budget);
  skb_survey_init(&self->survey, strategy, &self->style, &self->packing);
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
rescues(const SkbFeatures *now, const SkbFeatures *then)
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
innovates(const SkbFeatures *now, const SkbFeatures *then)
{
  return then->is_novel;
}

static const Advisor advisors[] = {packs,          joins_regions, rescues,
                                   clears_passage, explores,      innovates};

static gboolean
is_lost(Search *self)
{
  return self->is.side == SKB_FORWARD &&
         skb_deadlocks_check_closely(self->is.deadlocks, &self->state, self->reach);
}

static gboolean
is_worth_advising(Search *self, int parent, SkbShift shift)
{
  SkbGraph *graph = self->is.graph;
  SkbState *state = &self->state;
  gboolean is_worth;

  skb_state_apply(state, self->is.side, shift);
  skb_state_pack(state, skb_state_find_reach(state, self->reach), self->key);

  int index = skb_table_find(&graph->table, self->key);
  if (index == SKB_NO_NODE) {
    is_worth = !is_lost(self);
  } else {
    const SkbNode *node = skb_graph_get(graph, index);
    is_worth = node->side != self->is.side || !(node->is_lost || (node->marks & self->is.mark));
  }
  skb_graph_load(graph, parent, state);
  return is_worth;
}

/* Only joining regions is worth undoing some of the packing. */
static SkbOption *
find_favourite(const SkbSurvey *survey, Advisor approves)
{
  SkbOption *best = NULL;

  for (guint i = 0; i < survey->options.length; i++) {
    SkbOption *option = &skb_vector_at(&survey->options, SkbOption, i);
    if (!option->is_refused && (best == NULL || option->rank < best->rank) &&
        (option->features.n_done >= survey->now.n_done || approves == joins_regions) &&
        approves(&survey->now, &option->features))
      best = option;
  }
  return best;
}

static void
consult(Search *self, Advisor advisor, int node)
{
  SkbBudget *budget = self->is.puzzle->budget;

  for (int i = 0; i < MAX_TRIES && skb_budget_spend(budget, self->survey.options.length); i++) {
    SkbOption *option = find_favourite(&self->survey, advisor);

    if (option == NULL || option->is_advised)
      return;
    option->is_advised = is_worth_advising(self, node, option->shift);
    option->is_refused = !option->is_advised;
    if (option->is_advised)
      return;
  }
}

/* The box that has just come to @arrival could have made its further trips at once. */
static void
mark_novel_trips(Search *self, int cell, int arrival)
{
  for (guint i = 0; i < self->survey.options.length; i++) {
    SkbOption *option = &skb_vector_at(&self->survey.options, SkbOption, i);
    SkbSpot from = self->state.anchors[option->shift.box];
    guint64 fact = (guint64)cell << 32 | (guint64)from << 16 | option->shift.to;

    option->features.is_novel = skb_novelty_note(&self->novelty, fact) && from != arrival;
  }
}

static void
expand(Search *self, int node, guint weight, int arrival)
{
  const SkbFeatures *now = &self->survey.now;
  const SkbBits *movable = NULL;

  skb_graph_load(self->is.graph, node, &self->state);
  if (self->is.side == SKB_FORWARD)
    movable = skb_corrals_find_urgent(&self->is.deadlocks->corrals, &self->state, self->reach);
  skb_survey_take(&self->survey, &self->state, self->reach, movable);

  int cell = skb_space_find_cell(&self->space,
                                 (SkbFaults){{self->packing.n_stages - now->n_done, now->n_regions,
                                              self->style.files_late ? now->n_late : 0}});
  mark_novel_trips(self, cell, arrival);
  for (gsize i = 0; i < G_N_ELEMENTS(advisors); i++)
    consult(self, advisors[i], node);
  for (guint i = 0; i < self->survey.options.length; i++) {
    const SkbOption *option = &skb_vector_at(&self->survey.options, SkbOption, i);
    if (!option->is_refused)
      skb_space_add(&self->space, cell,
                    (SkbCandidate){node, skb_style_weigh(&self->style, weight, option->is_advised),
                                   option->shift},
                    option->rank);
  }
}

static void
begin(Search *self)
{
  const SkbVector *roots = &self->is.graph->roots[self->is.side];

  self->is_planning = FALSE;
  skb_unpacker_finish(self->unpacker, &self->packing);
  for (guint i = 0; i < roots->length && skb_budget_spend(self->is.puzzle->budget, 1); i++) {
    skb_graph_load(self->is.graph, skb_vector_at(roots, int, i), &self->state);
    skb_state_find_reach(&self->state, self->reach);
    expand(self, skb_vector_at(roots, int, i), 0, SKB_ABSENT);
  }
}

static SkbTurn
advance(Search *self)
{
  SkbGraph *graph = self->is.graph;
  SkbCandidate candidate;

  if (self->is_planning) {
    if (!skb_unpacker_advance(self->unpacker) && skb_budget_spend(self->is.puzzle->budget, 1))
      begin(self);
    return SKB_TURN_GOES_ON;
  }
  if (!skb_space_take(&self->space, &candidate))
    return SKB_TURN_GIVES_UP;

  skb_graph_load(graph, candidate.parent, &self->state);
  skb_state_apply(&self->state, self->is.side, candidate.shift);
  int node = skb_graph_visit(graph, self->is.side, self->is.mark, candidate.parent, &self->state,
                             self->reach);
  if (node != SKB_NO_NODE && is_lost(self))
    skb_graph_get(graph, node)->is_lost = TRUE;
  if (node == SKB_NO_NODE || skb_graph_get(graph, node)->is_lost)
    skb_space_repeat(&self->space);
  else
    expand(self, node, candidate.weight, candidate.shift.to);
  return SKB_TURN_GOES_ON;
}

SkbTurn
skb_features_take_turn(gpointer search)
{
  Search *self = search;
  SkbBudget *budget = self->is.puzzle->budget;
  guint64 before = budget->work;
  SkbTurn turn = advance(self);

  self->work += budget->work - before;
  if (self->work > self->style.work)
    start_run(self, self->style.run + 1);
  return turn;
}
