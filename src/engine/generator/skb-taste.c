#include "generator/skb-taste-private.h"

#include "analysis/skb-analysis-private.h"
#include "generator/skb-materials-private.h"

#include <math.h>

#define WORK_PER_SEARCH 30000000

/* Beyond these, at an ambition of 1, a level is only longer. */
#define ENOUGH_AWAY 4
#define ENOUGH_CHANGES 5
#define ENOUGH_LEAPS 3
#define ENOUGH_PUSHES 11

/* Below this there is seldom room for a surprise. */
#define FEW_PUSHES 9

double
skb_taste_score_way(const SkbWay *way, const SkbOrder *order, double ambition)
{
  double n_lacking = MIN(FEW_PUSHES * ambition, order->max_pushes) - way->n_pushes;
  double n_spare = way->n_pushes - MAX(ENOUGH_PUSHES * ambition, order->min_pushes);

  return 2.0 * MIN(way->n_away, ENOUGH_AWAY * ambition) +
         1.3 * MIN(way->n_changes, ENOUGH_CHANGES * ambition) +
         1.8 * MIN(way->n_leaps, ENOUGH_LEAPS) - 2.5 * way->n_fillers - 0.5 * MAX(n_spare, 0) -
         MAX(n_lacking, 0) - 0.5 * way->n_hauls - 0.5 * log2(way->n_orders) -
         1.5 * MAX((double)way->n_walks / way->n_pushes - 2, 0) -
         (order->has_kept ? 2.0 : 8.0) * way->n_unmoved;
}

static gboolean
is_wall(const SkbLevel *level, int x, int y)
{
  return skb_level_get_terrain(level, x, y) == SKB_TERRAIN_WALL;
}

/* A @reach of 1 looks along the edges, and one of 2 also at the corners. */
static gboolean
touches_its_like(const SkbLevel *level, SkbPoint at, int reach)
{
  const SkbCell *own = skb_level_cell(level, at.x, at.y);

  for (int y = at.y - 1; y <= at.y + 1; y++)
    for (int x = at.x - 1; x <= at.x + 1; x++)
      if (skb_level_contains(level, x, y) && skb_level_cell(level, x, y) != own &&
          ABS(x - at.x) + ABS(y - at.y) <= reach &&
          skb_level_cell(level, x, y)->terrain == own->terrain &&
          skb_level_cell(level, x, y)->channel_index == own->channel_index)
        return TRUE;
  return FALSE;
}

static gboolean
touches_twin(const SkbLevel *level, SkbPoint at)
{
  return skb_terrain_has_twin(skb_level_cell(level, at.x, at.y)->terrain) &&
         touches_its_like(level, at, 2);
}

/* What a cell adds to the things that a player has to take in. */
static double
weigh_cell(const SkbLevel *level, SkbPoint at)
{
  const SkbCell *cell = skb_level_cell(level, at.x, at.y);
  gboolean is_framed = (is_wall(level, at.x - 1, at.y) && is_wall(level, at.x + 1, at.y)) ||
                       (is_wall(level, at.x, at.y - 1) && is_wall(level, at.x, at.y + 1));
  int n_walls = is_wall(level, at.x - 1, at.y) + is_wall(level, at.x + 1, at.y) +
                is_wall(level, at.x, at.y - 1) + is_wall(level, at.x, at.y + 1);

  if (cell->terrain == SKB_TERRAIN_WALL)
    return 0;
  if (cell->terrain == SKB_TERRAIN_FLOOR)
    return n_walls >= 3 ? 0.5 : 0.12;
  if (cell->piece != SKB_PIECE_NONE)
    return 7;
  if (skb_terrain_is_door(cell->terrain))
    return is_framed ? 0.5 : 7;
  if (skb_terrain_is_ground(cell->terrain))
    return touches_its_like(level, at, 1) ? 0 : 4;
  return touches_twin(level, at) ? 12 : 0.9;
}

/* A box is harder to see as one if its tiles do not touch, and the more tiles there are, the more
 * goals lie between them. */
static double
weigh_tile(const SkbLevel *level, SkbPoint at)
{
  SkbPiece piece = skb_level_cell(level, at.x, at.y)->piece;
  gboolean is_apart = skb_piece_is_letter(piece);

  for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
    SkbPoint next = skb_point_next(at, direction);
    is_apart &= skb_level_get_piece(level, next.x, next.y) != piece;
  }
  return 0.7 * skb_piece_is_box(piece) + 1.4 * is_apart;
}

static double
weigh_board(const SkbLevel *level, const SkbOrder *order)
{
  double weight = 0;
  guint present = 0;

  for (guint i = 0; i < order->free_cells->len; i++) {
    SkbPoint at = g_array_index(order->free_cells, SkbPoint, i);
    weight += weigh_cell(level, at) + weigh_tile(level, at);
    present |= 1U << skb_level_cell(level, at.x, at.y)->terrain;
  }
  /* A plain board would always look tidier than one with the material that was wished for. */
  return weight - 6 * ((present & order->wished_terrains & ~order->needed_terrains) != 0);
}

/* A level with few positions plays itself. */
double
skb_taste_score_board(const SkbLevel *draft, const SkbOrder *order, int n_positions)
{
  return 0.8 * log2(MIN(n_positions, 400)) - weigh_board(draft, order);
}

