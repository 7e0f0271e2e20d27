/* Each cut by itself against exhaustive search, on the positions of random play. A whole search can
 * hide a wrong cut by finding another way. `-m thorough` tries fifty times as many. */

#include "reference.h"
#include "solver/deadlocks/skb-deadlocks-private.h"
#include "solver/puzzle/skb-placements-private.h"
#include "solver/search/skb-estimate-private.h"

#include <glob.h>

#define MAX_POSITIONS 2000
#define N_CUTS 150
#define MAPS "/usr/share/games/cavepacker/maps"

typedef struct {
  SkbBudget budget;
  SkbPuzzle puzzle;
  SkbEndings endings;
  SkbDeadlocks deadlocks;
  SkbState state;
  SkbBits *reach;
} Position;

typedef struct {
  const char *name;
  SkbLevel *(*new_level)(GRand *random);
  gboolean (*is_lost)(Position *position);
} Cut;

static const SkbSolver unlimited = {.memory_limit = G_MAXUINT64};

static void
position_clear(Position *self)
{
  skb_budget_clear(&self->budget);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Position, position_clear)

/* Returns FALSE for a position that no search would get to. */
static gboolean
position_init(Position *self, const SkbLevel *level)
{
  skb_budget_init(&self->budget, &unlimited, NULL);
  if (!skb_puzzle_init(&self->puzzle, level, &(SkbRestrictions){0}, &self->budget) ||
      !skb_placements_explore(&self->puzzle) || !skb_endings_init(&self->endings, &self->puzzle))
    return FALSE;
  skb_deadlocks_init(&self->deadlocks, &self->puzzle, &self->endings);
  skb_state_init(&self->state, &self->puzzle);
  self->reach = skb_puzzle_new_bits(&self->puzzle);
  skb_state_flood(&self->state, SKB_FORWARD, self->reach);
  for (int box = 0; box < self->puzzle.n_boxes; box++)
    self->state.group[self->state.group_size++] = box;
  return !skb_state_is_solved(&self->state);
}

static SkbLevel *
new_played_level(SkbLevel *(*new_level)(GRand *random), GRand *random)
{
  g_autoptr(SkbLevel) level = new_level(random);
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);

  if (game == NULL)
    return g_steal_pointer(&level);
  for (int i = g_rand_int_range(random, 0, 30); i > 0; i--)
    skb_game_move(game, g_rand_int_range(random, 0, 4));
  return skb_game_dup_position(game);
}

static gboolean
is_frozen(Position *self)
{
  return skb_deadlocks_check_quickly(&self->deadlocks, &self->state);
}

static gboolean
has_no_matching(Position *self)
{
  SkbEstimator estimator;
  SkbEstimate estimate;

  skb_estimator_init(&estimator, &self->puzzle, &self->endings);
  return !skb_estimator_estimate(&estimator, self->state.anchors, &estimate);
}

static gboolean
has_cut_off_goal(Position *self)
{
  return !is_frozen(self) && skb_cut_off_goals_find(&self->deadlocks.cut_off_goals, &self->state,
                                                    self->deadlocks.freeze.is_frozen);
}

static gboolean
is_sealed(Position *self)
{
  return !is_frozen(self) &&
         skb_sealed_corrals_find(&self->deadlocks.sealed, &self->state, self->reach);
}

static void
test_cut(gconstpointer data)
{
  const Cut *cut = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int n_left = N_CUTS * (g_test_thorough() ? 50 : 1);

  for (int n_tries = 1000 * n_left; n_left > 0; n_tries--) {
    g_autoptr(SkbLevel) level = new_played_level(cut->new_level, random);
    g_auto(Position) position;

    g_assert_cmpint(n_tries, >, 0);
    if (!position_init(&position, level) || !cut->is_lost(&position))
      continue;

    SkbVerdict verdict = support_search(level, NULL, MAX_POSITIONS).verdict;
    if (verdict == SKB_VERDICT_SOLVED)
      g_error("%s can be won", support_puzzle_describe(level));
    n_left -= verdict == SKB_VERDICT_UNSOLVABLE;
  }
}

static SkbLevel *
dup_pushed(const SkbLevel *level, const SkbPuzzle *puzzle, int from, SkbShift shift)
{
  SkbLevel *pushed = skb_level_copy(level);
  const int spots[] = {puzzle->start[puzzle->n_boxes], from, shift.to};
  const SkbPiece pieces[] = {SKB_PIECE_NONE, SKB_PIECE_PUSHER, SKB_PIECE_CRATE};

  for (gsize i = 0; i < G_N_ELEMENTS(spots); i++) {
    SkbPoint at = skb_puzzle_point(puzzle, spots[i]);
    skb_level_set_piece(pushed, at.x, at.y, pieces[i]);
  }
  return pushed;
}

