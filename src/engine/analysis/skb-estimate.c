/* Estimates a level's difficulty. docs/generator.md has the formula, and how it was checked. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-difficulty-private.h"
#include "analysis/skb-win-map-private.h"
#include "rules/skb-moves.h"
#include "solver/moves/skb-walks-private.h"

#include <math.h>

#define MAX_POSITIONS 10000
#define MAX_WORK 60000000
#define MAX_SOLUTIONS 50

static const SkbPlayerModel blind_player = {0};
static const SkbPlayerModel likely_player = {.greed = 0.25, .laziness = 0.25, .insight = 1};

/* What the formula takes. */
typedef struct {
  double luck_bits;
  double n_positions;
  double width; /* the positions on shortest solutions, for each push */
  double fatal_share;
  double n_moves;
} Terms;

static double
combine(Terms terms)
{
  double sum = 0.53 * log2(1 + terms.luck_bits) + 0.27 * log2(1 + terms.n_positions) -
               1.27 * log2(1 + terms.width) + 0.64 * log2(1 + 100 * terms.fatal_share) +
               0.71 * log2(1 + terms.n_moves) - 3.1;
  return round(100 * MAX(sum, 0)) / 100;
}

/* Follows a shortest way, by the nearest push where there are several. */
static void
trace_solution(SkbDifficulty *self, const SkbWinMap *map)
{
  const SkbPushGraph *graph = map->graph;
  GString *moves = g_string_new(NULL);
  int pusher = skb_push_graph_node(graph, 0)->pusher;
  int node = 0;
  SkbWalks walks;

  skb_walks_init(&walks, graph->field);
  while (map->to_win[node] > 0) {
    SkbChoices choices = {skb_push_graph_node(graph, node)->n_pushes};
    const SkbPushEdge *next = NULL;

    SKB_FOR_EACH_EDGE (index, graph, node) {
      const SkbPushEdge *edge = skb_push_graph_edge(graph, index);
      choices.n_living += map->to_win[edge->to] != SKB_NO_WAY;
      if (next == NULL && skb_win_map_is_shortest(map, node, edge))
        next = edge;
    }
    g_assert(next != NULL);
    g_array_append_val(self->choices, choices);
    self->measures[SKB_MEASURE_AWAY_PUSHES] +=
        skb_push_graph_node(graph, next->to)->guess > skb_push_graph_node(graph, node)->guess;

    skb_push_graph_load(graph, node);
    skb_walks_append(&walks, pusher, next->from, moves);
    g_string_append_c(moves, g_ascii_toupper(skb_direction_to_letter(next->direction)));
    pusher = skb_playfield_try(graph->field, next->from, next->direction, graph->scratch).pusher;
    node = next->to;
    if (pusher == 0)
      break; /* cancelled */
  }
  if (pusher != 0) {
    skb_push_graph_load(graph, node);
    skb_walks_append(&walks, pusher, SKB_NEAREST_EXIT, moves);
  }
  self->solution = g_string_free(moves, FALSE);
}

/* Of the pushes out of positions that can be won, the share that lose. */
static double
find_fatal_share(const SkbWinMap *map)
{
  guint n_pushes = 0;
  guint n_fatal = 0;

  for (int i = 0; i < map->n_living; i++) {
    SKB_FOR_EACH_EDGE (index, map->graph, map->living[i]) {
      n_pushes++;
      n_fatal += map->to_win[skb_push_graph_edge(map->graph, index)->to] == SKB_NO_WAY;
    }
  }
  return (double)n_fatal / MAX(n_pushes, 1);
}

static void
measure_graph(SkbDifficulty *self, const SkbWinMap *map)
{
  double n_positions = skb_push_graph_count(map->graph);
  guint n_on_solutions;

  trace_solution(self, map);
  self->measures[SKB_MEASURE_SOLUTIONS] =
      skb_win_map_count_solutions(map, MAX_SOLUTIONS, &n_on_solutions);
  self->measures[SKB_MEASURE_LOST_SHARE] = 1 - map->n_living / n_positions;
  self->measures[SKB_MEASURE_WIN_CHANCE] = exp2(-skb_win_map_count_luck_bits(map, blind_player));
  self->measures[SKB_MEASURE_DIFFICULTY] = combine((Terms){
      .luck_bits = skb_win_map_count_luck_bits(map, likely_player),
      .n_positions = n_positions,
      .width = n_on_solutions / (map->to_win[0] + 1.0),
      .fatal_share = find_fatal_share(map),
      .n_moves = (double)strlen(self->solution),
  });
}

/* Explores from the start, and from all along @solution unless that is NULL. Returns whether it has
 * measured the level, which without a solution takes all of its positions. */