SkbAnalysis *
skb_taste_analyse(const SkbLevel *level)
{
  g_autoptr(SkbSolver) solver = skb_solver_new();

  solver->time_limit = 0;
  solver->work_limit = WORK_PER_SEARCH;
  solver->ignores_moves = TRUE;
  return skb_analysis_new(level, solver);
}

static int
weigh_terrain(const SkbLevel *level, guint n_pushes, SkbTerrain terrain, GCancellable *cancellable)
{
  g_autoptr(SkbLevel) bare = skb_level_copy(level);
  guint n_bare = 0;

  for (SkbCell *cell = bare->cells; cell < bare->cells + skb_level_get_area(bare); cell++)
    if (cell->terrain == terrain)
      *cell = (SkbCell){.goal = cell->goal, .piece = cell->piece};

  g_autoptr(SkbAnalysis) analysis = skb_taste_analyse(bare);
  SkbVerdict verdict = skb_analysis_find_fewest(analysis, &n_bare, NULL, cancellable);
  if (verdict == SKB_VERDICT_SOLVED)
    return ABS((int)n_bare - (int)n_pushes);
  return verdict == SKB_VERDICT_UNSOLVABLE ? G_MAXINT : 0;
}

int
skb_taste_weigh_terrains(const SkbLevel *level, guint n_pushes, const SkbOrder *order,
                         GCancellable *cancellable)
{
  guint present = 0;
  int least = G_MAXINT;

  for (gsize i = 0; i < skb_level_get_area(level); i++)
    present |= order->is_free[i] << level->cells[i].terrain;
  for (SkbTerrain terrain = 0; terrain < SKB_N_TERRAINS && least > 0; terrain++) {
    if (present & 1U << terrain && skb_terrain_is_special(terrain) &&
        skb_terrain_get_master(terrain) == terrain) {
      int weight = weigh_terrain(level, n_pushes, terrain, cancellable);
      least = MIN(least, weight);
    }
  }
  return least;
}

static gboolean
starts_clean(const SkbLevel *level, const SkbOrder *order)
{
  for (guint i = 0; i < order->free_cells->len; i++) {
    SkbPoint at = g_array_index(order->free_cells, SkbPoint, i);
    const SkbCell *cell = skb_level_cell(level, at.x, at.y);

    if (cell->goal != SKB_GOAL_NONE && cell->piece != SKB_PIECE_NONE)
      return FALSE;
    /* A new start has no say in the rest. */
    if (order->aim != SKB_AIM_START &&
        ((cell->goal != SKB_GOAL_NONE && cell->terrain != SKB_TERRAIN_FLOOR) ||
         touches_twin(level, at)))
      return FALSE;
  }
  return TRUE;
}

/* Whether a letter with goals has one for each tile, and the plain goals are plainly for crates. */
static gboolean
has_legible_goals(const SkbLevel *level)
{
  int n_tiles[G_MAXUINT8 + 1] = {0};
  int n_goals[G_MAXUINT8 + 1] = {0};

  for (gsize i = 0; i < skb_level_get_area(level); i++) {
    n_tiles[level->cells[i].piece]++;
    n_goals[level->cells[i].goal]++;
  }
  for (int letter = 'A'; letter <= 'Z'; letter++)
    if ((n_goals[letter] > 0 || n_goals[SKB_GOAL_PLAIN] > 0) && n_goals[letter] != n_tiles[letter])
      return FALSE;
  return n_goals[SKB_GOAL_PLAIN] <= n_tiles[SKB_PIECE_CRATE];
}

int
skb_taste_count_flaws(SkbAnalysis *analysis, const SkbOrder *order, GCancellable *cancellable)
{
  const SkbLevel *level = analysis->level;
  int n_flaws = !starts_clean(level, order) + !has_legible_goals(level);
  guint n_pushes = 0;

  skb_analysis_find_fewest(analysis, &n_pushes, NULL, cancellable);
  for (char **wish = order->wishes; *wish != NULL; wish++)
    n_flaws += skb_analysis_check_pin(analysis, *wish, NULL, cancellable) != SKB_ANSWER_YES;
  return n_flaws + (skb_taste_weigh_terrains(level, n_pushes, order, cancellable) == 0);
}

double
skb_taste_count_twists(const SkbDifficulty *difficulty)
{
  return skb_difficulty_get(difficulty, SKB_MEASURE_BOX_CHANGES) +
         skb_difficulty_get(difficulty, SKB_MEASURE_AWAY_PUSHES);
}

double
skb_taste_score_level(const SkbLevel *level, const SkbDifficulty *difficulty, const SkbOrder *order)
{
  double n_pushes = MAX(skb_difficulty_get(difficulty, SKB_MEASURE_PUSHES), 1);
  double n_twists = skb_taste_count_twists(difficulty);

  return skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY) + 5 * n_twists / (n_pushes + 2) -
         0.5 * log2(skb_difficulty_get(difficulty, SKB_MEASURE_SOLUTIONS)) -
         0.03 * (double)strlen(skb_difficulty_get_solution(difficulty)) -
         0.6 * weigh_board(level, order);
}
