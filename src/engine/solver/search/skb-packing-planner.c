#include "solver/search/skb-packing-planner-private.h"

#include "solver/puzzle/skb-specials-private.h"
#include "solver/search/skb-feature-queue-private.h"

/* Planning has half of a run's patience. */
#define PLANNING_PART 2

/* In a candidate's `chain`: the box vanishes at the end of its route. */
#define VANISHES 1

typedef struct {
  int parent;
  SkbShift shift;
  int n_left;
  guint8 is_used[]; /* by exit */
} Node;

/* Where a box starts. */
typedef struct {
  SkbSpot anchor;
  int remoteness; /* from the targets */
} Exit;

struct SkbPackingPlanner {
  const SkbPuzzle *puzzle;
  SkbSide side;
  const SkbGraph *graph;
  SkbRunSettings settings;
  SkbState state;
  SkbRoutes routes;
  SkbTable table;
  SkbFeatureQueue queue;
  Exit *exits; /* kind by kind, like the boxes, and the remotest first */
  SkbBits *exit_spots;
  SkbBits *targets;
  SkbBits *reach;
  SkbBits *rest;
  SkbBits *region;
  SkbSpot *key;
  int best;
  guint64 work; /* since the best got better */
};

static Node *
node_at(const SkbPackingPlanner *self, int index)
{
  return skb_table_record(&self->table, index);
}

/* The last box to be packed should be one from far away, which is in nobody's way meanwhile. */
static int
find_exit_route(const SkbPackingPlanner *self, const Node *node, const SkbKind *kind, int *length)
{
  int remotest = -1;
  int found = -1;

  for (int i = kind->first_box; i < kind->first_box + kind->n_boxes; i++) {
    if (node->is_used[i])
      continue;
    remotest = MAX(remotest, self->exits[i].remoteness);
    if (self->settings.planning == SKB_PLANNING_FAR_EXITS &&
        2 * self->exits[i].remoteness < remotest)
      break;
    for (int t = self->routes.latest[self->exits[i].anchor]; t >= 0;
         t = skb_routes_get(&self->routes, t)->same_anchor) {
      found = found < 0 ? t : found;
      *length = MIN(*length, skb_routes_get(&self->routes, t)->length);
    }
  }
  return found;
}

/* The routes that count as advised. If a box can exit, no other route does. */
typedef enum {
  AIM_EXIT,
  AIM_JOIN_REGIONS,
  AIM_LEAVE_TARGET,
  N_AIMS,
} Aim;

typedef struct {
  int node;
  guint weight;
  int cell;
  int n_regions;
  SkbShift advice[N_AIMS];
  guint64 ranks[N_AIMS];
} Expansion;

static void
offer(SkbPackingPlanner *self, Expansion *expansion, SkbShift shift, guint64 rank, guint aims)
{
  skb_feature_queue_add(
      &self->queue, expansion->cell,
      (SkbCandidate){expansion->node,
                     skb_run_settings_weigh(&self->settings, expansion->weight, FALSE), shift},
      rank);
  /* The other boxes may yet need the way that this one keeps open. */
  if (skb_puzzle_is_support(self->puzzle, self->state.anchors[shift.box]))
    return;
  for (Aim aim = 0; aim < N_AIMS; aim++) {
    if ((aims >> aim & 1) && rank < expansion->ranks[aim]) {
      expansion->advice[aim] = shift;
      expansion->ranks[aim] = rank;
    }
  }
}

static guint64
rank_of(gboolean stays, int n_regions, int hindrance, int length)
{
  return skb_rank_append(skb_rank_append(skb_rank_append(stays, 8, n_regions), 2, hindrance), 12,
                         length);
}