static gboolean
measure_level(SkbDifficulty *self, const SkbAnalysis *analysis, const char *solution,
              GCancellable *cancellable)
{
  static const SkbRestrictions none = {0};
  /* Bounded by work alone, so that every run gives the same. */
  SkbSolver limits = {.memory_limit = analysis->solver->memory_limit};
  g_auto(SkbBudget) budget = {0};
  g_auto(SkbPlayfield) field = {0};
  SkbLayoutBounds bounds;
  SkbPushGraph graph;
  SkbWinMap map;

  skb_budget_init(&budget, &limits, cancellable);
  if (!skb_playfield_init(&field, analysis->level, &none, &budget) ||
      !skb_layout_bounds_init(&bounds, &field))
    return FALSE;
  skb_push_graph_init(&graph, &field, &bounds);
  if (solution != NULL && skb_budget_spend(&budget, 0))
    skb_push_graph_add_solution(&graph, solution);

  gboolean is_whole =
      skb_push_graph_explore(&graph, G_MAXUINT, MAX_POSITIONS, budget.work + MAX_WORK);
  if (budget.stop != SKB_STOP_CAUSE_NONE || (!is_whole && solution == NULL))
    return FALSE;
  skb_win_map_init(&map, &graph);
  if (map.to_win[0] == SKB_NO_WAY)
    return FALSE;
  self->is_sampled = !is_whole;
  measure_graph(self, &map);
  return TRUE;
}

/* A board that is too large to search is known by its solution alone, as one guess for each push. */
static void
measure_solution(SkbDifficulty *self, const SkbWitness *witness)
{
  guint n_pushes = skb_witness_get_n_pushes(witness);

  self->is_sampled = TRUE;
  self->solution = g_strdup(witness->moves);
  for (guint i = 0; i < n_pushes; i++)
    g_array_append_vals(self->choices, &(SkbChoices){1, 1}, 1);
  self->measures[SKB_MEASURE_SOLUTIONS] = 1;
  self->measures[SKB_MEASURE_WIN_CHANCE] = exp2(-(double)n_pushes);
  self->measures[SKB_MEASURE_DIFFICULTY] =
      combine((Terms){.luck_bits = n_pushes,
                      .n_positions = n_pushes,
                      .width = 1,
                      .n_moves = (double)strlen(witness->moves)});
}

typedef struct {
  guint last_box;
  guint n_changes;
} BoxChanges;

/* A push that shifts the box of the push before is no change, whatever else it shifts. */
static gboolean
note_box(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer data)
{
  BoxChanges *changes = data;
  guint first_box = SKB_NO_BOX;

  for (guint i = 0; steps != NULL && i < steps->length; i++) {
    guint box = steps->items[i].box;
    if (box != SKB_NO_BOX && box == changes->last_box)
      return TRUE;
    if (first_box == SKB_NO_BOX)
      first_box = box;
  }
  if (first_box != SKB_NO_BOX) {
    changes->n_changes += changes->last_box != SKB_NO_BOX;
    changes->last_box = first_box;
  }
  return steps != NULL;
}

/* The solution near which a large level is sampled. It is not the best one, which depends on what
 * was asked before. */
static const SkbWitness *
choose_sample(SkbAnalysis *self)
{
  if (self->kept != NULL && self->kept->len > 0)
    return self->kept->pdata[0];
  skb_analysis_settle_found(self);
  return self->found != NULL ? self->found : self->best;
}

/**
 * skb_analysis_estimate_difficulty:
 * @self: an analysis
 * @cancellable: (nullable): stops the work from another thread
 *
 * Estimates how hard the level is for people. It looks at all positions of a small level, and at a
 * sample around a solution of a larger one. The time limit is for finding that solution; the rest
 * is bounded by work. So it gives the same on every run.
 *
 * Returns: (transfer full) (nullable): the estimate, or `NULL` if no solution was found
 *
 * Since: 1.1
 */
SkbDifficulty *
skb_analysis_estimate_difficulty(SkbAnalysis *self, GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL, NULL);

  skb_analysis_begin(self, cancellable);
  if (skb_analysis_settle_verdict(self) != SKB_VERDICT_SOLVED)
    return NULL;
  if (self->difficulty != NULL)
    return skb_difficulty_ref(self->difficulty);

  g_autoptr(SkbDifficulty) difficulty = g_atomic_rc_box_new0(SkbDifficulty);
  difficulty->choices = g_array_new(FALSE, FALSE, sizeof(SkbChoices));
  if (!measure_level(difficulty, self, NULL, cancellable)) {
    const SkbWitness *sample = choose_sample(self);

    if (!measure_level(difficulty, self, sample->moves, cancellable))
      measure_solution(difficulty, sample);
  }

  g_autoptr(SkbGame) game = skb_game_new(self->level, NULL);
  BoxChanges changes = {0};
  skb_game_play(game, difficulty->solution, note_box, &changes, cancellable, NULL);
  difficulty->measures[SKB_MEASURE_BOX_CHANGES] = changes.n_changes;
  difficulty->measures[SKB_MEASURE_PUSHES] = difficulty->choices->len;
  if (g_cancellable_is_cancelled(cancellable))
    return NULL;
  self->difficulty = skb_difficulty_ref(difficulty);
  return g_steal_pointer(&difficulty);
}
