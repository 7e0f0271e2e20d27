#include "taste.h"

#include <sokenban-internal.h>

static SkbGenerator *
new_generator(int width, int height)
{
  SkbGenerator *generator = skb_generator_new();

  skb_generator_set_size(generator, width, height);
  skb_generator_set_limits(generator, 0, 0);
  return generator;
}

static SkbPack *
run(const SkbGenerator *generator, guint count)
{
  g_autoptr(GError) error = NULL;
  SkbPack *pack = skb_generator_run(generator, count, NULL, NULL, NULL, &error);

  g_assert_no_error(error);
  g_assert_cmpuint(skb_pack_get_n_levels(pack), ==, count);
  return pack;
}

/* Returns its fewest pushes. */
static guint
assert_proved(const SkbLevel *level)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  guint n_pushes = 0;

  g_assert_cmpint(skb_analysis_find_fewest(analysis, &n_pushes, NULL, NULL), ==,
                  SKB_VERDICT_SOLVED);
  g_assert_cmpint(skb_game_replay(game, skb_level_get_solution(level)), ==, SKB_REPLAY_WON);
  g_assert_cmpuint(skb_game_get_n_pushes(game), ==, n_pushes);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    g_assert_cmpint(skb_analysis_check_need(analysis, mechanic, NULL, NULL), ==,
                    skb_level_get_pinned(level, mechanic) ? SKB_ANSWER_YES : SKB_ANSWER_NO);
  return n_pushes;
}

static void
assert_nothing_idle(const SkbLevel *level, int first_column)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(GArray) parts = skb_level_list_parts(level);

  for (guint i = 0; i < parts->len; i++) {
    const SkbPart *part = &g_array_index(parts, SkbPart, i);
    if (part->cell.x >= first_column)
      g_assert_cmpint(skb_analysis_check_idle(analysis, part, NULL), ==, SKB_ANSWER_NO);
  }
}

static void
test_each_need_can_be_ordered(void)
{
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
    g_autoptr(SkbGenerator) generator = new_generator(6, 5);

    skb_generator_add_need(generator, mechanic);
    skb_generator_set_pushes(generator, 3, 4);
    g_autoptr(SkbPack) pack = run(generator, 1);
    const SkbLevel *level = skb_pack_get_level(pack, 0);
    guint n_pushes = assert_proved(level);

    g_assert_cmpint(skb_level_get_width(level), ==, 6);
    g_assert_true(skb_level_get_pinned(level, mechanic));
    g_assert_true(n_pushes == 3 || n_pushes == 4);
    assert_nothing_idle(level, 0);
  }
}

static gboolean
shows_glyph(const SkbLevel *level, char glyph)
{
  g_autofree char *text = skb_level_to_text(level);
  return strchr(text, glyph) != NULL;
}

static void
test_ledges_and_gaps_can_be_allowed(void)
{
  static const SkbTerrain terrains[] = {SKB_TERRAIN_LEDGE, SKB_TERRAIN_GAP};

  for (gsize i = 0; i < G_N_ELEMENTS(terrains); i++) {
    g_autoptr(SkbGenerator) generator = new_generator(6, 6);
    guint n_with = 0;

    skb_generator_set_allowed(generator, terrains[i], TRUE);
    g_autoptr(SkbPack) pack = run(generator, 3);
    for (guint j = 0; j < skb_pack_get_n_levels(pack); j++) {
      assert_proved(skb_pack_get_level(pack, j));
      assert_nothing_idle(skb_pack_get_level(pack, j), 0);
      n_with += shows_glyph(skb_pack_get_level(pack, j), skb_terrain_get_glyph(terrains[i]));
    }
    g_assert_cmpuint(n_with, >, 0);
  }
}

static void
test_an_exit_stays(void)
{
  g_autoptr(SkbLevel) source = support_level_new("#######|#@-A--#|#--A#-#|#-$-$}#|#######");

  for (SkbAim aim = SKB_AIM_NEW; aim <= SKB_AIM_VARY; aim++) {
    g_autoptr(SkbGenerator) generator = new_generator(7, 5);

    skb_generator_set_source(generator, source, aim);
    g_autoptr(SkbPack) pack = run(generator, 2);
    for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
      assert_proved(skb_pack_get_level(pack, i));
      g_assert_true(shows_glyph(skb_pack_get_level(pack, i), '}'));
    }
  }
}

static void
test_threads_have_no_say(void)
{
  g_autoptr(SkbGenerator) generator = new_generator(5, 5);

  skb_generator_set_pushes(generator, 2, 6);
  g_autoptr(SkbPack) on_all = run(generator, 3);
  skb_generator_set_limits(generator, 0, 1);
  g_autoptr(SkbPack) on_one = run(generator, 3);
  skb_generator_set_seed(generator, 1);
  g_autoptr(SkbPack) other = run(generator, 3);
  g_autoptr(GArray) firsts = skb_pack_find_duplicates(on_all, NULL);

  g_assert_true(skb_pack_equal(on_all, on_one));
  g_assert_false(skb_pack_equal(on_all, other));
  for (guint i = 0; i < firsts->len; i++)
    g_assert_cmpuint(g_array_index(firsts, guint, i), ==, i);
}

