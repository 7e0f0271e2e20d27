#include "reference.h"
#include "support.h"

static SkbDifficulty *
estimate(const char *rows)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);

  return skb_analysis_estimate_difficulty(analysis, NULL);
}

static void
test_a_corridor_leaves_no_choice(void)
{
  g_autoptr(SkbDifficulty) difficulty = estimate("@$-.");
  guint n_living = 0;

  g_assert_false(skb_difficulty_is_sampled(difficulty));
  g_assert_cmpstr(skb_difficulty_get_solution(difficulty), ==, "RR");
  g_assert_cmpfloat(skb_difficulty_get(difficulty, SKB_MEASURE_WIN_CHANCE), ==, 1);
  g_assert_cmpfloat(skb_difficulty_get(difficulty, SKB_MEASURE_LOST_SHARE), ==, 0);
  g_assert_cmpuint(skb_difficulty_get_choices(difficulty, 1, &n_living), ==, 1);
  g_assert_cmpuint(n_living, ==, 1);
  g_assert_null(estimate("@.$"));
}

static void
test_the_order_of_pushes_makes_no_other_solution(void)
{
  g_autoptr(SkbDifficulty) either_first = estimate(".$@$.");
  g_autoptr(SkbDifficulty) two_ways = estimate("@---|-$--|--.-|----");

  g_assert_cmpfloat(skb_difficulty_get(either_first, SKB_MEASURE_SOLUTIONS), ==, 1);
  g_assert_cmpfloat(skb_difficulty_get(either_first, SKB_MEASURE_BOX_CHANGES), ==, 1);
  g_assert_cmpfloat(skb_difficulty_get(two_ways, SKB_MEASURE_SOLUTIONS), ==, 2);
  g_assert_cmpfloat(skb_difficulty_get(two_ways, SKB_MEASURE_BOX_CHANGES), ==, 0);
}

static void
test_a_push_that_loses(void)
{
  g_autoptr(SkbDifficulty) corner = estimate("-@--|-$-.|----");
  guint n_living = 0;

  g_assert_cmpuint(skb_difficulty_get_choices(corner, 0, &n_living), ==, 4);
  g_assert_cmpuint(n_living, ==, 1);
}

static void
test_harder_levels_rank_higher(void)
{
  g_autoptr(SkbDifficulty) open = estimate("-----|-@$.-|--$.-|-----");
  g_autoptr(SkbDifficulty) woven = estimate("#----|-AB--|-BA--|..@##|..-##");

  g_assert_cmpfloat(skb_difficulty_get(woven, SKB_MEASURE_DIFFICULTY), >,
                    skb_difficulty_get(open, SKB_MEASURE_DIFFICULTY) + 2);
  g_assert_cmpfloat(skb_difficulty_get(woven, SKB_MEASURE_AWAY_PUSHES), >, 0);
  g_assert_cmpfloat(skb_difficulty_get(woven, SKB_MEASURE_WIN_CHANCE), <, 1);
}

static void
test_a_large_level_is_sampled_the_same_each_time(void)
{
  static const char rows[] = "@-------|-$-$-$--|-.-.-.--|-$-$-$--|-.-.-.--|--------|--------";
  g_autoptr(SkbDifficulty) first = estimate(rows);
  g_autoptr(SkbDifficulty) second = estimate(rows);

  g_assert_true(skb_difficulty_is_sampled(first));
  g_assert_cmpfloat(skb_difficulty_get(first, SKB_MEASURE_PUSHES), ==, 6);
  g_assert_cmpfloat(skb_difficulty_get(first, SKB_MEASURE_WIN_CHANCE), ==,
                    skb_difficulty_get(second, SKB_MEASURE_WIN_CHANCE));
}

static void
test_a_board_too_large_to_search(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@$-.");

  skb_level_resize(level, 0, 0, 300, 300);
  skb_level_set_solution(level, "RR");
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(SkbDifficulty) difficulty = skb_analysis_estimate_difficulty(analysis, NULL);
  g_assert_true(skb_difficulty_is_sampled(difficulty));
  g_assert_cmpfloat(skb_difficulty_get(difficulty, SKB_MEASURE_PUSHES), ==, 2);
}

