#include "support.h"

static void
test_terrain_table(void)
{
  static const struct {
    SkbTerrain terrain;
    char glyph;
    gboolean pusher, box;
  } rows[] = {
      {SKB_TERRAIN_FLOOR, '-', TRUE, TRUE},
      {SKB_TERRAIN_WALL, '#', FALSE, FALSE},
      {SKB_TERRAIN_POST, '!', TRUE, FALSE},
      {SKB_TERRAIN_SPIKES, '^', FALSE, TRUE},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_assert_cmpint(skb_terrain_get_glyph(rows[i].terrain), ==, rows[i].glyph);
    g_assert_cmpint(skb_terrain_admits(rows[i].terrain, SKB_PIECE_PUSHER), ==, rows[i].pusher);
    g_assert_cmpint(skb_terrain_admits(rows[i].terrain, SKB_PIECE_CRATE), ==, rows[i].box);
    g_assert_cmpint(skb_terrain_admits(rows[i].terrain, 'Q'), ==, rows[i].box);
    g_assert_true(skb_terrain_admits(rows[i].terrain, SKB_PIECE_NONE));
  }
}

static void
test_what_covers_a_goal(void)
{
  g_assert_true(skb_goal_accepts(SKB_GOAL_PLAIN, SKB_PIECE_CRATE));
  g_assert_true(skb_goal_accepts(SKB_GOAL_PLAIN, 'Z'));
  g_assert_true(skb_goal_accepts('A', 'A'));
  g_assert_false(skb_goal_accepts('A', 'B'));
  g_assert_false(skb_goal_accepts('A', SKB_PIECE_CRATE));
  g_assert_false(skb_goal_accepts(SKB_GOAL_PLAIN, SKB_PIECE_PUSHER));
  g_assert_false(skb_goal_accepts(SKB_GOAL_NONE, SKB_PIECE_NONE));
}

