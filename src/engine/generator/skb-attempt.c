#include "generator/skb-attempt-private.h"

#include "analysis/skb-analysis-private.h"
#include "generator/skb-draft-private.h"
#include "generator/skb-goals-private.h"

#include <math.h>

#define WORK_PER_SEARCH 30000000

SkbAnalysis *
skb_attempt_analyse(const SkbLevel *level)
{
  g_autoptr(SkbSolver) solver = skb_solver_new();

  solver->time_limit = 0;
  solver->work_limit = WORK_PER_SEARCH;
  solver->ignores_moves = TRUE;
  return skb_analysis_new(level, solver);
}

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
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (order->needs & 1U << mechanic &&
        skb_analysis_check_need(analysis, mechanic, NULL, cancellable) != SKB_ANSWER_YES)
      return FALSE;

  g_auto(GStrv) pins = skb_level_list_pins(order->base);
  for (char **pin = pins; *pin != NULL; pin++)
    if (skb_analysis_check_pin(analysis, *pin, NULL, cancellable) != SKB_ANSWER_YES)
      return FALSE;
  return TRUE;
}

static void
note_unknown(const SkbPart *part, SkbAnswer idle, gpointer has_unknown)
{
  *(gboolean *)has_unknown |= idle == SKB_ANSWER_UNKNOWN;
}

/* A repair leaves the designer's own parts alone, idle or not. */
static gboolean
is_kept(const SkbOrder *order, const SkbLevel *level, SkbPoint cell)
{
  return !skb_order_is_free(order, cell) ||
         (order->aim == SKB_AIM_REPAIR &&
          memcmp(skb_level_cell(level, cell.x, cell.y), skb_level_cell(order->base, cell.x, cell.y),
                 sizeof(SkbCell)) == 0);
}

/* Returns NULL unless every part that is left, and not kept, is proved to matter. */
static SkbLevel *
trim(SkbAnalysis *analysis, const SkbOrder *order, GCancellable *cancellable)
{
  g_autoptr(GArray) parts = skb_level_list_parts(analysis->level);
  g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(SkbPart));
  gboolean has_unknown = FALSE;

  if (order->scenery != NULL)
    g_array_append_vals(kept, order->scenery->data, order->scenery->len);
  for (guint i = 0; i < parts->len; i++)
    if (is_kept(order, analysis->level, g_array_index(parts, SkbPart, i).cell))
      g_array_append_val(kept, g_array_index(parts, SkbPart, i));

  g_autoptr(SkbLevel) level =
      skb_analysis_trim(analysis, SKB_TRIM_FLAGS_NONE, (SkbPart *)kept->data, kept->len,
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

/* Floor that nothing can reach only distracts the player. */
static void
wall_up_pockets(SkbLevel *level, const SkbOrder *order)
{
  g_autoptr(SkbRegion) rooms = skb_region_new_rooms(level);

  for (guint i = 0; i < order->free_cells->len; i++) {
    SkbPoint cell = g_array_index(order->free_cells, SkbPoint, i);
    if (!skb_region_has(rooms, cell.x, cell.y))
      *skb_level_cell(level, cell.x, cell.y) = (SkbCell){.terrain = SKB_TERRAIN_WALL};
  }
}

static guint
count_room(const SkbLevel *level)
{
  guint n_cells = 0;

  for (gsize i = 0; i < skb_level_get_area(level); i++)
    n_cells += level->cells[i].terrain != SKB_TERRAIN_WALL;
  return n_cells;
}

static gboolean
meets_aim(const SkbLevel *level, const SkbDifficulty *difficulty, const SkbOrder *order)
{
  switch (order->aim) {
  case SKB_AIM_NEW:
    /* A level that moves only one box is dull, unless the order leaves no room for more. */
    return skb_difficulty_get(difficulty, SKB_MEASURE_BOX_CHANGES) >= 2 || order->max_pushes < 5 ||
           order->free_cells->len < 16;
  case SKB_AIM_HARDER:
    return skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY) > order->base_difficulty;
  case SKB_AIM_SMALLER:
    return count_room(level) < count_room(order->base);
  default:
    return TRUE;
  }
}

static int
count_changes(const SkbLevel *level, const SkbOrder *order)
{
  int n_changed = 0;

  for (gsize i = 0; i < skb_level_get_area(level); i++)
    n_changed += memcmp(&level->cells[i], &order->base->cells[i], sizeof(SkbCell)) != 0;
  return n_changed;
}

