/* One search from the start prices every choice of goals at once, and one more for each pin tells
 * which of them can be reached without it. The searches are cut off by work, so their choice is a
 * guess until it is proved. */

#include "generator/skb-goals-private.h"

#include "analysis/skb-mechanic-private.h"
#include "analysis/skb-push-graph-private.h"
#include "generator/skb-taste-private.h"

#include <math.h>

#define MIN_POSITIONS 600
#define POSITIONS_PER_PUSH_SQUARED 20
#define MAX_POSITIONS 100000
#define MAX_WORK 300000000
#define MAX_BYTES (256 << 20)

/* The first node with the boxes on some set of cells. */
typedef struct {
  int node;
  float score;
  guint8 n_unmet;
  guint8 has_lost; /* to the search that is going on */
} Ending;

typedef struct {
  const SkbOrder *order;
  const SkbLevel *draft;
  SkbFancy fancy;
  SkbBudget *budget;
  int max_positions;
  SkbTable endings; /* by a hash of the goals */
} Chooser;

/* Lists what would become goals in the loaded layout. Each box gets one under each of its tiles, with
 * its letter, so that the ending is plain to see. */
typedef struct {
  guint64 hash; /* 0 without any goal */
  int n_unclean;
} Goals;

static Goals
visit_goals(const Chooser *self, const SkbPlayfield *field, SkbLevel *painted)
{
  const CorePosition *position = &field->position;
  Goals goals = {position->n_goals};
  gboolean has_plain = FALSE, has_lost_letter = FALSE;

  for (guint box = 1; box < position->n_pieces; box++) {
    SkbPiece glyph = position->pieces[box].glyph;
    SkbGoal goal = glyph == SKB_PIECE_CRATE ? SKB_GOAL_PLAIN : glyph;

    has_lost_letter |= position->pieces[box].has_fallen && glyph != SKB_PIECE_CRATE;
    if (position->pieces[box].has_fallen || (glyph == SKB_PIECE_CRATE && self->fancy.spares_crates))
      continue;
    has_plain |= goal == SKB_GOAL_PLAIN;
    CORE_FOR_EACH_TILE (tile, position, box) {
      SkbPoint at = skb_point_add(field->puzzle.origin, position->tiles[tile].cell);
      const SkbCell *cell = skb_level_cell(self->draft, at.x, at.y);

      if (!skb_order_is_free(self->order, at) || cell->goal == SKB_GOAL_EXIT) {
        goals.n_unclean += !core_goal_is_for_box(cell->goal);
        continue;
      }
      goals.n_unclean += cell->terrain != SKB_TERRAIN_FLOOR || cell->piece != SKB_PIECE_NONE;
      goals.hash += skb_hash_number(((guint64)at.y * SKB_MAX_SIDE + at.x) << 8 | goal);
      if (painted != NULL)
        skb_level_cell(painted, at.x, at.y)->goal = goal;
    }
  }
  /* The player could not tell that the plain goal is not for the box that is to fall. */
  goals.n_unclean += has_plain && has_lost_letter;
  return goals;
}

/* How far the boxes of @node lie from where they do at @end, as the crow flies. */
static int
measure_distance(const SkbPushGraph *graph, int node, int end)
{
  const SkbPlayfield *field = graph->field;
  const SkbSpot *here = skb_table_key(&graph->table, node);
  const SkbSpot *there = skb_table_key(&graph->table, end);
  int sum = 0;

  for (const SkbKind *kind = field->puzzle.kinds;
       kind < field->puzzle.kinds + field->puzzle.n_kinds; kind++) {
    int last = kind->first_box + kind->n_boxes;

    for (int goal = kind->first_box; goal < last && there[goal] != SKB_ABSENT; goal++) {
      int nearest = G_MAXINT;

      for (int box = kind->first_box; box < last && here[box] != SKB_ABSENT; box++) {
        SkbPoint way = skb_point_subtract(field->points[there[goal]], field->points[here[box]]);
        nearest = MIN(nearest, ABS(way.x) + ABS(way.y));
      }
      sum += nearest;
    }
  }
  return sum;
}

/* The boxes that the push into @node shifts, with a bit for each. */
static guint
list_shifted(const SkbPushGraph *graph, int node)
{
  const SkbSpot *after = skb_table_key(&graph->table, node);
  const SkbSpot *before = skb_table_key(&graph->table, skb_push_graph_node(graph, node)->parent);
  guint boxes = 0;

  for (int box = 0; box < graph->field->puzzle.n_boxes; box++)
    boxes |= (guint)(after[box] != before[box]) << box % 32;
  return boxes;
}