static void
offer_routes(SkbPackingPlanner *self, Expansion *expansion, int box)
{
  int n_routes = skb_routes_find(&self->routes, &self->state, self->side, box);
  int from = self->state.anchors[box];
  int on_target = skb_bits_has(self->targets, from);
  int length = G_MAXINT;

  if (n_routes == 0)
    return;

  int n_elsewhere = expansion->n_regions - skb_routes_get(&self->routes, 0)->n_regions;
  int exit =
      find_exit_route(self, node_at(self, expansion->node), self->puzzle->kind_of[box], &length);
  if (exit >= 0) {
    const SkbBoxRoute *route = skb_routes_get(&self->routes, exit);
    offer(self, expansion, (SkbShift){box, route->anchor, route->pusher, VANISHES},
          rank_of(FALSE, n_elsewhere + 1, on_target,
                  skb_run_settings_add_noise(&self->settings, length, from, 0)),
          1 << AIM_EXIT);
    return;
  }
  for (int i = 1; i < n_routes; i++) {
    const SkbBoxRoute *route = skb_routes_get(&self->routes, i);
    int gain = on_target - skb_bits_has(self->targets, route->anchor);
    int n_regions = n_elsewhere + route->n_regions;

    offer(self, expansion, (SkbShift){box, route->anchor, route->pusher},
          rank_of(TRUE, n_regions, 1 - gain,
                  skb_run_settings_add_noise(&self->settings, route->length, from, route->anchor)),
          (n_regions < expansion->n_regions) << AIM_JOIN_REGIONS | (gain > 0) << AIM_LEAVE_TARGET);
  }
}

/* The node must be the latest to be visited. */
static void
expand(SkbPackingPlanner *self, int index, guint weight)
{
  const SkbPuzzle *puzzle = self->puzzle;
  SkbState *state = &self->state;
  Expansion expansion = {index, weight, .ranks = {G_MAXUINT64, G_MAXUINT64, G_MAXUINT64}};
  int n_packed = 0;

  skb_state_load(state, skb_table_key(&self->table, index));
  for (int box = 0; box < puzzle->n_boxes; box++)
    n_packed += skb_bits_has(self->targets, state->anchors[box]);
  expansion.n_regions = skb_state_count_regions(state, self->reach, self->rest, self->region);
  expansion.cell = skb_feature_queue_find_cell(
      &self->queue, (SkbFeatureKey){{node_at(self, index)->n_left, n_packed}});
  for (int box = 0; box < puzzle->n_boxes && skb_budget_spend(puzzle->budget, 1); box++)
    if (state->anchors[box] != SKB_ABSENT &&
        (skb_bits_has(self->exit_spots, state->anchors[box]) ||
         skb_routes_may_start(state, self->side, box, self->reach)))
      offer_routes(self, &expansion, box);

  Aim end = expansion.ranks[AIM_EXIT] != G_MAXUINT64 ? AIM_EXIT + 1 : N_AIMS;
  for (Aim aim = 0; aim < end; aim++)
    if (expansion.ranks[aim] != G_MAXUINT64)
      skb_feature_queue_add(&self->queue, expansion.cell,
                            (SkbCandidate){index,
                                           skb_run_settings_weigh(&self->settings, weight, TRUE),
                                           expansion.advice[aim]},
                            expansion.ranks[aim]);
}

/* Records the state's position, and returns its node if that is new. */
static int
visit(SkbPackingPlanner *self)
{
  gboolean is_new;

  skb_state_pack(&self->state, skb_state_find_reach(&self->state, self->side, self->reach),
                 self->key);
  int index = skb_table_add(&self->table, self->key, &is_new);
  return is_new ? index : SKB_NO_NODE;
}

static int
compare_exits(const void *a, const void *b)
{
  const Exit *first = a;
  const Exit *second = b;

  return first->remoteness != second->remoteness ? second->remoteness - first->remoteness
                                                 : first->anchor - second->anchor;
}

static void
find_exits(SkbPackingPlanner *self, const SkbSpot *anchors, const SkbEndings *endings)
{
  const SkbPuzzle *puzzle = self->puzzle;

  for (int box = 0; box < puzzle->n_boxes; box++) {
    self->exits[box] = (Exit){anchors[box], SKB_FAR};
    skb_bits_add(self->exit_spots, anchors[box]);
  }
  for (const SkbSlot *slot = endings->slots; slot < endings->slots + endings->n_slots; slot++) {
    Exit *exits = self->exits + slot->kind->first_box;
    skb_bits_add(self->targets, slot->anchor);
    for (int i = 0; i < slot->kind->n_boxes && skb_budget_spend(puzzle->budget, 1); i++)
      exits[i].remoteness = MIN(exits[i].remoteness, slot->distances[exits[i].anchor]);
  }
  for (const SkbKind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->n_kinds; kind++)
    qsort(self->exits + kind->first_box, kind->n_boxes, sizeof(Exit), compare_exits);
}

