#include "pixels.h"
#include "render/board.h"
#include "render/high-boxes.h"

/* Fewer changed pixels than this are a speck, and no mark. */
#define MARK 25

static Colour
fill_of(SkbPiece piece)
{
  return theme_get_piece_colours(piece).fill;
}

static gboolean
is_floor(Colour colour)
{
  return colour == theme_get(FALSE)->floor[0] || colour == theme_get(FALSE)->floor[1];
}

static void
test_a_box_is_one_shape(void)
{
  g_autoptr(cairo_surface_t) image = pixels_draw_rows("AAB$$|AAB--", FALSE);

  for (int offset = -CELL / 4; offset <= CELL / 4; offset++) {
    g_assert_cmphex(pixels_get(image, CELL + offset, CELL), ==, fill_of('A'));
    g_assert_cmphex(pixels_get(image, CELL, CELL + offset), ==, fill_of('A'));
  }
  g_assert_cmphex(pixels_get_at(image, 2.5, 1), ==, fill_of('B'));
  g_assert_true(is_floor(pixels_get_at(image, 2, 0.5)));
  g_assert_true(is_floor(pixels_get_at(image, 4, 0.5)));
}

static void
test_a_shape_has_holes_and_round_corners(void)
{
  g_autoptr(cairo_surface_t) image = pixels_draw_rows("-----|-AAA-|-A-A-|-AA--|---A-", FALSE);

  g_assert_true(is_floor(pixels_get_at(image, 2.5, 2.5)));
  g_assert_true(is_floor(pixels_get_at(image, 3, 3)));
  g_assert_true(is_floor(pixels_get_at(image, 3, 4)));
  g_assert_true(is_floor(pixels_get_at(image, 1.06, 1.06)));
  g_assert_cmphex(pixels_get_at(image, 2.5, 1.06), ==, 0x476385); /* a shade of its fill */
}

static int
count_ink(cairo_surface_t *image, int x)
{
  int count = 0;

  FOR_EACH_CELL (pixel, ((CellRect){x * CELL, 0, CELL, CELL}))
    count += pixels_get(image, pixel.x, pixel.y) == theme_get(FALSE)->ink;
  return count;
}

static void
test_each_part_of_a_box_bears_its_letter_once(void)
{
  g_autoptr(cairo_surface_t) image = pixels_draw_rows("HHH-H", FALSE);

  g_assert_cmpint(count_ink(image, 0), >, MARK);
  g_assert_cmpint(count_ink(image, 1) + count_ink(image, 2), ==, 0);
  g_assert_cmpint(count_ink(image, 4), ==, count_ink(image, 0));
}

/* So terrain and goals show under pieces, and boxes of one colour (A and N) differ. */
static void
test_no_two_cells_look_alike(void)
{
  static const char *const cells[] = {
      "-",        "#",         "!",        "^",         ".",       "a",       "n",
      ".;0,0=^",  "a;0,0=^",   "@",        "@;0,0=!",   "+",       "@;0,0=a", "$",
      "$;0,0=^",  "*",         "$;0,0=a",  "*;0,0=^",   "A",       "N",       "A;0,0=^",
      "A;0,0=.",  "A;0,0=a",   "A;0,0=n",  "A;0,0=!",   "@;0,0=^", "@;0,0=n", "$;0,0=n",
      "A;0,0=a^", "$;0,0=!",   "A;0,0=#",  "@;0,0=#",   "~",       "%",       "?",
      "=",        "|\n",       ".;0,0=~",  ".;0,0=%",   ".;0,0=?", ".;0,0==", ".;0,0=|\n",
      "@;0,0=~",  "@;0,0=?",   "@;0,0==",  "@;0,0=|\n", "A;0,0=~", "A;0,0=%", "A;0,0=?",
      "A;0,0==",  "A;0,0=|\n", "A;0,0=a=", "}",         "[",       "/",       "'",
      "};0,0=[",  "@;0,0=}",   "$;0,0=}",  "@;0,0=[",   "$;0,0=[", "$;0,0=/", "A;0,0=[",
      "A;0,0='",
  };

  for (gboolean dark = FALSE; dark <= TRUE; dark++) {
    g_autoptr(GPtrArray) images =
        g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);

    for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
      g_ptr_array_add(images, pixels_draw_rows(cells[i], dark));
      for (guint j = 0; j < i; j++) {
        int n_changes = pixels_count_changes(images->pdata[i], images->pdata[j]);
        if (n_changes < MARK)
          g_test_fail_printf("%s and %s differ in %d pixels (dark: %d)", cells[i], cells[j],
                             n_changes, dark);
      }
    }
  }
}

