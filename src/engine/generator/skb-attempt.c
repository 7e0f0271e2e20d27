#include "generator/skb-attempt-private.h"

#include "analysis/skb-analysis-private.h"
#include "generator/skb-climb-private.h"
#include "generator/skb-taste-private.h"

#include <math.h>

/* How many of a climb's levels are tried, from its best downwards. */
#define MAX_PROOFS 3

/* What a climb saw in a level counts beside what is measured on it. */
#define WEIGHT_OF_PROMISE 0.3

static gboolean
has_problems(const SkbLevel *level, SkbSeverity least)
{
  g_autoptr(GPtrArray) problems = skb_level_find_problems(level);

  for (guint i = 0; i < problems->len; i++)
    if (skb_problem_get_severity(g_ptr_array_index(problems, i)) >= least)
      return TRUE;
  return FALSE;
}

static gboolean
meets_order(SkbAnalysis *analysis, const SkbOrder *order, GCancellable *cancellable)
{
  guint n_pushes = 0;

  if (skb_analysis_find_fewest(analysis, &n_pushes, NULL, cancellable) != SKB_VERDICT_SOLVED ||
      n_pushes < order->min_pushes || n_pushes > order->max_pushes)
    return FALSE;
  for (char **pin = order->pins; *pin != NULL; pin++)
    if (skb_analysis_check_pin(analysis, *pin, NULL, cancellable) != SKB_ANSWER_YES)
      return FALSE;
  return TRUE;
}

static void
note_unknown(const SkbPart *part, SkbAnswer idle, gpointer has_unknown)
{
  *(gboolean *)has_unknown |= idle == SKB_ANSWER_UNKNOWN;
}

/* A repair or a new start leaves the designer's own parts alone, idle or not. */
static gboolean
is_kept(const SkbOrder *order, const SkbLevel *level, SkbPoint cell)
{
  return !skb_order_is_free(order, cell) || order->aim == SKB_AIM_START ||
         (order->aim == SKB_AIM_REPAIR &&
          memcmp(skb_level_cell(level, cell.x, cell.y), skb_level_cell(order->base, cell.x, cell.y),
                 sizeof(SkbCell)) == 0);
}

/* Returns NULL unless every part that is left, and not kept, is proved to matter. */
static SkbLevel *
trim(SkbAnalysis *analysis, SkbTrimFlags flags, const SkbOrder *order, GCancellable *cancellable)
{
  g_autoptr(GArray) parts = skb_level_list_parts(analysis->level);
  g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(SkbPart));
  gboolean has_unknown = FALSE;

  if (order->scenery != NULL)
    g_array_append_vals(kept, order->scenery->data, order->scenery->len);
  for (guint i = 0; i < parts->len; i++)
    if (is_kept(order, analysis->level, g_array_index(parts, SkbPart, i).cell))
      g_array_append_val(kept, g_array_index(parts, SkbPart, i));
  for (int i = 0; flags & SKB_TRIM_FLAGS_WALL_OFF && i < (int)skb_level_get_area(order->base); i++)
    if (!order->is_free[i])
      g_array_append_vals(
          kept, &(SkbPart){SKB_PART_KIND_FLOOR, {i % order->base->width, i / order->base->width}},
          1);

  g_autoptr(SkbLevel) level = skb_analysis_trim(analysis, flags, (SkbPart *)kept->data, kept->len,
                                                note_unknown, &has_unknown, cancellable);
  return has_unknown ? NULL : g_steal_pointer(&level);
}

/* A trim may remove a kept wall that it has exposed, or one of two walls that mirror each other. */
static gboolean
keeps_its_form(const SkbLevel *level, const SkbOrder *order)
{
  for (int i = 0; i < (int)skb_level_get_area(level); i++) {
    SkbPoint mirror = skb_order_mirror(order, (SkbPoint){i % level->width, i / level->width});
    gboolean is_wall = level->cells[i].terrain == SKB_TERRAIN_WALL;

    if (!order->is_free[i] ? memcmp(&level->cells[i], &order->base->cells[i], sizeof(SkbCell)) != 0
                           : order->aim == SKB_AIM_NEW &&
                                 is_wall != (skb_level_cell(level, mirror.x, mirror.y)->terrain ==
                                             SKB_TERRAIN_WALL))
      return FALSE;
  }
  return TRUE;
}

static guint
count_room(const SkbLevel *level)
{
  guint n_cells = 0;

  for (gsize i = 0; i < skb_level_get_area(level); i++)
    n_cells += level->cells[i].terrain != SKB_TERRAIN_WALL;
  return n_cells;
}

