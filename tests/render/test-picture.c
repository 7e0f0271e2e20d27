#include "pixels.h"
#include "render/ground.h"

#include <cairo-svg.h>

static SkbPack *
make_pack(guint n_levels, const char *title)
{
  SkbPack *pack = skb_pack_new();
  g_autoptr(SkbLevel) level = support_level_new("AA|AA");

  skb_details_set_title(skb_pack_get_details(pack), title);
  skb_details_set_title(skb_level_get_details(level), title);
  for (guint i = 0; i < n_levels; i++)
    skb_pack_add_level(pack, level);
  return pack;
}

static cairo_surface_t *
draw_sheet(const SkbPack *pack, const guint *numbers)
{
  int width = 0;
  int height = 0;

  picture_measure_sheet(pack, &width, &height);
  cairo_surface_t *image = pixels_new(width, height);
  g_autoptr(cairo_t) cr = cairo_create(image);
  picture_draw_sheet(cr, theme_get(FALSE), pack, numbers);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

static int
count_colour(cairo_surface_t *image, Colour colour)
{
  CellRect all = {0, 0, cairo_image_surface_get_width(image),
                  cairo_image_surface_get_height(image)};
  int count = 0;

  FOR_EACH_CELL (pixel, all)
    count += pixels_get(image, pixel.x, pixel.y) == colour;
  return count;
}

static void
test_a_fitted_level_is_whole_and_centred(void)
{
  g_autoptr(SkbLevel) level = support_level_new("########|########");
  g_autoptr(cairo_surface_t) image = pixels_new(83, 80);
  g_autoptr(cairo_t) cr = cairo_create(image);
  Colour wall = theme_get(FALSE)->wall;

  picture_draw_fitted(cr, theme_get(FALSE), level, 83, 80);
  for (int x = 0; x < 83; x++)
    g_assert_cmphex(pixels_get(image, x, 40), ==, x >= 1 && x < 81 ? wall : 0);
  for (int y = 0; y < 80; y++)
    g_assert_cmphex(pixels_get(image, 40, y), ==, y >= 30 && y < 50 ? wall : 0);
}

static void
test_the_tile_of_a_piece_lets_the_layers_below_show(void)
{
  g_autoptr(cairo_surface_t) expected = pixels_draw_rows("-A-", FALSE);
  g_autoptr(cairo_surface_t) image = pixels_draw_rows("---", FALSE);
  g_autoptr(cairo_t) cr = cairo_create(image);

  cairo_translate(cr, CELL, 0);
  picture_draw_piece(cr, theme_get(FALSE), 'A', CELL);
  g_assert_cmpint(pixels_count_changes(image, expected), ==, 0);
  g_assert_cmphex(pixels_get(image, CELL, 0), ==, theme_get(FALSE)->floor[1]);
}

static void
test_every_terrain_has_a_drawing(void)
{
  g_autoptr(GEnumClass) terrains = g_type_class_ref(SKB_TYPE_TERRAIN);

  for (int terrain = terrains->minimum; terrain <= terrains->maximum; terrain++)
    g_assert_cmpint(ground_has_symbol(terrain), ==,
                    terrain != SKB_TERRAIN_FLOOR && terrain != SKB_TERRAIN_WALL);
}

static void
test_a_sheet_shows_every_level(void)
{
  g_autoptr(SkbPack) one = make_pack(1, "");
  g_autoptr(SkbPack) five = make_pack(5, "");
  g_autoptr(cairo_surface_t) small = draw_sheet(one, NULL);
  g_autoptr(cairo_surface_t) large = draw_sheet(five, NULL);
  Colour box = theme_get_piece_colours('A').fill;

  g_assert_cmpint(count_colour(small, box), >, 0);
  g_assert_cmpint(count_colour(large, box), ==, 5 * count_colour(small, box));
}

static void
test_levels_keep_their_numbers(void)
{
  g_autoptr(SkbPack) pack = make_pack(2, "");
  g_autoptr(cairo_surface_t) counted = draw_sheet(pack, NULL);
  g_autoptr(cairo_surface_t) same = draw_sheet(pack, (const guint[]){1, 2});
  g_autoptr(cairo_surface_t) with_gap = draw_sheet(pack, (const guint[]){1, 3});

  g_assert_cmpint(pixels_count_changes(counted, same), ==, 0);
  g_assert_cmpint(pixels_count_changes(counted, with_gap), >, 0);
}

static void
test_the_largest_pack_fits_a_picture(void)
{
  g_autoptr(SkbPack) pack = make_pack(SKB_MAX_LEVELS, "Many");
  int width = 0;
  int height = 0;

  picture_measure_sheet(pack, &width, &height);
  g_assert_cmpint(MAX(width, height), <=, 8192);
  g_assert_cmpint(width * height / SKB_MAX_LEVELS, >=, 20 * 20);
}

static void
test_a_title_is_never_markup(void)
{
  g_autoptr(SkbPack) plain = make_pack(1, "x");
  g_autoptr(SkbPack) marked = make_pack(1, "<b>x</b>");
  g_autoptr(cairo_surface_t) plain_image = draw_sheet(plain, NULL);
  g_autoptr(cairo_surface_t) marked_image = draw_sheet(marked, NULL);
  Colour text = theme_get(FALSE)->text;

  g_assert_cmpint(count_colour(marked_image, text), >, 3 * count_colour(plain_image, text));
}

static void
test_a_long_title_does_not_cover_the_board(void)
{
  g_autoptr(GString) title = g_string_new(NULL);
  for (int i = 0; i < 200; i++)
    g_string_append(title, "Line\n");

  g_autoptr(SkbPack) plain = make_pack(4, "x");
  g_autoptr(SkbPack) wordy = make_pack(4, title->str);
  g_autoptr(cairo_surface_t) plain_image = draw_sheet(plain, NULL);
  g_autoptr(cairo_surface_t) wordy_image = draw_sheet(wordy, NULL);
  Colour box = theme_get_piece_colours('A').fill;

  g_assert_cmpint(count_colour(wordy_image, box), ==, count_colour(plain_image, box));
}

static void
on_element(GMarkupParseContext *context, const char *name, const char **attributes,
           const char **values, gpointer n_elements, GError **error)
{
  g_assert_cmpstr(name, !=, "script");
  ++*(int *)n_elements;
}

static void
test_a_title_stays_text_in_svg(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();
  g_autoptr(SkbPack) pack = make_pack(1, "<script/>]]>&\"\x01");
  g_autoptr(cairo_surface_t) surface =
      cairo_svg_surface_create(support_scratch_path(folder, "a.svg"), 400, 400);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  picture_draw_sheet(cr, theme_get(FALSE), pack, NULL);
  cairo_surface_finish(surface);

  int n_elements = 0;
  const GMarkupParser parser = {on_element};
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&parser, 0, &n_elements, NULL);
  g_assert_true(
      g_markup_parse_context_parse(context, support_scratch_read(folder, "a.svg"), -1, NULL));
  g_assert_true(g_markup_parse_context_end_parse(context, NULL));
  g_assert_cmpint(n_elements, >, 10);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/picture/a-fitted-level-is-whole-and-centred",
                  test_a_fitted_level_is_whole_and_centred);
  g_test_add_func("/picture/the-tile-of-a-piece-lets-the-layers-below-show",
                  test_the_tile_of_a_piece_lets_the_layers_below_show);
  g_test_add_func("/picture/a-sheet-shows-every-level", test_a_sheet_shows_every_level);
  g_test_add_func("/picture/levels-keep-their-numbers", test_levels_keep_their_numbers);
  g_test_add_func("/picture/the-largest-pack-fits-a-picture", test_the_largest_pack_fits_a_picture);
  g_test_add_func("/picture/a-title-is-never-markup", test_a_title_is_never_markup);
  g_test_add_func("/picture/a-long-title-does-not-cover-the-board",
                  test_a_long_title_does_not_cover_the_board);
  g_test_add_func("/picture/a-title-stays-text-in-svg", test_a_title_stays_text_in_svg);
  g_test_add_func("/picture/every-terrain-has-a-drawing", test_every_terrain_has_a_drawing);
  return g_test_run();
}