SkbPackingPlanner *
skb_packing_planner_new(const SkbStrategy *strategy)
{
  const SkbPuzzle *puzzle = strategy->puzzle;
  const SkbGraph *graph = strategy->graph;
  SkbPackingPlanner *self = skb_budget_new(puzzle->budget, SkbPackingPlanner, 1);

  *self = (SkbPackingPlanner){
      .puzzle = puzzle,
      .side = !strategy->side,
      .graph = graph,
      .exits = skb_budget_new(puzzle->budget, Exit, puzzle->n_boxes),
      .exit_spots = skb_puzzle_new_bits(puzzle),
      .targets = skb_puzzle_new_bits(puzzle),
      .reach = skb_puzzle_new_bits(puzzle),
      .rest = skb_puzzle_new_bits(puzzle),
      .region = skb_puzzle_new_bits(puzzle),
      .key = skb_puzzle_new_key(puzzle),
  };
  skb_state_init(&self->state, puzzle);
  skb_routes_init(&self->routes, puzzle);
  skb_feature_queue_init(&self->queue, puzzle->budget);
  skb_table_init(&self->table, puzzle->budget, sizeof(SkbSpot) * puzzle->key_length,
                 sizeof(Node) + puzzle->n_boxes);
  find_exits(self,
             skb_table_key(&graph->table, skb_vector_at(&graph->roots[strategy->side], int, 0)),
             strategy->endings[strategy->side]);

  /* Only a plate on a target depends on the order. Another is left to the search. */
  SkbBits *held = skb_puzzle_new_bits(puzzle);
  skb_bits_subtract(held, puzzle->inside, self->targets, puzzle->n_words);
  self->state.held = held;
  return self;
}

void
skb_packing_planner_start(SkbPackingPlanner *self, const SkbRunSettings *settings)
{
  const SkbPuzzle *puzzle = self->puzzle;
  const SkbGraph *graph = self->graph;
  const SkbVector *roots = &graph->roots[self->side];

  self->settings = *settings;
  self->best = 0;
  self->work = 0;
  skb_table_empty(&self->table);
  for (guint i = 0; i < roots->length && skb_budget_spend(puzzle->budget, 1); i++) {
    skb_graph_load(graph, skb_vector_at(roots, int, i), &self->state);
    int index = visit(self);
    if (index != SKB_NO_NODE) {
      *node_at(self, index) = (Node){.parent = SKB_NO_NODE, .n_left = puzzle->n_boxes};
      expand(self, index, 0);
    }
  }
}

static void
follow(SkbPackingPlanner *self, SkbCandidate candidate)
{
  SkbState *state = &self->state;
  SkbShift shift = candidate.shift;
  const SkbKind *kind = self->puzzle->kind_of[shift.box];

  skb_state_load(state, skb_table_key(&self->table, candidate.parent));
  skb_state_remove(state, shift.box);
  if (shift.chain != VANISHES)
    skb_state_drop(state, shift.box, shift.to);
  state->pusher = shift.pusher;

  int index = visit(self);
  if (index == SKB_NO_NODE) {
    skb_feature_queue_repeat(&self->queue);
    return;
  }

  Node *node = node_at(self, index);
  memcpy(node, node_at(self, candidate.parent), sizeof(Node) + self->puzzle->n_boxes);
  node->parent = candidate.parent;
  node->shift = shift;
  node->n_left -= shift.chain == VANISHES;
  gboolean uses_up =
      shift.chain == VANISHES && (self->settings.planning != SKB_PLANNING_SHARED_EXITS ||
                                  skb_bits_has(self->targets, shift.to));
  for (int i = kind->first_box; i < kind->first_box + kind->n_boxes; i++)
    node->is_used[i] |= uses_up && self->exits[i].anchor == shift.to;
  if (node->n_left < node_at(self, self->best)->n_left) {
    self->best = index;
    self->work = 0;
  }
  expand(self, index, candidate.weight);
}

