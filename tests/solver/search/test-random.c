/* The solver against exhaustive search. `-m thorough` tries fifty times as many levels. */

#include "reference.h"
#include "solver/moves/skb-move-search-private.h"
#include "solver/search/skb-search-private.h"
#include "support.h"

#define MAX_POSITIONS 2000

/* A strategy that keeps starting over might never run dry. */
#define MAX_WORK_ALONE 200000000

typedef struct {
  SkbLevel *(*new_level)(GRand *random);
  gboolean restricted;
  int n_levels;
} Family;

static void
assert_agrees(const SkbLevel *level, const SkbRestrictions *rules, SkbOptimal optimal,
              SupportAnswer expected)
{
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_solver_set_time_limit(solver, 0);
  skb_solver_set_optimal(solver, optimal);

  g_autoptr(SkbSolverResult) result = skb_solver_solve_restricted(solver, level, rules, NULL);
  gboolean agrees = result->verdict == expected.verdict;

  if (agrees && result->verdict == SKB_VERDICT_SOLVED)
    agrees =
        support_moves_win(level, rules, result->solution) &&
        (result->optimal == optimal || optimal == SKB_OPTIMAL_NONE || rules->pushes_below > 0) &&
        (result->optimal != SKB_OPTIMAL_PUSHES || result->n_pushes == expected.fewest_pushes) &&
        (result->optimal != SKB_OPTIMAL_MOVES || result->n_moves == expected.fewest_moves) &&
        (result->optimal != SKB_OPTIMAL_PUSHES ||
         result->n_moves == expected.moves_of_fewest_pushes);
  if (!agrees)
    g_error(
        "%s, optimal %d, restrictions %d %u %u %u %d at %d,%d below %u: expected verdict %d with "
        "%u pushes and %u moves, got %d: %s",
        support_puzzle_describe(level), optimal, rules->no_chain, rules->no_box_on,
        rules->no_pusher_on, rules->no_facts, rules->pin_box, rules->pinned.x, rules->pinned.y,
        rules->pushes_below, expected.verdict, expected.fewest_pushes, expected.fewest_moves,
        result->verdict, result->solution != NULL ? result->solution : result->reason);
}

/* On levels this small the first strategy answers before the others start, so each is also tried
 * alone. One may give up, but none may be wrong. Returns whether it answered. */
static gboolean
assert_strategy_agrees(const SkbLevel *level, const SkbRestrictions *rules, guint strategy,
                       SkbVerdict expected)
{
  SkbSolver solver = {
      .memory_limit = G_MAXUINT64, .work_limit = MAX_WORK_ALONE, .only_strategy = strategy + 1};
  g_autoptr(SkbSolverResult) result = skb_solver_solve_restricted(&solver, level, rules, NULL);

  if (result->verdict == SKB_VERDICT_UNKNOWN)
    return FALSE;
  if (result->verdict != expected ||
      (result->solution != NULL && !support_moves_win(level, rules, result->solution)))
    g_error("%s, strategy %u: expected verdict %d, got %d", support_puzzle_describe(level),
            strategy, expected, result->verdict);
  return TRUE;
}

static SkbRestrictions
random_restrictions(GRand *random, const SkbLevel *level)
{
  SkbRestrictions rules = {0};

  rules.no_chain = g_rand_int_range(random, 0, 3) == 0;
  rules.no_box_on = g_rand_boolean(random) << SKB_TERRAIN_SPIKES;
  rules.no_pusher_on = g_rand_boolean(random) << SKB_TERRAIN_POST;
  rules.pinned.x = g_rand_int_range(random, 0, skb_level_get_width(level));
  rules.pinned.y = g_rand_int_range(random, 0, skb_level_get_height(level));
  rules.pin_box = skb_piece_is_box(skb_level_get_piece(level, rules.pinned.x, rules.pinned.y));
  if (g_rand_int_range(random, 0, 4) == 0)
    rules.pushes_below = g_rand_int_range(random, 1, 8);
  return rules;
}

/* The mixed levels must have each of these, with either verdict. */
typedef enum {
  TRAIT_SPLIT_LETTER,
  TRAIT_SPARE_TILES,
  TRAIT_BOTH_GOALS,
  TRAIT_POSTS_AND_SPIKES,
  TRAIT_LIMIT_0, /* and 1 to 3 after it */
  N_TRAITS = TRAIT_LIMIT_0 + 4,
} Trait;