static void
test_the_solution_wins_under_any_mechanics(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  guint n_won = 0;

  while (n_won < 30) {
    g_autoptr(SkbLevel) level = support_level_new_random_mechanics(random, 4);
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    g_autoptr(SkbDifficulty) difficulty = skb_analysis_estimate_difficulty(analysis, NULL);
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);
    guint n_pushes = 0;

    if (difficulty == NULL)
      continue;
    g_assert_cmpint(skb_game_replay(game, skb_difficulty_get_solution(difficulty)), ==,
                    SKB_REPLAY_WON);
    skb_analysis_find_fewest(analysis, &n_pushes, NULL, NULL);
    g_assert_cmpuint(skb_game_get_n_pushes(game), ==, n_pushes);
    n_won += n_pushes > 0;
  }
}

static void
test_another_tile_of_a_box_is_the_same_push(void)
{
  g_autoptr(SkbDifficulty) straight = estimate("-A---a|@A---a");
  guint n_living = 0;

  g_assert_cmpfloat(skb_difficulty_get(straight, SKB_MEASURE_SOLUTIONS), ==, 1);
  g_assert_cmpuint(skb_difficulty_get_choices(straight, 0, &n_living), ==, 1);
  g_assert_cmpuint(n_living, ==, 1);

  g_autoptr(SkbDifficulty) in_the_open = estimate("-----|a-A@-|a-A--|-----");
  g_assert_cmpuint(skb_difficulty_get_choices(in_the_open, 0, &n_living), ==, 4);
  g_assert_cmpuint(n_living, ==, 2);
}

static void
assert_same(const SkbDifficulty *expected, const SkbLevel *level)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(SkbDifficulty) difficulty = skb_analysis_estimate_difficulty(analysis, NULL);

  g_assert_true(support_moves_win(level, NULL, skb_difficulty_get_solution(difficulty)));
  for (SkbMeasure measure = 0; measure <= SKB_MEASURE_WIN_CHANCE; measure++)
    g_assert_cmpfloat(skb_difficulty_get(difficulty, measure), ==,
                      skb_difficulty_get(expected, measure));
}

/* A lettered goal has the code of its box. */
static int
mirror_letter(int code)
{
  return g_ascii_isupper(code) ? 'A' + 'Z' - code : code;
}

static void
reletter(SkbLevel *level)
{
  g_autoptr(SkbLevel) old = skb_level_copy(level);

  for (int y = 0; y < skb_level_get_height(level); y++) {
    for (int x = 0; x < skb_level_get_width(level); x++) {
      skb_level_set_piece(level, x, y, mirror_letter(skb_level_get_piece(old, x, y)));
      skb_level_set_goal(level, x, y, mirror_letter(skb_level_get_goal(old, x, y)));
    }
  }
  for (int letter = 'A'; letter <= 'Z'; letter++)
    skb_level_set_weight(level, mirror_letter(letter), skb_level_get_weight(old, letter));
}

/* Returns whether the level takes a push to win. */
static gboolean
check_orientations(SkbLevel *level)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(SkbDifficulty) expected = skb_analysis_estimate_difficulty(analysis, NULL);

  if (expected == NULL || skb_difficulty_get(expected, SKB_MEASURE_PUSHES) == 0)
    return FALSE;
  for (int i = 1; i < 8; i++) {
    skb_level_transform(level, i == 4 ? SKB_TRANSFORM_FLIP_VERTICAL : SKB_TRANSFORM_ROTATE_LEFT);
    reletter(level);
    assert_same(expected, level);
  }
  return TRUE;
}

static void
test_turning_and_relettering_change_nothing(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  SkbLevel *(*const makers[])(GRand *, int) = {support_level_new_random,
                                               support_level_new_random_mechanics,
                                               support_level_new_random_ground};

  for (guint n_checked = 0; n_checked < (g_test_thorough() ? 3000 : 30);) {
    g_autoptr(SkbLevel) level = makers[n_checked % G_N_ELEMENTS(makers)](random, 5);
    n_checked += check_orientations(level);
  }

  g_autoptr(SkbPack) pack = skb_pack_load(LEVELS_DIR "/mechanics.xml", NULL);
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    g_assert_true(check_orientations(skb_pack_get_level(pack, i)));
}