static void
test_directions(void)
{
  static const int offsets[][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
  SkbDirection read;

  for (SkbDirection direction = 0; direction <= SKB_DIRECTION_DOWN; direction++) {
    int offset[2];
    skb_direction_get_offset(direction, &offset[0], &offset[1]);
    g_assert_cmpmem(offset, sizeof offset, offsets[direction], sizeof offset);
    g_assert_cmpint(skb_direction_to_letter(direction), ==, "lurd"[direction]);
    g_assert_true(skb_direction_from_letter("LURD"[direction], &read));
    g_assert_cmpint(read, ==, direction);
  }
  g_assert_false(skb_direction_from_letter('x', &read));
  g_assert_false(skb_direction_from_letter('\0', &read));
}

static void
test_glyph_shows_the_top_thing(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(1, 1);

  skb_level_set_terrain(level, 0, 0, SKB_TERRAIN_SPIKES);
  g_assert_cmpint(skb_level_get_glyph(level, 0, 0), ==, '^');
  skb_level_set_goal(level, 0, 0, 'B');
  g_assert_cmpint(skb_level_get_glyph(level, 0, 0), ==, 'b');
  skb_level_set_piece(level, 0, 0, SKB_PIECE_CRATE);
  g_assert_cmpint(skb_level_get_glyph(level, 0, 0), ==, '$');
  skb_level_set_goal(level, 0, 0, SKB_GOAL_PLAIN);
  g_assert_cmpint(skb_level_get_glyph(level, 0, 0), ==, '*');
  skb_level_set_piece(level, 0, 0, SKB_PIECE_PUSHER);
  g_assert_cmpint(skb_level_get_glyph(level, 0, 0), ==, '+');
  skb_level_set_piece(level, 0, 0, 'A');
  g_assert_cmpint(skb_level_get_glyph(level, 0, 0), ==, 'A');
  g_assert_cmpint(skb_level_get_terrain(level, 0, 0), ==, SKB_TERRAIN_SPIKES);
}

static void
test_beyond_the_edge_is_wall(void)
{
  static const SkbPoint outside[] = {{-1, 0}, {0, -1}, {2, 0}, {0, 1}, {G_MAXINT, G_MININT}};
  g_autoptr(SkbLevel) level = support_level_new("**");

  for (gsize i = 0; i < G_N_ELEMENTS(outside); i++) {
    g_assert_false(skb_level_contains(level, outside[i].x, outside[i].y));
    g_assert_cmpint(skb_level_get_glyph(level, outside[i].x, outside[i].y), ==, '#');
  }
}

static void
test_find_piece(void)
{
  g_autoptr(SkbLevel) level = support_level_new("---|--A|A@-");
  SkbPoint cell;

  g_assert_true(skb_level_find_piece(level, 'A', &cell));
  g_assert_true(cell.x == 2 && cell.y == 1);
  g_assert_true(skb_level_find_piece(level, SKB_PIECE_PUSHER, NULL));
  g_assert_false(skb_level_find_piece(level, 'B', &cell));
}

static void
change_one_thing(SkbLevel *level, int which)
{
  switch (which) {
  case 0:
    skb_level_set_terrain(level, 1, 0, SKB_TERRAIN_SPIKES);
    break;
  case 1:
    skb_level_set_goal(level, 2, 0, 'A');
    break;
  case 2:
    skb_level_set_piece(level, 1, 0, 'B');
    break;
  case 3:
    skb_level_set_push_limit(level, 1);
    break;
  case 4:
    skb_level_set_id(level, "other", NULL);
    break;
  case 5:
    skb_level_set_solution(level, NULL);
    break;
  case 6:
    skb_level_set_needs(level, "");
    break;
  default:
    skb_details_set_title(skb_level_get_details(level), "Other");
  }
}

static void
test_a_copy_shares_nothing(void)
{
  g_autoptr(SkbLevel) level = support_level_new("@A.");

  skb_level_set_id(level, "hook", NULL);
  skb_level_set_solution(level, "R");
  skb_level_set_needs(level, "chain");
  for (int which = 0; which < 8; which++) {
    g_autoptr(SkbLevel) copy = skb_level_copy(level);
    g_assert_true(skb_level_equal(level, copy));
    change_one_thing(copy, which);
    g_assert_false(skb_level_equal(level, copy));
    g_assert_cmpint(skb_level_same_puzzle(level, copy), ==, which > 3);
  }
}

static void
test_shape_is_part_of_the_puzzle(void)
{
  g_autoptr(SkbLevel) wide = skb_level_new(3, 2);
  g_autoptr(SkbLevel) tall = skb_level_new(2, 3);
  g_assert_false(skb_level_same_puzzle(wide, tall));
}

static void
test_an_id_is_never_all_digits(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(1, 1);
  g_autoptr(GError) error = NULL;

  g_assert_true(skb_level_set_id(level, "7a", NULL));
  g_assert_false(skb_level_set_id(level, "007", &error));
  g_assert_error(error, SKB_ERROR, SKB_ERROR_INVALID);
  g_assert_cmpstr(skb_level_get_id(level), ==, "7a");
  g_assert_true(skb_level_set_id(level, "", NULL));
  g_assert_cmpstr(skb_level_get_id(level), ==, "");
}

static void
test_size_is_guarded(void)
{
  g_autoptr(SkbLevel) largest = skb_level_new(SKB_MAX_SIDE, SKB_MAX_SIDE);
  g_assert_true(skb_level_contains(largest, 1023, 1023));

  g_test_expect_message("Sokenban", G_LOG_LEVEL_CRITICAL, "*width*");
  g_assert_null(skb_level_new(SKB_MAX_SIDE + 1, 1));
  g_test_expect_message("Sokenban", G_LOG_LEVEL_CRITICAL, "*height*");
  g_assert_null(skb_level_new(1, 0));
  g_test_assert_expected_messages();
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/level/terrain-table", test_terrain_table);
  g_test_add_func("/level/what-covers-a-goal", test_what_covers_a_goal);
  g_test_add_func("/level/directions", test_directions);
  g_test_add_func("/level/glyph-shows-the-top-thing", test_glyph_shows_the_top_thing);
  g_test_add_func("/level/beyond-the-edge-is-wall", test_beyond_the_edge_is_wall);
  g_test_add_func("/level/find-piece", test_find_piece);
  g_test_add_func("/level/a-copy-shares-nothing", test_a_copy_shares_nothing);
  g_test_add_func("/level/shape-is-part-of-the-puzzle", test_shape_is_part_of_the_puzzle);
  g_test_add_func("/level/an-id-is-never-all-digits", test_an_id_is_never_all_digits);
  g_test_add_func("/level/size-is-guarded", test_size_is_guarded);
  return g_test_run();
}
