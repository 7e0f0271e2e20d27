#include "steps-text.h"
#include "support.h"

static SkbPlan *
plan_right(const char *rows, guint push_limit)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  skb_level_set_push_limit(level, push_limit);

  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  SkbPlan *plan = skb_plan_new();
  skb_game_plan(game, SKB_DIRECTION_RIGHT, plan);
  return plan;
}

static void
test_words(void)
{
  static const struct {
    const char *rows;
    guint push_limit;
    const char *words;
  } cases[] = {
      {"@-", 0, "The pusher walks to 1,0."},
      {"@#", 0, "The pusher hits the wall at 1,0."},
      {"@", 0, "The pusher would leave the board at 0,0."},
      {"@A-;1,0=^", 0, "The pusher pushes A. The pusher cannot step on the spikes at 1,0."},
      {"@AB-", 0, "The pusher pushes A. A pushes B."},
      {"@A", 0, "The pusher pushes A. A would leave the board at 1,0."},
      {"@$", 0, "The pusher pushes the crate at 1,0. The crate would leave the board at 1,0."},
      {"@$A$$!", 0,
       "The pusher pushes the crate at 1,0. The crate at 1,0 pushes A. A pushes the crate at 3,0. "
       "The crate at 3,0 pushes the crate at 4,0. The crate hits the post at 5,0."},
      /* B moves too, but has no part in the rejection. */
      {"@AB-|-AC!", 0, "The pusher pushes A. A pushes C. C hits the post at 3,1."},
      {"@AB-", 1, "The pusher pushes A. A pushes B. That is over the push limit of 1 box."},
      {"@A#|-A!|-A#|-A#|-A#", 0,
       "The pusher pushes A. A hits the wall at 2,0. A hits the post at 2,1. "
       "A hits the wall at 2,2. There are 2 more blockers."},
      {"@ABCDEFGH#", 0,
       "The pusher pushes A. A pushes B. B pushes C. C pushes D. "
       "The push carries on through 3 more boxes. G pushes H. H hits the wall at 9,0."},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPlan) plan = plan_right(cases[i].rows, cases[i].push_limit);
    g_autofree char *words = skb_plan_describe(plan);
    g_assert_cmpstr(words, ==, cases[i].words);
  }
}

static void
test_causes_take_the_shortest_chain(void)
{
  /* The pusher's own lane reaches D through B and C, but A's lower tile touches it. */
  g_autoptr(SkbPlan) plan = plan_right("@ABCD-|---AD-|E-----", 0);
  g_autoptr(GString) causes = g_string_new(NULL);

  for (guint box = 1; box <= 4; box++)
    step_append(causes, skb_plan_get_cause(plan, box));
  g_assert_cmpstr(causes->str, ==, "@0,0>1,0 A1,0>2,0 B2,0>3,0 A3,1>4,1");
  g_assert_cmpuint(skb_plan_get_n_boxes(plan), ==, 4);
  g_assert_null(skb_plan_get_cause(plan, 5));
  g_assert_null(skb_plan_get_cause(plan, 99));
  g_assert_null(skb_plan_get_cause(plan, SKB_NO_BOX));
}

static void
test_a_fresh_plan_is_of_nothing(void)
{
  g_autoptr(SkbPlan) plan = skb_plan_new();
  g_autofree char *words = skb_plan_describe(plan);

  assert_steps(skb_plan_get_steps(plan), "");
  g_assert_cmpstr(words, ==, "");
}

static void
test_from_any_free_cell(void)
{
  g_autoptr(SkbLevel) draft = support_level_new("!A-");
  g_autoptr(SkbLevel) level = support_level_new("-A@");
  g_autoptr(SkbGame) game = skb_game_new(level, NULL);
  g_autoptr(SkbPlan) plan = skb_plan_new();

  g_assert_true(skb_level_plan_from(draft, 0, 0, SKB_DIRECTION_RIGHT, plan, NULL));
  assert_steps(skb_plan_get_steps(plan), "@0,0>1,0 A1,0>2,0");
  g_assert_true(skb_level_plan_from(draft, 2, 0, SKB_DIRECTION_LEFT, plan, NULL));
  g_assert_false(skb_plan_is_legal(plan));
  g_assert_cmpint(skb_plan_get_direction(plan), ==, SKB_DIRECTION_LEFT);

  /* The level's own pusher is not in the way. */
  g_assert_true(skb_game_plan_from(game, 0, 0, SKB_DIRECTION_RIGHT, plan, NULL));
  assert_steps(skb_plan_get_steps(plan), "@0,0>1,0 A1,0>2,0");
  g_assert_cmpuint(skb_game_get_piece(game, 2, 0), ==, SKB_PIECE_PUSHER);
}