/* The board is symmetric, and its stored solution is not. */
static void
test_a_sample_turns_with_its_level(void)
{
  g_autoptr(SkbLevel) level =
      support_level_new("---@---|-$-$-$-|-.-.-.-|-$-$-$-|-.-.-.-|-------|-------");

  for (int has_solution = FALSE; has_solution <= TRUE; has_solution++) {
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    g_autoptr(SkbDifficulty) expected = skb_analysis_estimate_difficulty(analysis, NULL);

    g_assert_true(skb_difficulty_is_sampled(expected));
    skb_level_transform(level,
                        has_solution ? SKB_TRANSFORM_FLIP_HORIZONTAL : SKB_TRANSFORM_ROTATE_RIGHT);
    assert_same(expected, level);
    skb_level_transform(level,
                        has_solution ? SKB_TRANSFORM_FLIP_HORIZONTAL : SKB_TRANSFORM_ROTATE_LEFT);
    skb_level_set_solution(level, skb_difficulty_get_solution(expected));
  }
}

static double
get_score(const char *rows)
{
  g_autoptr(SkbDifficulty) difficulty = estimate(rows);

  return skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY);
}

static void
test_a_level_that_cannot_be_lost_may_be_hard(void)
{
  static const char chairs[] = "-b---|ca!C-|-@!B-|--A--|-----";
  g_autoptr(SkbDifficulty) difficulty = estimate(chairs);

  g_assert_cmpfloat(skb_difficulty_get(difficulty, SKB_MEASURE_LOST_SHARE), ==, 0);
  g_assert_cmpfloat(get_score(chairs), >, 4);
  g_assert_cmpfloat(get_score("@$."), <, 0.05);
}

static void
test_easy_levels_score_above_nothing(void)
{
  static const char *const files[] = {LEVELS_DIR "/first-steps.xml", LEVELS_DIR "/mechanics.xml"};

  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autoptr(SkbPack) pack = skb_pack_load(files[i], NULL);

    for (guint j = 0; j < skb_pack_get_n_levels(pack); j++) {
      g_autoptr(SkbAnalysis) analysis = skb_analysis_new(skb_pack_get_level(pack, j), NULL);
      g_autoptr(SkbDifficulty) difficulty = skb_analysis_estimate_difficulty(analysis, NULL);
      gboolean has_detour = skb_difficulty_get(difficulty, SKB_MEASURE_AWAY_PUSHES) > 0;

      g_assert_cmpfloat(skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY), >,
                        has_detour ? 0.9 : 0.1);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/difficulty/a-corridor-leaves-no-choice", test_a_corridor_leaves_no_choice);
  g_test_add_func("/difficulty/the-order-of-pushes-makes-no-other-solution",
                  test_the_order_of_pushes_makes_no_other_solution);
  g_test_add_func("/difficulty/a-push-that-loses", test_a_push_that_loses);
  g_test_add_func("/difficulty/harder-levels-rank-higher", test_harder_levels_rank_higher);
  g_test_add_func("/difficulty/a-large-level-is-sampled-the-same-each-time",
                  test_a_large_level_is_sampled_the_same_each_time);
  g_test_add_func("/difficulty/a-board-too-large-to-search", test_a_board_too_large_to_search);
  g_test_add_func("/difficulty/the-solution-wins-under-any-mechanics",
                  test_the_solution_wins_under_any_mechanics);
  g_test_add_func("/difficulty/another-tile-of-a-box-is-the-same-push",
                  test_another_tile_of_a_box_is_the_same_push);
  g_test_add_func("/difficulty/turning-and-relettering-change-nothing",
                  test_turning_and_relettering_change_nothing);
  g_test_add_func("/difficulty/a-sample-turns-with-its-level", test_a_sample_turns_with_its_level);
  g_test_add_func("/difficulty/a-level-that-cannot-be-lost-may-be-hard",
                  test_a_level_that_cannot_be_lost_may_be_hard);
  g_test_add_func("/difficulty/easy-levels-score-above-nothing",
                  test_easy_levels_score_above_nothing);
  return g_test_run();
}