/* Counts the pixels that are light in one image and dark in the other, whatever their hue. */
static int
count_changes_of_shape(cairo_surface_t *image, cairo_surface_t *other)
{
  int count = 0;

  FOR_EACH_CELL (pixel, ((CellRect){0, 0, CELL, CELL}))
    count += ((pixels_get(image, pixel.x, pixel.y) >> 8 & 0xff) > 0xe0) !=
             ((pixels_get(other, pixel.x, pixel.y) >> 8 & 0xff) > 0xe0);
  return count;
}

static void
test_channels_differ_by_more_than_colour(void)
{
  static const char *const cells[] = {"?", "=", "|\n"};

  for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
    g_autoptr(SkbLevel) level = support_level_new(cells[i]);
    g_autoptr(GPtrArray) images =
        g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);

    for (guint channel = 1; channel <= SKB_MAX_CHANNEL; channel++) {
      skb_level_set_channel(level, 0, 0, channel);
      g_ptr_array_add(images, pixels_draw_level(level, FALSE, CELL));
      for (guint other = 1; other < channel; other++)
        g_assert_cmpint(
            count_changes_of_shape(images->pdata[channel - 1], images->pdata[other - 1]), >,
            MARK / 2);
    }
  }
}

static void
test_a_gate_opens_with_its_plate(void)
{
  g_autoptr(cairo_surface_t) closed = pixels_draw_rows("|=\n", FALSE);
  g_autoptr(cairo_surface_t) open = pixels_draw_rows("|$\n;1,0==", FALSE);

  g_assert_false(is_floor(pixels_get_at(closed, 0.5, 0.15)));
  g_assert_true(is_floor(pixels_get_at(open, 0.5, 0.15)));
}

static void
test_a_weight_shows_beside_the_letter(void)
{
  g_autoptr(SkbLevel) level = support_level_new("AA");
  g_autoptr(cairo_surface_t) one = pixels_draw_level(level, FALSE, CELL);

  skb_level_set_weight(level, 'A', 2);
  g_autoptr(cairo_surface_t) two = pixels_draw_level(level, FALSE, CELL);
  skb_level_set_weight(level, 'A', 99);
  g_autoptr(cairo_surface_t) most = pixels_draw_level(level, FALSE, CELL);

  g_assert_cmpint(pixels_count_changes_in_cell(one, two, 0, 0), >, MARK);
  g_assert_cmpint(pixels_count_changes_in_cell(two, most, 0, 0), >, MARK);
  g_assert_cmpint(pixels_count_changes_in_cell(one, most, 1, 0), ==, 0);
}