static void
test_from_a_cell_that_is_not_free(void)
{
  static const char *const reasons[] = {"off the board", "may not enter", "may not enter",
                                        "a box is there", "off the board"};
  g_autoptr(SkbLevel) level = support_level_new("#^A");
  g_autoptr(SkbPlan) plan = skb_plan_new();

  for (int x = -1; x <= 3; x++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(skb_level_plan_from(level, x, 0, SKB_DIRECTION_UP, plan, &error));
    g_assert_error(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE);
    support_assert_contains(error->message, reasons[x + 1]);
  }
}

/* Each shape fills the middle row for `length` cells, and has a limb beside it. */
static int
add_shape(SkbLevel *level, int x, SkbPiece letter)
{
  int length = letter == 'C' ? 2 : 1;

  for (int i = 0; i < length; i++)
    skb_level_set_piece(level, x + i, 1, letter);
  skb_level_set_piece(level, x, letter == 'A' ? 0 : 2, letter);
  return x + length;
}

static void
check_mixed_chain(const char *order, int n_turns, gboolean walled)
{
  g_autoptr(SkbLevel) level = support_level_new("------|@-----|------");
  int x = 1;

  for (const char *letter = order; *letter != '\0'; letter++)
    x = add_shape(level, x, (guchar)*letter);
  if (walled)
    skb_level_set_terrain(level, x, 1, SKB_TERRAIN_WALL);
  for (int i = 0; i < n_turns; i++)
    skb_level_transform(level, SKB_TRANSFORM_ROTATE_RIGHT);

  for (SkbResolver resolver = 0; resolver <= SKB_RESOLVER_SIMULATE; resolver++) {
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);
    skb_game_set_resolver(game, resolver);

    const SkbStepList *steps = skb_game_move(game, (SKB_DIRECTION_RIGHT + n_turns) % 4);
    g_autoptr(SkbLevel) after = skb_game_dup_position(game);
    g_assert_cmpuint(steps != NULL ? skb_step_list_get_length(steps) : 0, ==, walled ? 0 : 8);
    g_assert_cmpint(skb_level_same_puzzle(level, after), ==, walled);
  }
}

static void
test_a_mixed_chain_never_tears(void)
{
  static const char *const orders[] = {"ABC", "ACB", "BAC", "BCA", "CAB", "CBA"};

  for (int i = 0; i < 6 * 4 * 2; i++)
    check_mixed_chain(orders[i / 8], i / 2 % 4, i % 2);
}

/* A bar drives a row of a thousand crates in each of a hundred lanes. */
static void
test_a_hundred_thousand_tiles(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(SKB_MAX_SIDE, 100);

  for (int y = 0; y < 100; y++)
    for (int x = 0; x < SKB_MAX_SIDE - 1; x++)
      skb_level_set_piece(level, x, y, x <= 1 ? 'A' : SKB_PIECE_CRATE);
  skb_level_set_piece(level, 0, 0, SKB_PIECE_PUSHER);

  for (SkbResolver resolver = 0; resolver <= SKB_RESOLVER_SIMULATE; resolver++) {
    g_autoptr(SkbGame) game = skb_game_new(level, NULL);
    skb_game_set_resolver(game, resolver);
    g_assert_cmpuint(skb_step_list_get_length(skb_game_move(game, SKB_DIRECTION_RIGHT)), ==,
                     102300);
    g_assert_null(skb_game_move(game, SKB_DIRECTION_RIGHT));
  }
}

static void
test_a_full_lane_does_not_meet_the_guard(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@A|AA");
  g_autoptr(SkbPlan) plan = skb_plan_new();

  skb_level_resize(level, 0, 0, SKB_MAX_SIDE, 2);
  for (int x = 2; x < SKB_MAX_SIDE; x++)
    skb_level_set_piece(level, x, 1, SKB_PIECE_CRATE);
  skb_level_plan_from(level, 0, 0, SKB_DIRECTION_RIGHT, plan, NULL);

  g_autofree char *blockers = blockers_dup_text(plan);
  g_assert_cmpstr(blockers, ==, "$1023,1>1024,1:edge");
  g_assert_cmpuint(skb_step_list_get_length(skb_plan_get_attempted(plan)), ==, 2 + SKB_MAX_SIDE);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/plan/words", test_words);
  g_test_add_func("/plan/causes-take-the-shortest-chain", test_causes_take_the_shortest_chain);
  g_test_add_func("/plan/a-fresh-plan-is-of-nothing", test_a_fresh_plan_is_of_nothing);
  g_test_add_func("/plan/from-any-free-cell", test_from_any_free_cell);
  g_test_add_func("/plan/from-a-cell-that-is-not-free", test_from_a_cell_that_is_not_free);
  g_test_add_func("/plan/a-mixed-chain-never-tears", test_a_mixed_chain_never_tears);
  g_test_add_func("/plan/a-hundred-thousand-tiles", test_a_hundred_thousand_tiles);
  g_test_add_func("/plan/a-full-lane-does-not-meet-the-guard",
                  test_a_full_lane_does_not_meet_the_guard);
  return g_test_run();
}