gboolean
skb_packing_planner_advance(SkbPackingPlanner *self)
{
  guint64 before = self->puzzle->budget->work;
  SkbCandidate candidate;

  if (self->settings.planning == SKB_PLANNING_NONE ||
      !skb_feature_queue_take(&self->queue, &candidate))
    return FALSE;
  follow(self, candidate);
  self->work += self->puzzle->budget->work - before;
  return self->work < self->settings.patience / PLANNING_PART &&
         node_at(self, self->best)->n_left > 0;
}

/* Notes the places from which a box can serve the stage. */
static void
note_last_stages(SkbPackingPlanner *self, SkbPacking *packing, int stage, int n_routes)
{
  for (int i = 0; i < n_routes; i++)
    *skb_packing_last_stage(packing, packing->stages[stage].kind,
                            skb_routes_get(&self->routes, i)->anchor) = stage + 1;
}

/* Notes the cells that the box and the pusher cross on the stage's route. */
static void
note_track(SkbPackingPlanner *self, SkbShift shift, int stage, int *busy_until)
{
  const SkbTiles *tiles = &self->puzzle->kind_of[shift.box]->tiles;

  for (int i = skb_routes_look_up(&self->routes, shift.to, shift.pusher); i >= 0;
       i = skb_routes_get(&self->routes, i)->previous) {
    const SkbBoxRoute *route = skb_routes_get(&self->routes, i);

    for (int j = 0; j < tiles->length; j++)
      busy_until[route->anchor + tiles->offsets[j]] = stage + 1;
    if (i > 0)
      busy_until[self->side == SKB_FORWARD ? route->push.from : route->pusher] = stage + 1;
  }
}

/* Makes the stage that @node undoes. */
static void
add_stage(SkbPackingPlanner *self, SkbPacking *packing, const Node *node, int index,
          int *busy_until)
{
  SkbShift shift = node->shift;
  SkbStage *stage = &packing->stages[index];

  skb_state_load(&self->state, skb_table_key(&self->table, node->parent));
  *stage = (SkbStage){self->puzzle->kind_of[shift.box], shift.to, self->state.anchors[shift.box]};

  int n_routes = skb_routes_find(&self->routes, &self->state, self->side, shift.box);
  if (shift.chain == VANISHES) {
    stage->from = SKB_ABSENT;
    stage->earliest = 1 + busy_until[stage->to];
    note_last_stages(self, packing, index, n_routes);
  }
  note_track(self, shift, index, busy_until);
}

void
skb_packing_planner_finish(SkbPackingPlanner *self, SkbPacking *packing)
{
  const SkbPuzzle *puzzle = self->puzzle;
  const SkbSpot *anchors = skb_table_key(&self->table, self->best);
  const Node *best = node_at(self, self->best);
  int *busy_until = skb_budget_new(puzzle->budget, int, puzzle->n_cells); /* by spot, in stages */
  int length = best->n_left;

  for (const Node *node = best; node->parent != SKB_NO_NODE; node = node_at(self, node->parent))
    length++;
  skb_packing_reset(packing, puzzle, length);
  for (int box = 0; box < puzzle->n_boxes; box++)
    if (anchors[box] != SKB_ABSENT)
      packing->stages[packing->n_unordered++] =
          (SkbStage){puzzle->kind_of[box], SKB_ABSENT, anchors[box]};

  length = packing->n_unordered;
  for (const Node *node = best; node->parent != SKB_NO_NODE; node = node_at(self, node->parent))
    add_stage(self, packing, node, length++, busy_until);
  skb_budget_release(puzzle->budget, busy_until);
  packing->allows_ahead = self->settings.packs_ahead;
  for (int i = 0; i < length; i++)
    skb_bits_add(packing->spots, packing->stages[i].to);
  skb_feature_queue_empty(&self->queue);
}