static void
test_materials_and_symmetry(void)
{
  g_autoptr(SkbGenerator) generator = new_generator(6, 5);

  skb_generator_set_pushes(generator, 2, 6);
  skb_generator_set_allowed(generator, SKB_TERRAIN_POST, FALSE);
  skb_generator_set_allowed(generator, SKB_TERRAIN_SPIKES, FALSE);
  skb_generator_set_symmetry(generator, SKB_SYMMETRY_LEFT_RIGHT);
  g_autoptr(SkbPack) pack = run(generator, 2);

  for (int i = 0; i < 2 * 30; i++) {
    const SkbLevel *level = skb_pack_get_level(pack, i / 30);
    SkbTerrain terrain = skb_level_get_terrain(level, i % 6, i % 30 / 6);
    g_assert_cmpint(terrain, <=, SKB_TERRAIN_WALL);
    g_assert_cmpint(terrain, ==, skb_level_get_terrain(level, 5 - i % 6, i % 30 / 6));
  }
}

static SkbLevel *
vary(const char *rows, const char *needs, SkbAim aim, int n_kept_columns)
{
  g_autoptr(SkbLevel) source = support_level_new(rows);
  g_autoptr(SkbGenerator) generator = new_generator(0, 0);
  int height = skb_level_get_height(source);

  skb_level_set_needs(source, needs);
  skb_generator_set_source(generator, source, aim);
  for (int i = 0; i < n_kept_columns * height; i++)
    skb_generator_keep(generator, i / height, i % height);
  g_autoptr(SkbPack) pack = run(generator, 1);
  SkbLevel *level = skb_level_ref(skb_pack_get_level(pack, 0));

  assert_proved(level);
  g_assert_false(skb_level_same_puzzle(level, source));
  support_assert_contains(skb_level_get_needs(level), needs);
  for (int i = 0; i < n_kept_columns * height; i++)
    g_assert_cmpint(skb_level_get_glyph(level, i / height, i % height), ==,
                    skb_level_get_glyph(source, i / height, i % height));
  return level;
}

static double
estimate(const SkbLevel *level)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);
  g_autoptr(SkbDifficulty) difficulty = skb_analysis_estimate_difficulty(analysis, NULL);

  return skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY);
}

static int
count_glyph(const SkbLevel *level, char glyph)
{
  g_autofree char *rows = support_level_dup_rows(level);
  int count = 0;

  for (const char *at = rows; *at != '\0'; at++)
    count += *at == glyph;
  return count;
}

static void
test_variations(void)
{
  static const char easy[] = "#######|#!----#|#@$$..#|#-----#|#######";
  g_autoptr(SkbLevel) source = support_level_new(easy);
  g_autoptr(SkbLevel) varied = vary(easy, "chain", SKB_AIM_VARY, 3);
  g_autoptr(SkbLevel) harder = vary(easy, "", SKB_AIM_HARDER, 0);
  g_autoptr(SkbLevel) smaller = vary(easy, "", SKB_AIM_SMALLER, 0);

  assert_nothing_idle(varied, 3);
  g_assert_cmpfloat(estimate(harder), >, estimate(source));
  g_assert_cmpint(count_glyph(harder, '#'), >=, count_glyph(source, '#'));
  g_assert_cmpint(count_glyph(smaller, '#'), >, count_glyph(source, '#'));
}

static void
test_a_new_level_has_taste(void)
{
  static const char *const needs[] = {"portal", "squeeze"};

  for (gsize i = 0; i < G_N_ELEMENTS(needs); i++) {
    g_autoptr(SkbGenerator) generator = new_generator(6, 6);

    skb_generator_add_pin(generator, needs[i]);
    g_autoptr(SkbPack) pack = run(generator, 1);
    const SkbLevel *level = skb_pack_get_level(pack, 0);

    assert_proved(level);
    support_assert_contains(skb_level_get_needs(level), needs[i]);
    g_assert_true(taste_starts_clean(level));
    g_assert_true(taste_has_legible_goals(level));
    g_assert_true(taste_need_matters(level, needs[i]));
  }
}

static void
test_a_pin_brings_its_boxes(void)
{
  g_autoptr(SkbGenerator) generator = new_generator(6, 5);

  skb_generator_add_pin(generator, "move:crate..at:C:2:2");
  skb_generator_set_pushes(generator, 2, 6);
  g_autoptr(SkbPack) pack = run(generator, 1);

  g_assert_true(taste_need_matters(skb_pack_get_level(pack, 0), "move:crate..at:C:2:2"));
}