/* What makes a board hard to read: terrain under something, and tiles apart from their box. */
static int
count_clutter(const SkbLevel *level)
{
  int clutter = 0;

  for (int i = 0; i < (int)skb_level_get_area(level); i++) {
    const SkbCell *cell = &level->cells[i];
    gboolean is_apart = skb_piece_is_letter(cell->piece);

    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      SkbPoint next = skb_point_next((SkbPoint){i % level->width, i / level->width}, direction);
      is_apart &= skb_level_get_piece(level, next.x, next.y) != cell->piece;
    }
    clutter += is_apart + (cell->terrain != SKB_TERRAIN_FLOOR &&
                           (cell->piece != SKB_PIECE_NONE || cell->goal != SKB_GOAL_NONE));
  }
  return clutter;
}

/* A repair is better the less it changes. Any other level is better if it is hard for its length,
 * turns from box to box, has few solutions, reads well, and takes a box where the order's needs are. */
static double
find_merit(const SkbLevel *level, const SkbAnalysis *analysis, const SkbDifficulty *difficulty,
           const SkbOrder *order)
{
  if (order->aim == SKB_AIM_REPAIR)
    return -count_changes(level, order);

  double n_pushes = MAX(skb_difficulty_get(difficulty, SKB_MEASURE_PUSHES), 1);
  return skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY) +
         4 * skb_difficulty_get(difficulty, SKB_MEASURE_BOX_CHANGES) / n_pushes -
         0.5 * log2(skb_difficulty_get(difficulty, SKB_MEASURE_SOLUTIONS)) -
         0.04 * (double)strlen(skb_level_get_solution(level)) - 0.6 * count_clutter(level) +
         1.5 * __builtin_popcount(analysis->best->broken.no_box_on & order->needed_terrains);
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
  solver.work_limit = 4 * WORK_PER_SEARCH;
  g_autoptr(SkbSolverResult) result = skb_solver_solve(&solver, level, cancellable);
  skb_level_set_solution(level, result->solution);
  return result->optimal == SKB_OPTIMAL_PUSHES;
}

static SkbLevel *
make_level(const SkbOrder *order, GRand *random, GCancellable *cancellable)
{
  gboolean lacks_goals = FALSE;
  g_autoptr(SkbLevel) draft = skb_draft_new(order, random, &lacks_goals);

  if (!skb_level_check_playable(draft, NULL))
    return NULL;
  wall_up_pockets(draft, order);
  if ((lacks_goals && !skb_goals_choose(draft, order, random, cancellable)) ||
      has_problems(draft, SKB_SEVERITY_ERROR))
    return NULL;

  g_autoptr(SkbAnalysis) analysis = skb_attempt_analyse(draft);
  return meets_order(analysis, order, cancellable) ? trim(analysis, order, cancellable) : NULL;
}

SkbAttempt *
skb_attempt_make(const SkbOrder *order, guint number, GCancellable *cancellable)
{
  g_autoptr(GRand) random =
      g_rand_new_with_seed_array((const guint32[]){order->seed, order->needs, number}, 3);
  g_autoptr(SkbLevel) level = make_level(order, random, cancellable);
  SkbAttempt *self = g_new0(SkbAttempt, 1);

  self->number = number;
  if (level == NULL || !keeps_its_form(level, order) ||
      has_problems(level, order->aim == SKB_AIM_NEW && !order->has_kept ? SKB_SEVERITY_WARNING
                                                                        : SKB_SEVERITY_ERROR))
    return self;

  g_autoptr(SkbAnalysis) analysis = skb_attempt_analyse(level);
  self->difficulty = skb_analysis_estimate_difficulty(analysis, cancellable);
  if (self->difficulty != NULL && meets_aim(level, self->difficulty, order) &&
      meets_order(analysis, order, cancellable) && record_proofs(level, analysis, cancellable) &&
      !g_cancellable_is_cancelled(cancellable)) {
    self->merit = find_merit(level, analysis, self->difficulty, order);
    self->level = g_steal_pointer(&level);
  }
  return self;
}

void
skb_attempt_free(SkbAttempt *self)
{
  g_clear_pointer(&self->level, skb_level_unref);
  g_clear_pointer(&self->difficulty, skb_difficulty_unref);
  g_free(self);
}