static SkbWay
trace_way(const SkbPushGraph *graph, int end)
{
  SkbWay way = {.n_pushes = (int)skb_push_graph_node(graph, end)->depth};
  guint shifted_next = 0;
  guint shifted_ever = 0;
  guint busy = 0; /* the boxes that are come back to, or pushed round a corner */
  SkbDirection direction_next = 0;
  int distance = 0;

  for (int node = end; node != 0;) {
    const SkbPushNode *push = skb_push_graph_node(graph, node);
    const SkbPushNode *parent = skb_push_graph_node(graph, push->parent);
    int distance_before = measure_distance(graph, push->parent, end);
    guint shifted = list_shifted(graph, node);

    way.n_walks += (int)push->by.walk;
    way.n_hauls +=
        push->parent != 0 && push->by.walk == 0 && push->by.direction == parent->by.direction;
    way.n_away += distance > distance_before;
    way.n_changes += shifted_next != 0 && shifted != shifted_next;
    way.n_leaps += measure_distance(graph, push->parent, node) > __builtin_popcount(shifted);
    busy |= shifted & shifted_ever & (push->by.direction == direction_next ? ~shifted_next : ~0U);
    direction_next = push->by.direction;
    shifted_next = shifted;
    shifted_ever |= shifted;
    distance = distance_before;
    node = push->parent;
  }
  for (int box = 0; box < MIN(graph->field->puzzle.n_boxes, 32); box++)
    way.n_fillers += (shifted_ever & ~busy) >> box & 1 &&
                     ((const SkbSpot *)skb_table_key(&graph->table, end))[box] != SKB_ABSENT;
  way.n_unmoved = MIN(graph->field->puzzle.n_boxes, 32) - __builtin_popcount(shifted_ever);
  return way;
}

/* By node: in how many orders its pushes can be made. */
static float *
count_orders(const SkbPushGraph *graph)
{
  float *n_orders = g_new0(float, skb_push_graph_count(graph));

  n_orders[0] = 1;
  for (int node = 0; node < graph->n_expanded; node++) {
    SKB_FOR_EACH_EDGE (index, graph, node) {
      int to = skb_push_graph_edge(graph, index)->to;

      if (skb_push_graph_node(graph, to)->depth > skb_push_graph_node(graph, node)->depth)
        n_orders[to] += n_orders[node];
    }
  }
  return n_orders;
}

/* Whether the boxes can lie as at @node sooner, but with the pusher shut off from the exit. */
static gboolean
has_false_ending(const SkbPushGraph *graph, int node)
{
  gsize size = graph->field->layout_length * sizeof(SkbSpot);

  for (int other = 0; other < node; other++)
    if (memcmp(skb_table_key(&graph->table, other), skb_table_key(&graph->table, node), size) == 0)
      return skb_push_graph_node(graph, other)->depth < skb_push_graph_node(graph, node)->depth;
  return FALSE;
}

static void
list_endings(Chooser *self, const SkbPushGraph *graph, double board_score, double bar)
{
  g_autofree float *n_orders = count_orders(graph);

  for (int node = 1; node < skb_push_graph_count(graph); node++) {
    gboolean is_new = FALSE;

    if (!skb_push_graph_node(graph, node)->meets_goals)
      continue;
    skb_push_graph_load(graph, node);

    Goals goals = visit_goals(self, graph->field, NULL);
    int index = goals.hash != 0 ? skb_table_add(&self->endings, &goals.hash, &is_new) : SKB_NO_NODE;
    if (index == SKB_NO_NODE || !is_new)
      continue;

    SkbWay way = trace_way(graph, node);
    int n_lacking = MAX((int)self->order->min_pushes - way.n_pushes, 0);
    way.n_orders = n_orders[node];

    double score = board_score + skb_taste_score_way(&way, self->order, self->fancy.ambition) -
                   (goals.n_unclean > 0) * SKB_COST_OF_FLAW - 2 * goals.n_unclean -
                   (n_lacking > 0) * SKB_COST_OF_UNMET - 3.0 * n_lacking;
    if (self->order->has_exit && score >= bar && !has_false_ending(graph, node))
      score -= SKB_COST_OF_FLAW;
    *(Ending *)skb_table_record(&self->endings, index) =
        (Ending){node, (float)score, n_lacking > 0};
  }
}

static Ending *
get_ending(const Chooser *self, guint index)
{
  return skb_table_record(&self->endings, (int)index);
}

