#include "support.h"

static void
assert_board(const SkbLevel *level, const char *rows)
{
  g_autoptr(SkbLevel) expected = support_level_new(rows);
  g_autofree char *found_rows = support_level_dup_rows(level);
  g_autofree char *expected_rows = support_level_dup_rows(expected);

  g_assert_cmpstr(found_rows, ==, expected_rows);
  g_assert_true(skb_level_same_puzzle(level, expected));
}

static void
test_each_transform(void)
{
  static const char *const results[][2] = {
      [SKB_TRANSFORM_ROTATE_RIGHT] = {"#@|!A|-a;1,1=^", "2(uR)\ndL"},
      [SKB_TRANSFORM_ROTATE_LEFT] = {"a-|A!|@#;0,1=^", "2(dL)\nuR"},
      [SKB_TRANSFORM_FLIP_HORIZONTAL] = {"aA@|-!#;1,0=^", "2(rU)\nlD"},
      [SKB_TRANSFORM_FLIP_VERTICAL] = {"#!-|@Aa;1,1=^", "2(lD)\nrU"},
  };

  for (guint transform = 0; transform < G_N_ELEMENTS(results); transform++) {
    g_autoptr(SkbLevel) level = support_level_new("@Aa|#!-;1,0=^");
    skb_level_set_solution(level, "2(lU)\nrD");
    skb_level_transform(level, transform);
    assert_board(level, results[transform][0]);
    g_assert_cmpstr(skb_level_get_solution(level), ==, results[transform][1]);
  }
}

static void
test_transforms_cancel(void)
{
  static const char *const identities[] = {"0000", "1111", "01", "22", "33", "0023", "0213"};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (guint round = 0; round < 140; round++) {
    g_autoptr(SkbLevel) level = support_level_new_random(random, 9);
    skb_level_set_solution(level, "lurd3LURD");

    g_autoptr(SkbLevel) turned = skb_level_copy(level);
    for (const char *digit = identities[round % G_N_ELEMENTS(identities)]; *digit != '\0'; digit++)
      skb_level_transform(turned, *digit - '0');
    g_assert_true(skb_level_equal(level, turned));
  }
}

static void
test_a_turned_solution_still_wins(void)
{
  g_autoptr(SkbLevel) level = support_level_new("-----|@AB--|--B--|-----|---b-|---b-");
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  skb_level_set_solution(level, "Ru2r3D");
  for (int round = 0; round < 50; round++) {
    g_assert_null(skb_level_check_solution(level));
    skb_level_transform(level, g_rand_int_range(random, 0, 4));
  }
}

static void
test_resize(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@Aa|#!-;1,0=^");

  skb_level_resize(level, -1, -1, 5, 3);
  assert_board(level, "-----|-@Aa-|-#!--;2,1=^");
  skb_level_resize(level, 2, 1, 2, 3);
  assert_board(level, "Aa|!-|--;0,0=^");
  skb_level_resize(level, 5, 5, 1, 1);
  assert_board(level, "-");
}

static void
test_pins_and_kept_cells_follow(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@A-.|---!");
  SkbDetails *details = skb_level_get_details(level);

  skb_level_set_needs(level, "chain at:A:2:0..at:A:3:0");
  skb_details_set_property(details, "Kept cells", "0,1 3,1", NULL);
  skb_level_transform(level, SKB_TRANSFORM_ROTATE_RIGHT);
  g_assert_cmpstr(skb_level_get_needs(level), ==, "chain at:A:1:2..at:A:1:3");
  g_assert_cmpstr(skb_details_get_property(details, "Kept cells"), ==, "0,0 0,3");
  skb_level_resize(level, -2, 1, 5, 5);
  g_assert_cmpstr(skb_level_get_needs(level), ==, "chain at:A:3:1..at:A:3:2");
  g_assert_cmpstr(skb_details_get_property(details, "Kept cells"), ==, "2,2");
}

static void
test_a_stray_number_shifts_no_kept_cell(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(9, 9);
  SkbDetails *details = skb_level_get_details(level);

  skb_details_set_property(details, "Kept cells", "rink 2: 1,2 4 5,6 -3,3", NULL);
  skb_level_transform(level, SKB_TRANSFORM_FLIP_VERTICAL);
  g_assert_cmpstr(skb_details_get_property(details, "Kept cells"), ==, "5,2 1,6");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/transform/each-transform", test_each_transform);
  g_test_add_func("/transform/transforms-cancel", test_transforms_cancel);
  g_test_add_func("/transform/a-turned-solution-still-wins", test_a_turned_solution_still_wins);
  g_test_add_func("/transform/resize", test_resize);
  g_test_add_func("/transform/references", test_pins_and_kept_cells_follow);
  g_test_add_func("/transform/stray-number", test_a_stray_number_shifts_no_kept_cell);
  return g_test_run();
}