static void
test_boxes_exit_and_difficulty(void)
{
  g_autoptr(SkbGenerator) generator = new_generator(6, 6);

  skb_generator_set_n_boxes(generator, 2);
  skb_generator_add_shape(generator, SKB_SHAPE_CRATE);
  skb_generator_add_shape(generator, SKB_SHAPE_CORNER);
  skb_generator_add_exit(generator);
  skb_generator_set_difficulty(generator, 1, 3);
  g_autoptr(SkbPack) pack = run(generator, 1);
  const SkbLevel *level = skb_pack_get_level(pack, 0);
  g_autoptr(GArray) parts = skb_level_list_parts(level);
  guint n_boxes = 0, n_tiles = 0;

  for (guint i = 0; i < parts->len; i++)
    n_boxes += g_array_index(parts, SkbPart, i).kind == SKB_PART_KIND_BOX;
  for (int i = 0; i < 6 * 6; i++)
    n_tiles += skb_level_get_piece(level, i % 6, i / 6) == 'A';
  g_assert_cmpuint(n_boxes, ==, 2);
  g_assert_cmpuint(n_tiles, ==, 3);
  g_assert_true(shows_glyph(level, '}'));
  g_assert_cmpfloat_with_epsilon(estimate(level), 2, 1.001);
}

static void
test_a_variation_can_have_one_box(void)
{
  g_autoptr(SkbLevel) source = support_level_new("#######|#@----#|#-$$$-#|#-...-#|#######");
  g_autoptr(SkbGenerator) generator = new_generator(0, 0);

  skb_generator_set_source(generator, source, SKB_AIM_VARY);
  skb_generator_set_n_boxes(generator, 1);
  skb_generator_add_shape(generator, SKB_SHAPE_CRATE);
  g_autoptr(SkbPack) pack = run(generator, 1);
  const SkbLevel *level = skb_pack_get_level(pack, 0);

  assert_proved(level);
  g_assert_cmpint(count_glyph(level, '$') + count_glyph(level, '*'), ==, 1);
}

static void
test_a_new_start_moves_only_pieces(void)
{
  static const char easy[] = "######|#@$.-#|#-AAa#|#--#-#|#----#|######";
  g_autoptr(SkbLevel) source = support_level_new(easy);
  g_autoptr(SkbLevel) level = vary(easy, "", SKB_AIM_START, 0);
  int n_tiles = 0;

  for (int i = 0; i < 6 * 6; i++) {
    int x = i % 6, y = i / 6;

    g_assert_cmpint(skb_level_get_terrain(level, x, y), ==, skb_level_get_terrain(source, x, y));
    g_assert_cmpint(skb_level_get_goal(level, x, y), ==, skb_level_get_goal(source, x, y));
    n_tiles += skb_piece_is_box(skb_level_get_piece(level, x, y));
  }
  g_assert_cmpint(n_tiles, ==, 3);
  g_assert_cmpfloat(estimate(level), >, estimate(source));
}

static void
test_a_repair_restores_any_pin(void)
{
  g_autoptr(SkbLevel) level =
      vary("#######|#-----#|#@$-.-#|#-----#|#######", "at:pusher:1:1", SKB_AIM_REPAIR, 0);
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, NULL);

  g_assert_cmpint(skb_analysis_check_pin(analysis, "at:pusher:1:1", NULL, NULL), ==,
                  SKB_ANSWER_YES);
}

static void
test_a_repair_changes_little(void)
{
  g_autoptr(SkbLevel) repaired = vary("########|#^@$-!.#|########", "", SKB_AIM_REPAIR, 0);
  g_autofree char *rows = support_level_dup_rows(repaired);

  g_assert_cmpstr(rows, ==, "########|#^@$--.#|########");
}

static void
assert_refused(const SkbGenerator *generator, const char *words)
{
  g_autoptr(GError) error = NULL;

  g_assert_null(skb_generator_run(generator, 1, NULL, NULL, NULL, &error));
  g_assert_error(error, SKB_ERROR, SKB_ERROR_INVALID);
  support_assert_contains(error->message, words);
}

