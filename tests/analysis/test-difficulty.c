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
  return g_test_run();
}
