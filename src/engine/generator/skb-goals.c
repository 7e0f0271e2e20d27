/* One search from the start prices every choice of goals at once, and one more for each need tells
 * which of them can be reached without it. The searches are cut off by work, so their choice is a
 * guess until it is proved. */

#include "generator/skb-goals-private.h"

#include "analysis/skb-mechanic-private.h"
#include "analysis/skb-push-graph-private.h"

#define MIN_POSITIONS 1500
#define POSITIONS_PER_PUSH_SQUARED 20
#define MAX_POSITIONS 100000
#define MAX_WORK 300000000

/* The first node with the boxes on some set of cells. */
typedef struct {
  int node;
  gboolean is_spoiled; /* it can be reached without using some needed mechanic */
} Ending;

typedef struct {
  const SkbOrder *order;
  SkbLevel *draft;
  SkbBudget *budget;
  SkbPiece spare; /* boxes with this glyph get no goals */
  int max_positions;
  SkbTable endings; /* by a hash of the cells */
} Chooser;

/* Hashes the cells of the loaded layout that would become goals, or makes them so. Returns 0 if
 * there is none, or if a kept goal is bare. */
static guint64
visit_goal_cells(const Chooser *self, const SkbPlayfield *field, gboolean sets_goals)
{
  const CorePosition *position = &field->position;
  guint64 hash = position->n_goals;

  if (position->n_covered < position->n_goals)
    return 0;
  for (guint box = 1; box < position->n_pieces; box++) {
    if (position->pieces[box].has_fallen || position->pieces[box].glyph == self->spare)
      continue;
    CORE_FOR_EACH_TILE (tile, position, box) {
      SkbPoint cell = skb_point_add(field->origin, position->tiles[tile].cell);
      if (!skb_order_is_free(self->order, cell) ||
          skb_level_cell(self->draft, cell.x, cell.y)->goal == SKB_GOAL_EXIT)
        continue;
      hash += skb_hash_number((guint64)cell.y * SKB_MAX_SIDE + cell.x + 1);
      if (sets_goals)
        skb_level_cell(self->draft, cell.x, cell.y)->goal = SKB_GOAL_PLAIN;
    }
  }
  return hash;
}

static void
list_endings(Chooser *self, const SkbPushGraph *graph)
{
  for (int node = 0; node < skb_push_graph_count(graph); node++) {
    gboolean is_new = FALSE;

    skb_push_graph_load(graph, node);
    guint64 hash = visit_goal_cells(self, graph->field, FALSE);
    int ending = hash != 0 ? skb_table_add(&self->endings, &hash, &is_new) : SKB_NO_NODE;
    if (ending != SKB_NO_NODE && is_new)
      *(Ending *)skb_table_record(&self->endings, ending) = (Ending){node};
  }
}

static void
spoil_endings(Chooser *self, const SkbRestrictions *ban)
{
  g_auto(SkbPlayfield) field = {0};
  SkbPushGraph graph;

  if (!skb_playfield_init(&field, self->draft, ban, self->budget))
    return;
  skb_push_graph_init(&graph, &field, NULL);
  skb_push_graph_explore(&graph, G_MAXUINT, 2 * self->max_positions, MAX_WORK);
  for (int node = 0; node < skb_push_graph_count(&graph); node++) {
    skb_push_graph_load(&graph, node);
    guint64 hash = visit_goal_cells(self, &field, FALSE);
    int ending = skb_table_find(&self->endings, &hash);
    if (ending != SKB_NO_NODE)
      ((Ending *)skb_table_record(&self->endings, ending))->is_spoiled = TRUE;
  }
}

/* How far the boxes end from where they start, as the crow flies. Returns -1 if one stays that
 * is not kept. */