static void
test_an_urgent_corral_keeps_a_shortest_solution(gconstpointer data)
{
  const Cut *cut = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (int n_left = N_CUTS * (g_test_thorough() ? 50 : 1); n_left > 0;) {
    g_autoptr(SkbLevel) level = new_played_level(cut->new_level, random);
    g_auto(Position) at;
    SkbVector shifts = SKB_VECTOR_OF(SkbShift);
    gboolean is_kept = FALSE;

    if (!position_init(&at, level))
      continue;

    const SkbBits *movable = skb_corrals_find_urgent(&at.deadlocks.corrals, &at.state, at.reach);
    SupportAnswer answer =
        movable == NULL ? (SupportAnswer){0} : support_search(level, NULL, MAX_POSITIONS);
    if (answer.verdict != SKB_VERDICT_SOLVED)
      continue;

    skb_state_list_shifts(&at.state, SKB_FORWARD, at.reach, &shifts);
    for (guint i = 0; i < shifts.length && !is_kept; i++) {
      SkbShift shift = skb_vector_at(&shifts, SkbShift, i);
      int from = at.state.anchors[shift.box];
      g_autoptr(SkbLevel) pushed = dup_pushed(level, &at.puzzle, from, shift);
      SupportAnswer then = support_search(pushed, NULL, MAX_POSITIONS);

      is_kept = skb_bits_has(movable, from) && then.verdict == SKB_VERDICT_SOLVED &&
                then.fewest_pushes < answer.fewest_pushes;
    }
    if (!is_kept)
      g_error("%s loses its shortest solutions", support_puzzle_describe(level));
    n_left--;
  }
}

static void
assert_solution_is_never_cut(const char *solution_path)
{
  g_autofree char *path = g_strdup(solution_path);
  g_autofree char *text = NULL;
  g_auto(Position) at;
  SkbDirection direction;

  path[strlen(path) - 1] = 'k';
  g_assert_true(g_file_get_contents(solution_path, &text, NULL, NULL));

  g_autoptr(SkbPack) pack = skb_pack_load(path, NULL);
  g_autoptr(SkbGame) game = skb_game_new(skb_pack_get_level(pack, 0), NULL);
  g_autofree char *moves = skb_moves_expand(text, NULL);
  g_assert_true(position_init(&at, skb_pack_get_level(pack, 0)) || skb_game_is_solved(game));
  for (const char *move = moves;
       !skb_state_is_solved(&at.state) && skb_direction_from_letter(*move, &direction); move++) {
    if (!skb_state_push(&at.state, (SkbPush){at.state.pusher, direction})) {
      at.state.pusher += at.puzzle.delta[direction];
      continue;
    }
    skb_state_flood(&at.state, SKB_FORWARD, at.reach);
    if (skb_deadlocks_check_closely(&at.deadlocks, &at.state, at.reach))
      g_error("%s is called lost after %d moves", path, (int)(move - moves) + 1);
  }
  g_assert_true(skb_state_is_solved(&at.state));
}

/* Real levels have corrals that are larger and more tangled than exhaustive search can judge. */
static void
test_published_solutions_are_never_cut(void)
{
  glob_t found = {0};

  glob(g_test_thorough() ? MAPS "/[gmsx]*.sol" : MAPS "/xsokoban*.sol", 0, NULL, &found);
  if (found.gl_pathc == 0)
    g_test_skip("cavepacker-data is not installed");
  for (gsize i = 0; i < found.gl_pathc; i++)
    assert_solution_is_never_cut(found.gl_pathv[i]);
  globfree(&found);
}

static void
add_test(const Cut *cut, GTestDataFunc test)
{
  g_autofree char *path = g_strconcat("/deadlocks/", cut->name, NULL);

  g_test_add_data_func(path, cut, test);
}

int
main(int argc, char **argv)
{
  static const Cut cuts[] = {
      {"freeze", support_puzzle_new_random, is_frozen},
      {"freeze-among-mechanics", support_puzzle_new_mechanics, is_frozen},
      {"freeze-on-ground", support_puzzle_new_ground, is_frozen},
      {"freeze-of-crates", support_puzzle_new_crates_on_any_terrain, is_frozen},
      {"matching", support_puzzle_new_random, has_no_matching},
      {"matching-of-crates", support_puzzle_new_crates_on_any_terrain, has_no_matching},
      {"cut-off-goals", support_puzzle_new_classic, has_cut_off_goal},
      {"cut-off-goals-among-spikes", support_puzzle_new_posts_and_spikes, has_cut_off_goal},
      {"sealed", support_puzzle_new_classic, is_sealed},
      {"sealed-among-spikes", support_puzzle_new_posts_and_spikes, is_sealed},
  };
  static const Cut corrals[] = {
      {"an-urgent-corral-keeps-a-shortest-solution", support_puzzle_new_classic},
      {"an-urgent-corral-among-spikes", support_puzzle_new_posts_and_spikes},
  };

  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cuts); i++)
    add_test(&cuts[i], test_cut);
  for (gsize i = 0; i < G_N_ELEMENTS(corrals); i++)
    add_test(&corrals[i], test_an_urgent_corral_keeps_a_shortest_solution);
  g_test_add_func("/deadlocks/published-solutions-are-never-cut",
                  test_published_solutions_are_never_cut);
  return g_test_run();
}
