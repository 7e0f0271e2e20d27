/* Estimates a level's difficulty. docs/difficulty.md has the formula, and how it was checked. */

#include "analysis/skb-analysis-private.h"
#include "analysis/skb-difficulty-private.h"
#include "analysis/skb-duplicates-private.h"
#include "analysis/skb-survey-private.h"
#include "rules/skb-moves.h"
#include "solver/moves/skb-walks-private.h"

#include <math.h>

#define MAX_SOLUTIONS 50

/* Below this the score bends, and reaches 0 only at its negative, so easy levels keep their order. */
#define KNEE 2.0

static const SkbPlayerModel blind_player = {0};
static const SkbPlayerModel likely_player = {.greed = 0.25, .laziness = 0.25, .insight = 1};

typedef struct {
  double base;
  double weights[SKB_N_TERMS];
} Formula;

/* Both are as tests/difficulty/fit.py prints them. Nearly every level of its data can be lost in
 * ways that are not plain, so the first underrates one that cannot. The second leaves losing out. */
static const Formula risk = {
    .base = -2.09,
    .weights[SKB_TERM_LUCK] = 0.35,
    .weights[SKB_TERM_BLIND_LUCK] = 0.35,
    .weights[SKB_TERM_FATAL] = 0.50,
    .weights[SKB_TERM_WIDTH] = -0.88,
    .weights[SKB_TERM_TRIES] = 0.18,
    .weights[SKB_TERM_MOVES] = 0.49,
    .weights[SKB_TERM_BOXES] = 0.18,
    .weights[SKB_TERM_AWAY] = 0.05,
};
static const Formula work = {
    .base = -2.81,
    .weights[SKB_TERM_WIDTH] = -1.23,
    .weights[SKB_TERM_TRIES] = 0.32,
    .weights[SKB_TERM_MOVES] = 0.79,
    .weights[SKB_TERM_BOXES] = 1.39,
    .weights[SKB_TERM_CHANGES] = 0.20,
    .weights[SKB_TERM_AWAY] = 0.13,
};

static double
apply(const Formula *formula, const double *terms)
{
  double sum = formula->base;

  for (SkbTerm term = 0; term < SKB_N_TERMS; term++)
    sum += formula->weights[term] * log2(1 + terms[term]);
  return sum;
}

static double
combine(const double *terms)
{
  double score = MAX(apply(&risk, terms), apply(&work, terms));

  if (score < KNEE)
    score = pow(MAX(score + KNEE, 0), 2) / (4 * KNEE);
  return round(100 * score) / 100;
}

/* A push that has several edges counts once. */
static SkbChoices
count_choices(const SkbWinMap *map, int node)
{
  g_autoptr(GHashTable) living = g_hash_table_new(NULL, NULL);

  SKB_FOR_EACH_EDGE (index, map->graph, node) {
    const SkbPushEdge *edge = skb_push_graph_edge(map->graph, index);
    if (map->to_win[edge->to] != SKB_NO_WAY)
      g_hash_table_add(living, GUINT_TO_POINTER(edge->name));
  }
  return (SkbChoices){skb_push_graph_node(map->graph, node)->n_pushes, g_hash_table_size(living)};
}

/* Follows a shortest way, by the nearest push where there are several, and returns its moves. */
static char *
trace_solution(SkbDifficulty *self, const SkbWinMap *map)
{
  const SkbPushGraph *graph = map->graph;
  GString *moves = g_string_new(NULL);
  int pusher = skb_push_graph_node(graph, 0)->pusher;
  int node = 0;
  SkbWalks walks;

  skb_walks_init(&walks, graph->field);
  while (map->to_win[node] > 0) {
    const SkbPushEdge *next = skb_win_map_find_next(map, node);
    SkbChoices choices = count_choices(map, node);

    g_array_append_val(self->choices, choices);
    self->terms[SKB_TERM_AWAY] +=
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
  return g_string_free(moves, FALSE);
}

typedef struct {
  guint last_box;
  guint n_changes;
  GHashTable *moved;
} BoxUse;

/* A push that shifts the box of the push before is no change, whatever else it shifts. */
static gboolean
note_boxes(SkbGame *game, SkbDirection direction, const SkbStepList *steps, gpointer data)
{
  BoxUse *use = data;
  guint first_box = SKB_NO_BOX;
  gboolean goes_on = FALSE;

  for (guint i = 0; steps != NULL && i < steps->length; i++) {
    guint box = steps->items[i].box;
    if (box == SKB_NO_BOX)
      continue;
    g_hash_table_add(use->moved, GUINT_TO_POINTER(box));
    goes_on |= box == use->last_box;
    if (first_box == SKB_NO_BOX)
      first_box = box;
  }
  if (first_box != SKB_NO_BOX && !goes_on) {
    use->n_changes += use->last_box != SKB_NO_BOX;
    use->last_box = first_box;
  }
  return steps != NULL;
}

static void
measure_moves(SkbDifficulty *self, const SkbLevel *level, const char *moves,
              GCancellable *cancellable)
{
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);
  BoxUse use = {.moved = moved};

  skb_game_play(game, moves, note_boxes, &use, cancellable, NULL);
  self->terms[SKB_TERM_MOVES] = (double)strlen(moves);
  self->terms[SKB_TERM_BOXES] = g_hash_table_size(moved);
  self->terms[SKB_TERM_CHANGES] = use.n_changes;
}