static void
test_a_box_with_one_tile_on_a_ledge_is_lifted_whole(void)
{
  g_autoptr(SkbLevel) level = support_level_new("--------------|AAAAAAAAAAAABB;0,1=[");
  g_autoptr(cairo_surface_t) whole = pixels_draw_level(level, FALSE, CELL);
  g_autoptr(cairo_surface_t) parts = pixels_new(14 * CELL, 2 * CELL);
  g_autoptr(cairo_t) cr = cairo_create(parts);
  g_auto(Painter) painter = painter_begin(cr, theme_get(FALSE), CELL);
  HighBoxes *high_boxes = high_boxes_new();

  g_assert_cmphex(pixels_get_at(whole, 11.5, 0.98), ==, fill_of('A'));
  g_assert_true(is_floor(pixels_get_at(whole, 13, 0.98)));

  painter.high_letters = high_boxes_get_letters(high_boxes, level);
  FOR_EACH_CELL (cell, cell_rect_of_level(level))
    board_draw(&painter, level, cell_rect_between(cell, cell), NULL, 0);
  g_assert_cmpint(pixels_count_changes(whole, parts), ==, 0);

  skb_level_set_terrain(level, 0, 1, SKB_TERRAIN_FLOOR);
  high_boxes_forget_cell(high_boxes, (SkbPoint){0, 1});
  g_assert_cmpuint(high_boxes_get_letters(high_boxes, level), ==, 0);
  high_boxes_free(high_boxes);
}

static void
test_parts_drawn_apart_fit_together(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(7);

  for (int round = 0; round < 20; round++) {
    g_autoptr(SkbLevel) level = round % 2 == 0 ? support_level_new_random(random, 12)
                                               : support_level_new_random_mechanics(random, 12);
    CellRect board = cell_rect_of_level(level);
    int side = g_rand_int_range(random, 1, 6);
    int cell_size = g_rand_int_range(random, 2, 40);
    g_autoptr(cairo_surface_t) whole = pixels_draw_level(level, FALSE, cell_size);
    g_autoptr(cairo_surface_t) parts =
        pixels_new(board.width * cell_size, board.height * cell_size);
    g_autoptr(cairo_t) cr = cairo_create(parts);
    g_auto(Painter) painter = painter_begin(cr, theme_get(FALSE), cell_size);

    for (int y = 0; y < board.height; y += side)
      for (int x = 0; x < board.width; x += side)
        board_draw(&painter, level, (CellRect){x, y, side, side}, NULL,
                   skb_level_get_open_channels(level));
    g_assert_cmpint(pixels_count_changes(whole, parts), ==, 0);
  }
}

static void
test_a_part_stays_within_its_cells(void)
{
  g_autoptr(SkbLevel) level = support_level_new("AAA");
  g_autoptr(cairo_surface_t) blank = pixels_new(3 * CELL, CELL);
  g_autoptr(cairo_surface_t) image = pixels_new(3 * CELL, CELL);
  g_autoptr(cairo_t) cr = cairo_create(image);
  g_auto(Painter) painter = painter_begin(cr, theme_get(FALSE), CELL);

  board_draw(&painter, level, (CellRect){1, 0, 1, 1}, NULL, 0);
  board_draw(&painter, level, (CellRect){-9, -9, 4, 4}, NULL, 0);
  g_assert_cmpint(pixels_count_changes(image, blank), ==, CELL * CELL);
  g_assert_cmpint(pixels_count_changes_in_cell(image, blank, 1, 0), ==, CELL * CELL);
}

static void
test_a_hidden_piece_leaves_its_ground(void)
{
  g_autoptr(SkbLevel) level = support_level_new("AA;1,0=a^");
  g_autoptr(cairo_surface_t) expected = pixels_draw_rows("Aa;1,0=^", FALSE);
  g_autoptr(cairo_surface_t) image = pixels_new(2 * CELL, CELL);
  g_autoptr(cairo_t) cr = cairo_create(image);
  g_auto(Painter) painter = painter_begin(cr, theme_get(FALSE), CELL);
  g_autoptr(GHashTable) hidden = g_hash_table_new(NULL, NULL);

  g_hash_table_add(hidden, point_to_key((SkbPoint){1, 0}));
  board_draw(&painter, level, cell_rect_of_level(level), hidden, 0);
  g_assert_cmpint(pixels_count_changes(image, expected), ==, 0);
}