static int
measure_shift(const Chooser *self, const SkbPushGraph *graph, int node)
{
  const SkbPlayfield *field = graph->field;
  const SkbSpot *start = skb_table_key(&graph->table, 0);
  const SkbSpot *end = skb_table_key(&graph->table, node);
  int shift = 0;

  for (int box = 0; box < field->n_boxes; box++) {
    if (end[box] == start[box] &&
        skb_order_is_free(self->order, skb_playfield_level_point(field, start[box])))
      return -1;
    if (end[box] != SKB_ABSENT) {
      SkbPoint way = skb_point_subtract(field->points[end[box]], field->points[start[box]]);
      shift += ABS(way.x) + ABS(way.y);
    }
  }
  return shift;
}

/* Rewards pushes that start something new, and goals that lie nearer than their pushes suggest.
 * Returns 0 for an ending that will not do. */
static int
score_ending(const Chooser *self, const SkbPushGraph *graph, const Ending *ending)
{
  const SkbPushNode *last = skb_push_graph_node(graph, ending->node);
  int n_pushes = (int)last->depth;
  int n_hauls = 0; /* pushes that merely go on with the one before */

  if (ending->is_spoiled || last->depth < self->order->min_pushes)
    return 0;
  for (const SkbPushNode *node = last; node->depth > 1;) {
    const SkbPushNode *parent = skb_push_graph_node(graph, node->parent);
    n_hauls += node->by.walk == 0 && node->by.direction == parent->by.direction;
    node = parent;
  }

  int shift = measure_shift(self, graph, ending->node);
  if (shift < 0 || (n_pushes > 4 && 5 * n_hauls > 2 * n_pushes))
    return 0;
  return MAX(1, 100 + 2 * n_pushes - 3 * n_hauls - shift);
}

/* Returns its node, or SKB_NO_NODE. */
static int
find_best_ending(const Chooser *self, const SkbPushGraph *graph)
{
  int best = SKB_NO_NODE;
  int best_score = 0;

  for (int i = 0; i < (int)self->endings.nodes.length; i++) {
    const Ending *ending = skb_table_record(&self->endings, i);
    int score = score_ending(self, graph, ending);
    if (score > best_score) {
      best = ending->node;
      best_score = score;
    }
  }
  return best;
}

gboolean
skb_goals_choose(SkbLevel *draft, const SkbOrder *order, GRand *random, GCancellable *cancellable)
{
  static const SkbRestrictions none = {0};
  static const SkbPiece spares[] = {SKB_PIECE_CRATE, 'B', 0, 0, 0, 0};
  g_autoptr(SkbSolver) limits = skb_solver_new();
  g_auto(SkbBudget) budget = {0};
  g_auto(SkbPlayfield) field = {0};
  double n_pushes = order->min_pushes;
  Chooser chooser = {
      .order = order,
      .draft = draft,
      .budget = &budget,
      .spare = spares[g_rand_int_range(random, 0, G_N_ELEMENTS(spares))],
      .max_positions =
          (int)MIN(MIN_POSITIONS + POSITIONS_PER_PUSH_SQUARED * n_pushes * n_pushes, MAX_POSITIONS),
  };
  SkbPushGraph graph;

  skb_solver_set_time_limit(limits, 0);
  skb_budget_init(&budget, limits, cancellable);
  if (!skb_playfield_init(&field, draft, &none, &budget))
    return FALSE;
  skb_push_graph_init(&graph, &field, NULL);
  skb_push_graph_explore(&graph, order->max_pushes, chooser.max_positions, MAX_WORK);
  skb_table_init(&chooser.endings, &budget, sizeof(guint64), sizeof(Ending));
  list_endings(&chooser, &graph);

  int best = find_best_ending(&chooser, &graph);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS && best != SKB_NO_NODE; mechanic++) {
    if (order->needs & 1U << mechanic) {
      spoil_endings(&chooser, &skb_mechanics[mechanic].ban);
      best = find_best_ending(&chooser, &graph);
    }
  }
  if (best == SKB_NO_NODE)
    return FALSE;
  skb_push_graph_load(&graph, best);
  visit_goal_cells(&chooser, &field, TRUE);
  return TRUE;
}