/* Spare floor and longer walks raise the estimate too, but only pad a level. */
static gboolean
is_harder(const SkbLevel *level, const SkbDifficulty *difficulty, const SkbOrder *order)
{
  const SkbDifficulty *before = order->base_difficulty;

  return count_room(level) <= count_room(order->base) &&
         (before == NULL || (skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY) >
                                 skb_difficulty_get(before, SKB_MEASURE_DIFFICULTY) &&
                             skb_taste_count_twists(difficulty) > skb_taste_count_twists(before)));
}

static gboolean
is_better_start(const SkbLevel *level, const SkbDifficulty *difficulty, const SkbOrder *order)
{
  const SkbDifficulty *before = order->base_difficulty;

  return before == NULL || (skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY) >=
                                skb_difficulty_get(before, SKB_MEASURE_DIFFICULTY) &&
                            skb_taste_score_level(level, difficulty, order) >
                                skb_taste_score_level(order->base, before, order));
}

static gboolean
is_in_range(const SkbDifficulty *difficulty, const SkbOrder *order)
{
  double hardness = skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY);

  return hardness >= order->min_difficulty && hardness <= order->max_difficulty;
}

static gboolean
meets_aim(const SkbLevel *level, const SkbDifficulty *difficulty, const SkbOrder *order)
{
  return is_in_range(difficulty, order) &&
         (order->aim != SKB_AIM_START || is_better_start(level, difficulty, order)) &&
         (order->aim != SKB_AIM_HARDER || is_harder(level, difficulty, order)) &&
         (order->aim != SKB_AIM_SMALLER || count_room(level) < count_room(order->base));
}

static int
count_changes(const SkbLevel *level, const SkbOrder *order)
{
  int n_changed = 0;

  for (gsize i = 0; i < skb_level_get_area(level); i++)
    n_changed += memcmp(&level->cells[i], &order->base->cells[i], sizeof(SkbCell)) != 0;
  return n_changed;
}

/* Pins each need, and stores a solution with the fewest pushes. */
static gboolean
record_proofs(SkbLevel *level, SkbAnalysis *analysis, GCancellable *cancellable)
{
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    skb_level_set_pinned(level, mechanic,
                         skb_analysis_check_need(analysis, mechanic, NULL, cancellable) ==
                             SKB_ANSWER_YES);

  SkbSolver solver = *analysis->solver;
  solver.ignores_moves = FALSE;
  solver.optimal = SKB_OPTIMAL_PUSHES;
  solver.work_limit *= 4;
  g_autoptr(SkbSolverResult) result = skb_solver_solve(&solver, level, cancellable);
  skb_level_set_solution(level, result->solution);
  return result->optimal == SKB_OPTIMAL_PUSHES;
}

/* Closes the gaps that lost boxes have left in the alphabet, unless something rests on a letter. */
static void
tidy_letters(SkbLevel *level, const SkbOrder *order)
{
  SkbPiece next = 'A';

  if (order->aim != SKB_AIM_NEW || order->has_kept || order->needed_letters != 0 ||
      level->push_limit != 0)
    return;
  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++) {
    if (!skb_level_find_piece(level, letter, NULL))
      continue;
    for (SkbCell *cell = level->cells; cell < level->cells + skb_level_get_area(level); cell++) {
      cell->piece = cell->piece == letter ? next : cell->piece;
      cell->goal = cell->goal == letter ? next : cell->goal;
    }
    next++;
  }
}

/* Returns NULL unless the draft meets the order. */
static SkbLevel *
dup_trimmed(const SkbLevel *draft, const SkbOrder *order, GCancellable *cancellable)
{
  if (!skb_order_has_its_parts(order, draft) || has_problems(draft, SKB_SEVERITY_ERROR))
    return NULL;

  g_autoptr(SkbAnalysis) analysis = skb_taste_analyse(draft);
  if (!meets_order(analysis, order, cancellable))
    return NULL;

  g_autoptr(SkbLevel) level = trim(analysis, SKB_TRIM_FLAGS_NONE, order, cancellable);
  if (level == NULL || order->aim != SKB_AIM_HARDER || count_room(level) <= count_room(order->base))
    return g_steal_pointer(&level);

  /* It has gained floor, which it may be able to give back elsewhere. */
  g_autoptr(SkbAnalysis) wide = skb_taste_analyse(level);
  g_autoptr(SkbLevel) walled = trim(wide, SKB_TRIM_FLAGS_WALL_OFF, order, cancellable);
  g_autoptr(SkbAnalysis) tight = walled != NULL ? skb_taste_analyse(walled) : NULL;
  return tight != NULL ? trim(tight, SKB_TRIM_FLAGS_NONE, order, cancellable) : NULL;
}

