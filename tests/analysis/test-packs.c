/* The packs that ship. */

#include "support.h"

static SkbPack *
load(const char *name)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *path = g_build_filename(LEVELS_DIR, name, NULL);
  SkbPack *pack = skb_pack_load(path, &error);

  g_assert_no_error(error);
  return pack;
}

static void
assert_no_problems(GPtrArray *taken)
{
  g_autoptr(GPtrArray) problems = taken;
  g_autofree char *codes = support_problems_dup_codes(problems);

  g_assert_cmpstr(codes, ==, "");
}

static void
test_won_and_true_to_pins(gconstpointer name)
{
  g_autoptr(SkbPack) pack = load(name);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    guint index;

    g_test_message("%s", skb_level_get_title(level));
    g_assert_cmpstr(skb_level_get_title(level), !=, "");
    g_assert_true(skb_pack_find_level(pack, skb_level_get_id(level), &index) && index == i);
    assert_no_problems(skb_level_find_problems(level));
    g_assert_cmpint(skb_game_replay(game, skb_level_get_solution(level)), ==, SKB_REPLAY_WON);
    assert_no_problems(skb_analysis_check_pins(analysis, NULL));
  }
}

static void
test_no_duplicates(void)
{
  g_autoptr(SkbPack) all = load("first-steps.xml");
  g_autoptr(SkbPack) puzzles = load("puzzles.xml");

  for (guint i = 0; i < skb_pack_get_n_levels(puzzles); i++)
    skb_pack_add_level(all, skb_pack_get_level(puzzles, i));

  g_autoptr(GArray) originals = skb_pack_find_duplicates(all, NULL);
  for (guint i = 0; i < originals->len; i++)
    g_assert_cmpuint(g_array_index(originals, guint, i), ==, i);
}

/* The editor opens on this level, whose note says to push right. */
static void
test_first_level_shows_a_chain(void)
{
  g_autoptr(SkbPack) pack = load("first-steps.xml");
  g_autoptr(SkbGame) game = skb_game_new(skb_pack_get_level(pack, 0), NULL);
  g_autoptr(SkbPlan) plan = skb_plan_new();

  g_assert_true(skb_game_plan(game, SKB_DIRECTION_RIGHT, plan));
  g_assert_cmpuint(skb_plan_get_n_boxes(plan), ==, 3);
}

static void
test_puzzles_are_trim_and_rising(void)
{
  g_autoptr(SkbPack) pack = load("puzzles.xml");
  guint previous = 0;

  g_assert_cmpuint(skb_pack_get_n_levels(pack), >=, 25);
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
    g_autoptr(GArray) parts = skb_level_list_parts(level);
    guint n_pushes;

    g_test_message("%s", skb_level_get_title(level));
    g_assert_cmpint(skb_analysis_find_fewest(analysis, &n_pushes, NULL, NULL), ==,
                    SKB_VERDICT_SOLVED);
    g_assert_cmpuint(n_pushes, >=, previous);
    previous = n_pushes;
    for (guint j = 0; j < parts->len; j++)
      g_assert_cmpint(skb_analysis_check_idle(analysis, &g_array_index(parts, SkbPart, j), NULL),
                      ==, SKB_ANSWER_NO);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/packs/first-steps/won", "first-steps.xml", test_won_and_true_to_pins);
  g_test_add_func("/packs/first-steps/opening", test_first_level_shows_a_chain);
  g_test_add_data_func("/packs/puzzles/won", "puzzles.xml", test_won_and_true_to_pins);
  g_test_add_func("/packs/puzzles/trim-and-rising", test_puzzles_are_trim_and_rising);
  g_test_add_func("/packs/no-duplicates", test_no_duplicates);
  return g_test_run();
}