/* Lowers the score of each ending that can be reached without the pin. */
static void
spoil_endings(Chooser *self, const char *word, gboolean is_demanded)
{
  g_auto(SkbPlayfield) field = {0};
  SkbPushGraph graph;
  SkbPin pin;
  SkbMechanic mechanic;
  /* A mechanic's own ban is quicker, since it leaves most walks alone. */
  SkbRestrictions ban = skb_mechanic_find(word, &mechanic) ? skb_mechanics[mechanic].ban
                                                           : (SkbRestrictions){.breaks = &pin};

  ban.tells_letters_apart = TRUE;
  if (!skb_pin_parse(&pin, word) || !skb_playfield_init(&field, self->draft, &ban, self->budget))
    return;
  for (guint i = 0; i < self->endings.nodes.length; i++)
    get_ending(self, i)->has_lost = FALSE;
  skb_push_graph_init(&graph, &field, NULL);
  skb_push_graph_explore(&graph, G_MAXUINT, 2 * self->max_positions, MAX_WORK);
  for (int node = 0; node < skb_push_graph_count(&graph); node++) {
    skb_push_graph_load(&graph, node);

    guint64 hash = visit_goals(self, &field, NULL).hash;
    int index = skb_table_find(&self->endings, &hash);
    if (index == SKB_NO_NODE || !skb_push_graph_node(&graph, node)->meets_goals ||
        get_ending(self, index)->has_lost)
      continue;

    Ending *ending = get_ending(self, index);
    ending->has_lost = TRUE;
    ending->n_unmet += is_demanded;
    ending->score -= (float)(is_demanded ? SKB_COST_OF_UNMET : SKB_COST_OF_FLAW);
  }
}

/* Returns NULL if none reaches the bar. */
static const Ending *
find_best_ending(const Chooser *self, double bar)
{
  const Ending *best = NULL;

  for (guint i = 0; i < self->endings.nodes.length; i++) {
    const Ending *ending = get_ending(self, i);

    if (ending->score >= bar && (best == NULL || ending->score > best->score))
      best = ending;
  }
  return best;
}

static gboolean
has_letter(const SkbPlayfield *field)
{
  for (guint box = 1; box < field->position.n_pieces; box++)
    if (field->position.pieces[box].glyph != SKB_PIECE_CRATE)
      return TRUE;
  return FALSE;
}

SkbGuess
skb_goals_choose(const SkbLevel *draft, const SkbOrder *order, SkbFancy fancy, double bar,
                 GCancellable *cancellable)
{
  static const SkbRestrictions by_letter = {.tells_letters_apart = TRUE};
  static const SkbSolver limits = {.memory_limit = MAX_BYTES};
  g_auto(SkbBudget) budget = {0};
  g_auto(SkbPlayfield) field = {0};
  double n_pushes = MAX(order->min_pushes, 5 * fancy.ambition);
  Chooser chooser = {
      .order = order,
      .draft = draft,
      .fancy = fancy,
      .budget = &budget,
      .max_positions =
          (int)MIN(MIN_POSITIONS + POSITIONS_PER_PUSH_SQUARED * n_pushes * n_pushes, MAX_POSITIONS),
  };
  SkbPushGraph graph;

  skb_budget_init(&budget, &limits, cancellable);
  if (!skb_playfield_init(&field, draft, &by_letter, &budget))
    return (SkbGuess){0};
  chooser.fancy.spares_crates &= has_letter(&field);
  skb_push_graph_init(&graph, &field, NULL);
  skb_push_graph_explore(&graph, order->max_pushes, chooser.max_positions, MAX_WORK);
  if (budget.stop != SKB_STOP_CAUSE_NONE)
    return (SkbGuess){0};
  skb_table_init(&chooser.endings, &budget, sizeof(guint64), sizeof(Ending));
  list_endings(&chooser, &graph, skb_taste_score_board(draft, order, skb_push_graph_count(&graph)),
               bar);

  for (char **pin = order->pins; *pin != NULL && find_best_ending(&chooser, bar) != NULL; pin++)
    spoil_endings(&chooser, *pin, TRUE);
  for (char **pin = order->wishes; *pin != NULL && find_best_ending(&chooser, bar) != NULL; pin++)
    spoil_endings(&chooser, *pin, FALSE);

  g_autofree char *theme = skb_terrain_dup_pin(fancy.theme);
  if (theme != NULL && find_best_ending(&chooser, bar) != NULL)
    spoil_endings(&chooser, theme, FALSE);

  const Ending *best = find_best_ending(&chooser, bar);
  if (best == NULL)
    return (SkbGuess){.work = budget.work};

  SkbGuess guess = {skb_level_copy(draft), best->score, best->n_unmet == 0,
                    skb_push_graph_node(&graph, best->node)->depth, budget.work};
  skb_push_graph_load(&graph, best->node);
  visit_goals(&chooser, &field, guess.level);
  return guess;
}
