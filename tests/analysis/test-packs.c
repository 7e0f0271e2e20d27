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
add_levels(SkbPack *all, const char *name)
{
  g_autoptr(SkbPack) pack = load(name);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
    skb_pack_add_level(all, skb_pack_get_level(pack, i));
}

static void
test_no_duplicates(void)
{
  g_autoptr(SkbPack) all = load("first-steps.xml");

  add_levels(all, "puzzles.xml");
  add_levels(all, "mechanics.xml");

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

static guint
find_fewest(SkbAnalysis *analysis)
{
  guint n_pushes;

  g_assert_cmpint(skb_analysis_find_fewest(analysis, &n_pushes, NULL, NULL), ==,
                  SKB_VERDICT_SOLVED);
  return n_pushes;
}

static void
assert_nothing_idle(SkbAnalysis *analysis, const SkbLevel *level)
{
  g_autoptr(GArray) parts = skb_level_list_parts(level);

  for (guint i = 0; i < parts->len; i++)
    g_assert_cmpint(skb_analysis_check_idle(analysis, &g_array_index(parts, SkbPart, i), NULL), ==,
                    SKB_ANSWER_NO);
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

    g_test_message("%s", skb_level_get_title(level));
    guint n_pushes = find_fewest(analysis);
    g_assert_cmpuint(n_pushes, >=, previous);
    previous = n_pushes;
    assert_nothing_idle(analysis, level);
  }
}

static void
test_mechanics_are_trim_and_pinned(void)
{
  g_autoptr(SkbPack) pack = load("mechanics.xml");

  g_assert_cmpuint(skb_pack_get_n_levels(pack), >=, 25);
  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);
    g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);

    g_test_message("%s", skb_level_get_title(level));
    g_assert_cmpint(skb_game_replay(game, skb_level_get_solution(level)), ==, SKB_REPLAY_WON);
    g_assert_cmpuint(skb_game_get_n_pushes(game), ==, find_fewest(analysis));
    for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
      g_assert_cmpint(skb_analysis_check_need(analysis, mechanic, NULL, NULL), ==,
                      skb_level_get_pinned(level, mechanic) ? SKB_ANSWER_YES : SKB_ANSWER_NO);
    assert_nothing_idle(analysis, level);
  }
}

/* Weight has no pin. It matters if there is a shorter way when every box weighs 1. */
static gboolean
weight_matters(const SkbLevel *level)
{
  g_autoptr(SkbLevel) light = skb_level_copy(level);

  for (int letter = 'A'; letter <= 'Z'; letter++)
    skb_level_set_weight(light, (SkbPiece)letter, 1);

  g_autoptr(SkbAnalysis) with = skb_analysis_new(level, NULL);
  g_autoptr(SkbAnalysis) without = skb_analysis_new(light, NULL);
  return find_fewest(without) < find_fewest(with);
}

#define NOT_WON (-1)

static int
count_fewest(const SkbLevel *level)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  guint n_pushes;
  SkbVerdict verdict = skb_analysis_find_fewest(analysis, &n_pushes, NULL, NULL);

  g_assert_cmpint(verdict, !=, SKB_VERDICT_UNKNOWN);
  return verdict == SKB_VERDICT_SOLVED ? (int)n_pushes : NOT_WON;
}

static SkbLevel *
dup_with_terrain_replaced(const SkbLevel *level, SkbTerrain old, SkbTerrain new)
{
  SkbLevel *copy = skb_level_copy(level);

  for (int y = 0; y < skb_level_get_height(level); y++)
    for (int x = 0; x < skb_level_get_width(level); x++)
      if (skb_level_get_terrain(level, x, y) == old)
        skb_level_set_terrain(copy, x, y, new);
  return copy;
}

/* Exits, ledges and gaps have no pin either. Each of these three says whether the level has the
 * material, and asserts that it matters. */

static gboolean
teaches_exit(const SkbLevel *level)
{
  g_autoptr(SkbLevel) without = skb_level_copy(level);

  for (int y = 0; y < skb_level_get_height(level); y++)
    for (int x = 0; x < skb_level_get_width(level); x++)
      if (skb_level_get_goal(level, x, y) == SKB_GOAL_EXIT)
        skb_level_set_goal(without, x, y, SKB_GOAL_NONE);
  if (skb_level_equal(without, level))
    return FALSE;
  g_assert_cmpint(count_fewest(without), <, count_fewest(level));
  return TRUE;
}

static gboolean
teaches_ledge(const SkbLevel *level)
{
  g_autoptr(SkbLevel) flat = dup_with_terrain_replaced(level, SKB_TERRAIN_LEDGE, SKB_TERRAIN_FLOOR);
  g_autoptr(SkbLevel) steep = dup_with_terrain_replaced(level, SKB_TERRAIN_RAMP, SKB_TERRAIN_FLOOR);

  if (skb_level_equal(flat, level))
    return FALSE;
  g_assert_cmpint(count_fewest(flat), <, count_fewest(level));
  g_assert_true(skb_level_equal(steep, level) || count_fewest(steep) == NOT_WON);
  return TRUE;
}

static gboolean
teaches_gap(const SkbLevel *level)
{
  g_autoptr(SkbLevel) open = dup_with_terrain_replaced(level, SKB_TERRAIN_GAP, SKB_TERRAIN_FLOOR);
  g_autoptr(SkbLevel) shut = dup_with_terrain_replaced(level, SKB_TERRAIN_GAP, SKB_TERRAIN_WALL);

  if (skb_level_equal(open, level))
    return FALSE;
  g_assert_cmpint(count_fewest(open), !=, count_fewest(level));
  g_assert_cmpint(count_fewest(shut), ==, NOT_WON);
  return TRUE;
}

static void
test_mechanics_keep_to_their_chapters(void)
{
  static const char *const chapters[] = {"Ice",    "Pits",  "Portals", "Gates",
                                         "Weight", "Exits", "Ledges",  "Gaps"};
  g_autoptr(SkbPack) pack = load("mechanics.xml");

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i);
    const gboolean teaches[G_N_ELEMENTS(chapters)] = {
        skb_level_get_pinned(level, SKB_MECHANIC_SLIDE),
        skb_level_get_pinned(level, SKB_MECHANIC_FALL),
        skb_level_get_pinned(level, SKB_MECHANIC_PORTAL),
        skb_level_get_pinned(level, SKB_MECHANIC_GATE),
        skb_level_get_push_limit(level) > 0 && weight_matters(level),
        teaches_exit(level),
        teaches_ledge(level),
        teaches_gap(level),
    };
    const char *expected = NULL;

    for (gsize j = 0; j < G_N_ELEMENTS(chapters); j++)
      if (teaches[j])
        expected = expected == NULL ? chapters[j] : "Together";
    g_test_message("%s", skb_level_get_title(level));
    g_assert_nonnull(expected);
    g_assert_cmpstr(skb_details_get_property(skb_level_get_details(level), "Chapter"), ==,
                    expected);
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
  g_test_add_data_func("/packs/mechanics/won", "mechanics.xml", test_won_and_true_to_pins);
  g_test_add_func("/packs/mechanics/trim-and-pinned", test_mechanics_are_trim_and_pinned);
  g_test_add_func("/packs/mechanics/chapters", test_mechanics_keep_to_their_chapters);
  g_test_add_func("/packs/no-duplicates", test_no_duplicates);
  return g_test_run();
}
