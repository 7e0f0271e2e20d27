#include "solver/puzzle/skb-placements-private.h"
#include "solver/tidy/skb-tidy-private.h"
#include "support.h"

static void
assert_tidies(const char *rows, const char *moves, const char *expected)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  SkbSolver unlimited = {.memory_limit = G_MAXUINT64};
  SkbVector path = SKB_EMPTY_PATH;
  g_auto(SkbBudget) budget;
  SkbPuzzle puzzle;
  SkbDirection direction;

  skb_budget_init(&budget, &unlimited, NULL);
  g_assert_true(skb_puzzle_init(&puzzle, level, &(SkbRestrictions){0}, &budget));
  g_assert_true(skb_placements_explore(&puzzle));
  for (int pusher = puzzle.start[puzzle.n_boxes]; skb_direction_from_letter(*moves, &direction);
       moves++) {
    if (g_ascii_isupper(*moves))
      *(SkbPush *)skb_vector_add(&path, &budget) = (SkbPush){pusher, direction};
    pusher += puzzle.delta[direction];
  }
  skb_path_tidy(&path, &puzzle);

  g_autofree char *tidied = skb_path_to_lurd(&path, &puzzle);
  g_assert_cmpstr(tidied, ==, expected);
}

static void
test_walks_are_shortest(void)
{
  assert_tidies("@-$.|----", "druR", "rR");
}

static void
test_a_detour_is_straightened(void)
{
  assert_tidies("-----|@$-.-|-----|-----", "urDldRRdrU", "RR");
}

static void
test_a_spare_box_stays_put(void)
{
  assert_tidies("-$@$.", "LrR", "R");
}

static void
test_a_box_goes_all_the_way_at_once(void)
{
  assert_tidies("@$-.|-$-.", "RldRuRldR", "RRlldRR");
}

static void
test_play_ends_at_the_first_win(void)
{
  assert_tidies("@$.--|-----", "RRdrruL", "R");
}

static void
test_the_nearest_tile_is_pushed(void)
{
  assert_tidies("-Aa|-Aa|@Aa", "uuR", "R");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tidy/walks-are-shortest", test_walks_are_shortest);
  g_test_add_func("/tidy/a-detour-is-straightened", test_a_detour_is_straightened);
  g_test_add_func("/tidy/a-spare-box-stays-put", test_a_spare_box_stays_put);
  g_test_add_func("/tidy/a-box-goes-all-the-way-at-once", test_a_box_goes_all_the_way_at_once);
  g_test_add_func("/tidy/play-ends-at-the-first-win", test_play_ends_at_the_first_win);
  g_test_add_func("/tidy/the-nearest-tile-is-pushed", test_the_nearest_tile_is_pushed);
  return g_test_run();
}