/* Makes the draft the attempt's level if it can be proved, and has fewer flaws than the last. */
static void
try_draft(SkbAttempt *self, const SkbCandidate *draft, const SkbOrder *order,
          GCancellable *cancellable)
{
  g_autoptr(SkbLevel) level = dup_trimmed(draft->level, order, cancellable);

  if (level == NULL || !keeps_its_form(level, order) || !skb_order_has_its_parts(order, level) ||
      has_problems(level, order->aim == SKB_AIM_NEW && !order->has_kept ? SKB_SEVERITY_WARNING
                                                                        : SKB_SEVERITY_ERROR))
    return;
  tidy_letters(level, order);

  g_autoptr(SkbAnalysis) analysis = skb_taste_analyse(level);
  g_autoptr(SkbDifficulty) difficulty = skb_analysis_estimate_difficulty(analysis, cancellable);
  if (difficulty == NULL || !meets_aim(level, difficulty, order) ||
      !meets_order(analysis, order, cancellable) || !record_proofs(level, analysis, cancellable))
    return;

  /* A repair is better the less it changes, whatever it looks like. */
  gboolean is_repair = order->aim == SKB_AIM_REPAIR;
  int n_flaws = is_repair ? 0 : skb_taste_count_flaws(analysis, order, cancellable);
  n_flaws = MAX(n_flaws - order->base_flaws, 0);
  if (g_cancellable_is_cancelled(cancellable) ||
      (self->level != NULL && n_flaws >= self->n_flaws) ||
      (order->aim == SKB_AIM_START && order->base_difficulty != NULL && n_flaws > 0))
    return;

  g_clear_pointer(&self->level, skb_level_unref);
  g_clear_pointer(&self->difficulty, skb_difficulty_unref);
  self->n_flaws = n_flaws;
  self->merit = is_repair ? -count_changes(level, order)
                          : skb_taste_score_level(level, difficulty, order) +
                                WEIGHT_OF_PROMISE * draft->promise;
  self->level = g_steal_pointer(&level);
  self->difficulty = g_steal_pointer(&difficulty);
}

void
skb_attempt_measure_base(SkbOrder *order, GCancellable *cancellable)
{
  if (order->aim == SKB_AIM_NEW || order->aim == SKB_AIM_REPAIR ||
      !skb_level_check_playable(order->base, NULL))
    return;

  g_autoptr(SkbAnalysis) analysis = skb_taste_analyse(order->base);
  g_autoptr(SkbDifficulty) difficulty =
      order->aim == SKB_AIM_HARDER || order->aim == SKB_AIM_START
          ? skb_analysis_estimate_difficulty(analysis, cancellable)
          : NULL;

  /* Any start that meets the order is better than one that does not. */
  if (order->aim == SKB_AIM_START && (difficulty == NULL || !is_in_range(difficulty, order) ||
                                      !meets_order(analysis, order, cancellable)))
    return;
  order->base_flaws = skb_taste_count_flaws(analysis, order, cancellable);
  order->base_difficulty = g_steal_pointer(&difficulty);
}

SkbAttempt *
skb_attempt_make(const SkbOrder *order, guint number, GCancellable *cancellable)
{
  g_autoptr(GRand) random = g_rand_new_with_seed_array(
      (const guint32[]){order->seed, g_str_hash(skb_level_get_needs(order->base)), number}, 3);
  g_autoptr(GArray) drafts = skb_climb(order, random, cancellable);
  SkbAttempt *self = g_new0(SkbAttempt, 1);
  /* The best of a climb may be too hard for a range, which one of the earlier ones then meets. */
  guint n_proofs = isinf(order->max_difficulty) ? MIN(drafts->len, MAX_PROOFS) : drafts->len;

  self->number = number;
  for (guint i = 1; i <= n_proofs && (self->level == NULL || self->n_flaws > 0); i++)
    try_draft(self, &g_array_index(drafts, SkbCandidate, drafts->len - i), order, cancellable);
  return self;
}

void
skb_attempt_free(SkbAttempt *self)
{
  g_clear_pointer(&self->level, skb_level_unref);
  g_clear_pointer(&self->difficulty, skb_difficulty_unref);
  g_free(self);
}