static void
measure_survey(SkbDifficulty *self, const SkbSurvey *survey, GCancellable *cancellable)
{
  const SkbWinMap *map = &survey->map;
  g_autofree char *moves = trace_solution(self, map);
  guint n_on_solutions;

  self->is_sampled = survey->is_sampled;
  self->solution = skb_moves_turn_back(moves, survey->orientation);
  self->measures[SKB_MEASURE_SOLUTIONS] =
      skb_win_map_count_solutions(map, MAX_SOLUTIONS, &n_on_solutions);
  self->measures[SKB_MEASURE_LOST_SHARE] =
      1 - (double)map->n_living / skb_push_graph_count(map->graph);
  self->terms[SKB_TERM_LUCK] = skb_win_map_count_luck_bits(map, likely_player);
  self->terms[SKB_TERM_BLIND_LUCK] = skb_win_map_count_luck_bits(map, blind_player);
  self->terms[SKB_TERM_FATAL] = 100 * skb_win_map_find_fatal_share(map);
  self->terms[SKB_TERM_WIDTH] = n_on_solutions / (map->to_win[0] + 1.0);
  self->terms[SKB_TERM_TRIES] = skb_win_map_count_tries(map);
  measure_moves(self, survey->level, moves, cancellable);
}

/* A board that is too large to search is known by its solution alone, as one guess for each push. */
static void
measure_solution(SkbDifficulty *self, const SkbAnalysis *analysis, GCancellable *cancellable)
{
  const SkbWitness *witness =
      analysis->kept != NULL && analysis->kept->len > 0 ? analysis->kept->pdata[0] : analysis->best;
  guint n_pushes = skb_witness_get_n_pushes(witness);

  self->is_sampled = TRUE;
  self->solution = g_strdup(witness->moves);
  for (guint i = 0; i < n_pushes; i++)
    g_array_append_vals(self->choices, &(SkbChoices){1, 1}, 1);
  self->measures[SKB_MEASURE_SOLUTIONS] = 1;
  self->terms[SKB_TERM_LUCK] = n_pushes;
  self->terms[SKB_TERM_BLIND_LUCK] = n_pushes;
  self->terms[SKB_TERM_WIDTH] = 1;
  self->terms[SKB_TERM_TRIES] = n_pushes;
  measure_moves(self, analysis->level, witness->moves, cancellable);
}

/**
 * skb_analysis_estimate_difficulty:
 * @self: an analysis
 * @cancellable: (nullable): stops the work from another thread
 *
 * Estimates how hard the level is for people. It looks at all positions of a small level, and at a
 * sample around a solution of a larger one. The time limit is for finding that solution; the rest
 * is bounded by work. So it gives the same on every run, and for the level turned or mirrored.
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

  g_autoptr(SkbSurvey) survey = skb_survey_new(self);
  g_autoptr(SkbDifficulty) difficulty = g_atomic_rc_box_new0(SkbDifficulty);
  double *measures = difficulty->measures;
  double *terms = difficulty->terms;

  difficulty->choices = g_array_new(FALSE, FALSE, sizeof(SkbChoices));
  if (survey != NULL)
    measure_survey(difficulty, survey, cancellable);
  else
    measure_solution(difficulty, self, cancellable);
  if (g_cancellable_is_cancelled(cancellable))
    return NULL;
  measures[SKB_MEASURE_PUSHES] = difficulty->choices->len;
  measures[SKB_MEASURE_BOX_CHANGES] = terms[SKB_TERM_CHANGES];
  measures[SKB_MEASURE_AWAY_PUSHES] = terms[SKB_TERM_AWAY];
  measures[SKB_MEASURE_WIN_CHANCE] = exp2(-terms[SKB_TERM_BLIND_LUCK]);
  measures[SKB_MEASURE_DIFFICULTY] = combine(terms);
  self->difficulty = skb_difficulty_ref(difficulty);
  return g_steal_pointer(&difficulty);
}