static int
count_neighbours(const SkbLevel *level, int x, int y, SkbPiece piece)
{
  int count = 0;

  for (SkbDirection direction = 0; direction < 4; direction++) {
    int dx, dy;
    skb_direction_get_offset(direction, &dx, &dy);
    count += skb_level_contains(level, x + dx, y + dy) &&
             skb_level_get_piece(level, x + dx, y + dy) == piece;
  }
  return count;
}

static void
count_traits(const SkbLevel *level, int *counts)
{
  int n_tiles[128] = {0};
  gboolean has_terrain[128] = {0};
  SkbPiece lone_letter = SKB_PIECE_NONE;
  int n_all_tiles = 0;
  int n_plain_goals = 0;
  int n_goals = 0;

  for (int y = 0; y < skb_level_get_height(level); y++) {
    for (int x = 0; x < skb_level_get_width(level); x++) {
      SkbPiece piece = skb_level_get_piece(level, x, y);

      n_tiles[piece]++;
      n_all_tiles += skb_piece_is_box(piece);
      n_goals += skb_level_get_goal(level, x, y) != SKB_GOAL_NONE;
      n_plain_goals += skb_level_get_goal(level, x, y) == SKB_GOAL_PLAIN;
      has_terrain[skb_level_get_terrain(level, x, y)] = TRUE;
      if (skb_piece_is_letter(piece) && count_neighbours(level, x, y, piece) == 0)
        lone_letter = piece;
    }
  }
  counts[TRAIT_SPLIT_LETTER] += lone_letter != SKB_PIECE_NONE && n_tiles[lone_letter] > 1;
  counts[TRAIT_SPARE_TILES] += n_all_tiles > n_goals;
  counts[TRAIT_BOTH_GOALS] += n_plain_goals > 0 && n_plain_goals < n_goals;
  counts[TRAIT_POSTS_AND_SPIKES] +=
      has_terrain[SKB_TERRAIN_POST] && has_terrain[SKB_TERRAIN_SPIKES];
  counts[TRAIT_LIMIT_0 + skb_level_get_push_limit(level)]++;
}

static void
test_family(gconstpointer data)
{
  const Family *family = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(family->n_levels);
  int n_levels = family->n_levels * (g_test_thorough() ? 50 : 1);
  int n_solvable = 0;
  int n_with_trait[2][N_TRAITS] = {0};
  int n_solved[SKB_N_STRATEGIES] = {0};

  for (int i = 0; i < n_levels;) {
    g_autoptr(SkbLevel) level = family->new_level(random);
    SkbRestrictions rules =
        family->restricted ? random_restrictions(random, level) : (SkbRestrictions){0};
    SupportAnswer expected = support_search(level, &rules, MAX_POSITIONS);

    if (expected.verdict == SKB_VERDICT_UNKNOWN)
      continue;
    for (SkbOptimal optimal = SKB_OPTIMAL_NONE; optimal <= SKB_OPTIMAL_MOVES; optimal++)
      assert_agrees(level, &rules, optimal, expected);
    for (guint j = 0; j < SKB_N_STRATEGIES; j++)
      if (assert_strategy_agrees(level, &rules, j, expected.verdict))
        n_solved[j] += expected.verdict == SKB_VERDICT_SOLVED;
    count_traits(level, n_with_trait[expected.verdict == SKB_VERDICT_SOLVED]);
    n_solvable += expected.verdict == SKB_VERDICT_SOLVED;
    i++;
  }
  g_test_message("%d of %d levels are solvable", n_solvable, n_levels);
  g_assert_cmpint(n_solvable, >, n_levels / 4);
  g_assert_cmpint(n_solvable, <, n_levels * 2 / 3);
  for (guint j = 0; j < SKB_N_STRATEGIES; j++)
    g_assert_cmpint(n_solved[j], >, n_solvable / 4);
  for (Trait trait = 0; trait < N_TRAITS && family->new_level == support_puzzle_new_random; trait++)
    g_assert_cmpint(MIN(n_with_trait[FALSE][trait], n_with_trait[TRUE][trait]), >, n_levels / 50);
}