static void
test_the_largest_board(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(SKB_MAX_SIDE, SKB_MAX_SIDE);
  int last = SKB_MAX_SIDE - 1;

  FOR_EACH_CELL (cell, ((CellRect){0, 0, SKB_MAX_SIDE, 8}))
    skb_level_set_piece(level, cell.x, cell.y, 'B');
  skb_level_set_terrain(level, 0, last, SKB_TERRAIN_WALL);
  skb_level_set_piece(level, last, last, SKB_PIECE_PUSHER);

  g_autoptr(cairo_surface_t) image = pixels_draw_level(level, FALSE, 2);
  g_assert_cmphex(pixels_get(image, 2 * last, 15), ==, fill_of('B'));
  g_assert_true(is_floor(pixels_get(image, 2 * last, 16)));
  g_assert_cmphex(pixels_get(image, 0, 2 * last), ==, theme_get(FALSE)->wall);
  g_assert_cmphex(pixels_get(image, 2 * last + 1, 2 * last + 1), ==, fill_of(SKB_PIECE_PUSHER));

  g_autoptr(cairo_surface_t) thumbnail = pixels_draw_level(level, FALSE, 0.125);
  g_assert_cmphex(pixels_get(thumbnail, 127, 0), ==, fill_of('B'));
  g_assert_true(is_floor(pixels_get(thumbnail, 127, 1)));
}

static void
test_the_far_corner_is_as_exact_as_the_near_one(void)
{
  g_autoptr(SkbLevel) level = support_level_new("-----|-AAa-|-@^#-|-----");
  g_autoptr(cairo_surface_t) near = pixels_draw_level(level, FALSE, CELL);
  g_autoptr(cairo_surface_t) far = pixels_new(5 * CELL, 4 * CELL);
  g_autoptr(cairo_t) cr = cairo_create(far);
  g_auto(Painter) painter = painter_begin(cr, theme_get(FALSE), CELL);
  int shift = 1018;

  skb_level_resize(level, -shift, -shift, SKB_MAX_SIDE, SKB_MAX_SIDE);
  cairo_translate(cr, -shift, -shift);
  board_draw(&painter, level, (CellRect){shift, shift, 5, 4}, NULL, 0);
  FOR_EACH_CELL (cell, ((CellRect){1, 1, 3, 2}))
    g_assert_cmpint(pixels_count_changes_in_cell(near, far, cell.x, cell.y), ==, 0);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/board/a-box-is-one-shape", test_a_box_is_one_shape);
  g_test_add_func("/board/a-shape-has-holes-and-round-corners",
                  test_a_shape_has_holes_and_round_corners);
  g_test_add_func("/board/each-part-of-a-box-bears-its-letter-once",
                  test_each_part_of_a_box_bears_its_letter_once);
  g_test_add_func("/board/no-two-cells-look-alike", test_no_two_cells_look_alike);
  g_test_add_func("/board/parts-drawn-apart-fit-together", test_parts_drawn_apart_fit_together);
  g_test_add_func("/board/a-part-stays-within-its-cells", test_a_part_stays_within_its_cells);
  g_test_add_func("/board/a-hidden-piece-leaves-its-ground", test_a_hidden_piece_leaves_its_ground);
  g_test_add_func("/board/the-largest-board", test_the_largest_board);
  g_test_add_func("/board/the-far-corner-is-as-exact-as-the-near-one",
                  test_the_far_corner_is_as_exact_as_the_near_one);
  g_test_add_func("/board/channels-differ-by-more-than-colour",
                  test_channels_differ_by_more_than_colour);
  g_test_add_func("/board/a-gate-opens-with-its-plate", test_a_gate_opens_with_its_plate);
  g_test_add_func("/board/a-weight-shows-beside-the-letter", test_a_weight_shows_beside_the_letter);
  g_test_add_func("/board/a-box-with-one-tile-on-a-ledge-is-lifted-whole",
                  test_a_box_with_one_tile_on_a_ledge_is_lifted_whole);
  return g_test_run();
}