static void
test_impossible_orders(void)
{
  g_autoptr(SkbGenerator) generator = new_generator(4, 3);
  g_autoptr(SkbLevel) classic = support_level_new("@$.-");

  assert_refused(generator, "no room");
  skb_generator_set_size(generator, 7, 41);
  assert_refused(generator, "from 3 to 40");
  skb_generator_set_size(generator, 7, 7);
  skb_generator_set_pushes(generator, 9, 8);
  assert_refused(generator, "at least 9 and at most 8");
  skb_generator_set_pushes(generator, 8, 9);
  skb_generator_add_need(generator, SKB_MECHANIC_FALL);
  skb_generator_set_allowed(generator, SKB_TERRAIN_PIT, FALSE);
  assert_refused(generator, "not allowed: Pit");
  skb_generator_set_allowed(generator, SKB_TERRAIN_PIT, TRUE);
  skb_generator_add_need(generator, SKB_MECHANIC_CHAIN);
  skb_level_set_push_limit(classic, 1);
  skb_generator_set_source(generator, classic, SKB_AIM_VARY);
  assert_refused(generator, "push limit of 1");
  for (int x = 0; x < 4; x++)
    skb_generator_keep(generator, x, 0);
  assert_refused(generator, "Every cell is kept");
  skb_generator_keep(generator, 4, 0);
  assert_refused(generator, "4,0");
}

static void
test_impossible_pins(void)
{
  static const char *const cases[][2] = {
      {"slide:", "is not a pin"},
      {"at:A:9:2", "outside the room"},
      {"at:A:0:2", "outside the room"},
      {"fall:pusher", "never do"},
      {"push:A:A", "never do"},
      {"move:A+move:B+move:C", "more boxes"},
      {"move:crate", "not among the shapes"},
      {"squeeze:box", "not among the shapes"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbGenerator) generator = new_generator(7, 7);

    skb_generator_set_n_boxes(generator, 2);
    skb_generator_add_shape(generator, SKB_SHAPE_DOMINO);
    skb_generator_add_pin(generator, cases[i][0]);
    assert_refused(generator, cases[i][1]);
  }
}

static void
cancel(SkbLevel *level, SkbDifficulty *difficulty, gpointer cancellable)
{
  g_cancellable_cancel(cancellable);
}

static void
test_cancelling_keeps_what_was_found(void)
{
  g_autoptr(SkbGenerator) generator = new_generator(5, 5);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  skb_generator_set_pushes(generator, 1, 6);
  gboolean was_cut_short = FALSE;
  g_autoptr(SkbPack) pack = skb_generator_run_full(generator, 100, cancel, cancellable,
                                                   &was_cut_short, cancellable, NULL);
  g_assert_true(was_cut_short);
  g_assert_cmpuint(skb_pack_get_n_levels(pack), ==, 1);
}

/* In a corridor the crate's farthest cell is the best start, and the source has it. */
static void
test_a_new_start_is_never_worse(void)
{
  g_autoptr(SkbLevel) source = support_level_new("#######|#@$--.#|#######");
  g_autoptr(SkbGenerator) generator = skb_generator_new();

  skb_generator_set_source(generator, source, SKB_AIM_START);
  skb_generator_set_limits(generator, 0.3, 1);
  g_autoptr(SkbPack) none = skb_generator_run(generator, 1, NULL, NULL, NULL, NULL);
  g_assert_cmpuint(skb_pack_get_n_levels(none), ==, 0);

  /* Unless the order rules that one out. */
  skb_generator_set_pushes(generator, 1, 2);
  skb_generator_set_limits(generator, 0, 1);
  g_autoptr(SkbPack) shorter = run(generator, 1);
  g_assert_cmpuint(assert_proved(skb_pack_get_level(shorter, 0)), <=, 2);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/generator/each-need-can-be-ordered", test_each_need_can_be_ordered);
  g_test_add_func("/generator/threads-have-no-say", test_threads_have_no_say);
  g_test_add_func("/generator/materials-and-symmetry", test_materials_and_symmetry);
  g_test_add_func("/generator/ledges-and-gaps-can-be-allowed", test_ledges_and_gaps_can_be_allowed);
  g_test_add_func("/generator/an-exit-stays", test_an_exit_stays);
  g_test_add_func("/generator/variations", test_variations);
  g_test_add_func("/generator/a-repair-changes-little", test_a_repair_changes_little);
  g_test_add_func("/generator/impossible-orders", test_impossible_orders);
  g_test_add_func("/generator/cancelling-keeps-what-was-found",
                  test_cancelling_keeps_what_was_found);
  g_test_add_func("/generator/a-repair-restores-any-pin", test_a_repair_restores_any_pin);
  g_test_add_func("/generator/a-new-level-has-taste", test_a_new_level_has_taste);
  g_test_add_func("/generator/a-pin-brings-its-boxes", test_a_pin_brings_its_boxes);
  g_test_add_func("/generator/boxes-exit-and-difficulty", test_boxes_exit_and_difficulty);
  g_test_add_func("/generator/a-new-start-moves-only-pieces", test_a_new_start_moves_only_pieces);
  g_test_add_func("/generator/a-variation-can-have-one-box", test_a_variation_can_have_one_box);
  g_test_add_func("/generator/impossible-pins", test_impossible_pins);
  g_test_add_func("/generator/start-is-never-worse", test_a_new_start_is_never_worse);
  return g_test_run();
}