static SkbRestrictions
random_mechanic_restrictions(GRand *random, const SkbLevel *level)
{
  SkbRestrictions rules = random_restrictions(random, level);
  guint gates = (g_rand_int_range(random, 0, 4) == 0) << SKB_TERRAIN_GATE;

  rules.pin_box &= g_rand_boolean(random);
  rules.no_box_on |= gates;
  rules.no_pusher_on |= gates;
  rules.no_facts = g_rand_int_range(random, 0, 8);
  rules.no_facts &= g_rand_int_range(random, 0, 8);
  return rules;
}

static SkbLevel *
level_new_with_any_goals(GRand *random)
{
  return support_level_new_random_mechanics(random, 5);
}

static void
test_mechanics(gconstpointer data)
{
  const Family *family = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(family->n_levels);
  int n_levels = family->n_levels * (g_test_thorough() ? 50 : 1);
  int n_solvable = 0;

  for (int i = 0; i < n_levels;) {
    g_autoptr(SkbLevel) level = family->new_level(random);
    if (!skb_level_needs_playfield(level))
      continue;

    SkbRestrictions rules =
        family->restricted ? random_mechanic_restrictions(random, level) : (SkbRestrictions){0};
    SupportAnswer expected =
        support_search(level, family->restricted ? &rules : NULL, MAX_POSITIONS / 2);
    if (expected.verdict == SKB_VERDICT_UNKNOWN)
      continue;

    for (SkbOptimal optimal = SKB_OPTIMAL_NONE; optimal <= SKB_OPTIMAL_MOVES; optimal++)
      assert_agrees(level, &rules, optimal, expected);
    g_assert_true(
        assert_strategy_agrees(level, &rules, SKB_GREEDY_MOVE_SEARCH - 1, expected.verdict));
    n_solvable += expected.verdict == SKB_VERDICT_SOLVED;
    i++;
  }
  g_test_message("%d of %d levels are solvable", n_solvable, n_levels);
  g_assert_cmpint(n_solvable, >, n_levels / 50);
  g_assert_cmpint(n_solvable, <, n_levels * 9 / 10);
}

int
main(int argc, char **argv)
{
  static const Family mixed = {support_puzzle_new_random, FALSE, 2000};
  static const Family restricted = {support_puzzle_new_random, TRUE, 600};
  static const Family classic = {support_puzzle_new_classic, FALSE, 400};
  static const Family posts_and_spikes = {support_puzzle_new_posts_and_spikes, FALSE, 500};
  static const Family crates = {support_puzzle_new_crates_on_any_terrain, FALSE, 400};
  static const Family mechanics = {support_puzzle_new_mechanics, FALSE, 300};
  static const Family restricted_mechanics = {support_puzzle_new_mechanics, TRUE, 200};
  static const Family any_goals = {level_new_with_any_goals, FALSE, 150};
  static const Family exits = {support_puzzle_new_with_exits, FALSE, 1000};
  static const Family restricted_exits = {support_puzzle_new_with_exits, TRUE, 300};
  static const Family ground = {support_puzzle_new_ground, FALSE, 1000};
  static const Family restricted_ground = {support_puzzle_new_ground, TRUE, 300};

  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/random/mixed", &mixed, test_family);
  g_test_add_data_func("/random/restricted", &restricted, test_family);
  g_test_add_data_func("/random/classic", &classic, test_family);
  g_test_add_data_func("/random/posts-and-spikes", &posts_and_spikes, test_family);
  g_test_add_data_func("/random/mechanics/crates", &crates, test_mechanics);
  g_test_add_data_func("/random/mechanics/plain", &mechanics, test_mechanics);
  g_test_add_data_func("/random/mechanics/restricted", &restricted_mechanics, test_mechanics);
  g_test_add_data_func("/random/mechanics/any-goals", &any_goals, test_mechanics);
  g_test_add_data_func("/random/exits/plain", &exits, test_family);
  g_test_add_data_func("/random/exits/restricted", &restricted_exits, test_family);
  g_test_add_data_func("/random/ground/plain", &ground, test_mechanics);
  g_test_add_data_func("/random/ground/restricted", &restricted_ground, test_mechanics);
  return g_test_run();
}
