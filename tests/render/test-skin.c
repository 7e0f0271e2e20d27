#include "pixels.h"
#include "render/board.h"
#include "render/template.h"

#include <glib/gstdio.h>

#define TILE 8

/* Each tile of a common skin gets a colour that tells its number. */
#define NUMBERED(number) (0x0040c0 + ((Colour)(number) << 19))

static void
fill(cairo_surface_t *image, SkbPoint place, Colour colour)
{
  g_autoptr(cairo_t) cr = cairo_create(image);
  g_auto(Painter) painter = painter_begin(cr, theme_get(FALSE), TILE);

  painter_set_colour(&painter, colour, 1);
  cairo_rectangle(cr, place.x, place.y, 1, 1);
  cairo_fill(cr);
}

static Skin *
load(cairo_surface_t *image, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
  g_autofree char *path = g_build_filename(folder, "skin.png", NULL);

  cairo_surface_write_to_png(image, path);

  Skin *skin = skin_load(path, error);
  g_unlink(path);
  g_rmdir(folder);
  return skin;
}

static Skin *
make_common_skin(int n_rows, int left_out)
{
  g_autoptr(cairo_surface_t) image = pixels_new(4 * TILE, n_rows * TILE);

  for (int number = 0; number < 4 * n_rows; number++)
    if (number != left_out)
      fill(image, (SkbPoint){number % 4, number / 4}, NUMBERED(number));
  return load(image, NULL);
}

static Skin *
make_skin_of_one_tile(Tile tile, Colour colour)
{
  g_autoptr(cairo_surface_t) image =
      pixels_new(SHEET_COLUMNS * TILE, (tile_get_place(tile).y + 1) * TILE);

  fill(image, tile_get_place(tile), colour);
  return load(image, NULL);
}

static cairo_surface_t *
draw_facing(const Skin *skin, const char *rows, SkbDirection facing)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  CellRect board = cell_rect_of_level(level);
  cairo_surface_t *image = pixels_new(board.width * CELL, board.height * CELL);
  g_autoptr(cairo_t) cr = cairo_create(image);
  g_auto(Painter) painter = painter_begin(cr, skin_get_theme(skin, FALSE), CELL);

  painter.facing = facing;
  board_draw(&painter, level, board, NULL, skb_level_get_open_channels(level));
  return image;
}

static cairo_surface_t *
draw(const Skin *skin, const char *rows)
{
  return draw_facing(skin, rows, SKB_DIRECTION_DOWN);
}

static void
test_a_common_skin_gives_each_thing_its_tile(void)
{
  g_autoptr(Skin) skin = make_common_skin(4, -1);
  g_autoptr(cairo_surface_t) image = draw(skin, "-@$.*#");
  g_autoptr(cairo_surface_t) on_goal = draw(skin, "+");
  const int numbers[] = {0, 1, 2, 4, 6, 13};

  for (gsize x = 0; x < G_N_ELEMENTS(numbers); x++)
    g_assert_cmphex(pixels_get_at(image, x + 0.5, 0.6), ==, NUMBERED(numbers[x]));
  g_assert_cmphex(pixels_get_at(on_goal, 0.5, 0.5), ==, NUMBERED(5));
}

static void
test_a_common_skin_turns_its_pusher(void)
{
  g_autoptr(Skin) skin = make_common_skin(6, -1);
  const int numbers[] = {[SKB_DIRECTION_UP] = 16,
                         [SKB_DIRECTION_LEFT] = 17,
                         [SKB_DIRECTION_DOWN] = 18,
                         [SKB_DIRECTION_RIGHT] = 19};

  for (SkbDirection facing = 0; facing < G_N_ELEMENTS(numbers); facing++) {
    g_autoptr(cairo_surface_t) bare = draw_facing(skin, "@", facing);
    g_autoptr(cairo_surface_t) on_goal = draw_facing(skin, "+", facing);

    g_assert_cmphex(pixels_get_at(bare, 0.5, 0.5), ==, NUMBERED(numbers[facing]));
    g_assert_cmphex(pixels_get_at(on_goal, 0.5, 0.5), ==, NUMBERED(numbers[facing] + 4));
  }
}

static void
test_walls_are_joined_in_quarters(void)
{
  g_autoptr(Skin) skin = make_common_skin(4, -1);
  g_autoptr(Skin) without_cap = make_common_skin(4, 10);
  g_autoptr(cairo_surface_t) image = draw(skin, "###|##-");
  g_autoptr(cairo_surface_t) other = draw(without_cap, "###|##-");

  g_assert_cmphex(pixels_get_at(image, 0.25, 0.25), ==, NUMBERED(13));
  g_assert_cmphex(pixels_get_at(image, 0.75, 0.25), ==, NUMBERED(9));
  g_assert_cmphex(pixels_get_at(image, 0.25, 0.75), ==, NUMBERED(12));
  g_assert_cmphex(pixels_get_at(image, 0.75, 0.75), ==, NUMBERED(10));
  g_assert_cmphex(pixels_get_at(image, 1.75, 0.75), ==, NUMBERED(8));
  g_assert_cmphex(pixels_get_at(other, 0.75, 0.75), ==, NUMBERED(8));
}

static void
test_what_a_sheet_lacks_is_ours(void)
{
  g_autoptr(Skin) skin = make_skin_of_one_tile(tile_of_terrain(SKB_TERRAIN_ICE, 0), 0x123456);
  g_autoptr(cairo_surface_t) ours = draw(NULL, "#@$.^%|#!*---");
  g_autoptr(cairo_surface_t) same = draw(skin, "#@$.^%|#!*---");
  g_autoptr(cairo_surface_t) ice = draw(skin, "~~|~~");

  g_assert_cmpint(pixels_count_changes(ours, same), ==, 0);
  g_assert_cmphex(pixels_get_at(ice, 1, 1), ==, 0x123456);
}

static void
test_only_a_grey_tile_takes_a_colour(void)
{
  g_autoptr(Skin) grey = make_skin_of_one_tile((Tile){STRIP_BOX, 0}, 0x808080);
  g_autoptr(Skin) brown = make_skin_of_one_tile((Tile){STRIP_BOX, 0}, 0x804020);
  g_autoptr(cairo_surface_t) tinted = draw(grey, "AB");
  g_autoptr(cairo_surface_t) kept = draw(brown, "AB");

  g_assert_cmphex(pixels_get_at(tinted, 1.8, 0.8), ==, theme_get_piece_colours('B').fill);
  g_assert_cmphex(pixels_get_at(kept, 1.8, 0.8), ==, 0x804020);
}

static void
test_a_letter_shows_on_art_of_its_own_colour(void)
{
  g_autoptr(Skin) skin = make_skin_of_one_tile((Tile){STRIP_BOX, 0}, theme_get(FALSE)->ink);
  g_autoptr(cairo_surface_t) image = draw(skin, "A");
  int n_light = 0;

  FOR_EACH_CELL (pixel, ((CellRect){0, 0, CELL, CELL}))
    n_light += pixels_get(image, pixel.x, pixel.y) == theme_get_piece_colours('A').fill;
  g_assert_cmpint(n_light, >, 25);
}

static void
test_pixel_art_is_not_blurred(void)
{
  g_autoptr(cairo_surface_t) sheet = pixels_new(4 * TILE, 4 * TILE);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(sheet);

  for (int i = 0; i < 16 * TILE * TILE; i++)
    pixels[i] = i % 3 == 0 ? 0xffff0000 : 0xff0000ff;
  cairo_surface_mark_dirty(sheet);

  g_autoptr(Skin) skin = load(sheet, NULL);
  g_autoptr(cairo_surface_t) image = draw(skin, "-");
  FOR_EACH_CELL (pixel, ((CellRect){0, 0, CELL, CELL})) {
    Colour colour = pixels_get(image, pixel.x, pixel.y);
    g_assert_true(colour == 0xff0000 || colour == 0x0000ff);
  }
  g_assert_cmpint(skin_fit_cell_size(skin, CELL), ==, 48);
}

static void
test_a_template_is_its_look(void)
{
  static const char rows[] = "####-|#@$.*|#!^~~|#%%~~";

  for (const char *const *name = skin_built_in_names; *name != NULL; name++) {
    g_autoptr(Skin) look = skin_new_built_in(*name);
    g_autoptr(cairo_surface_t) sheet = pixels_new(SHEET_COLUMNS * CELL, tiles_count_rows() * CELL);
    g_autoptr(cairo_t) cr = cairo_create(sheet);

    template_draw(cr, look, CELL);

    g_autoptr(Skin) skin = load(sheet, NULL);
    g_autoptr(cairo_surface_t) expected = draw(look, rows);
    g_autoptr(cairo_surface_t) image = draw(skin, rows);
    g_assert_cmpint(pixels_count_changes(image, expected), ==, 0);
  }
}

static void
test_every_look_has_every_terrain(void)
{
  for (const char *const *name = skin_built_in_names; *name != NULL; name++) {
    g_autoptr(Skin) look = skin_new_built_in(*name);

    for (int terrain = 0; terrain < tiles_count_terrains(); terrain++)
      g_assert_true(skin_find_art(skin_get_theme(look, FALSE), tile_of_terrain(terrain, 0)).sheet ==
                    skin_get_sheet(look));
  }
  /* A taller sheet would be taken for a common skin. */
  g_assert_cmpint(tiles_count_rows(), <, SHEET_COLUMNS);
}

static void
test_our_colours_are_those_of_our_sheet(void)
{
  for (gboolean dark = FALSE; dark <= TRUE; dark++) {
    g_autoptr(cairo_surface_t) image = pixels_draw_rows("--#", dark);

    g_assert_cmphex(pixels_get_at(image, 0.5, 0.5), ==, theme_get(dark)->floor[0]);
    g_assert_cmphex(pixels_get_at(image, 1.5, 0.5), ==, theme_get(dark)->floor[1]);
    g_assert_cmphex(pixels_get_at(image, 2.5, 0.5), ==, theme_get(dark)->wall);
  }
}

static void
test_a_picture_of_another_shape_is_refused(void)
{
  const struct {
    int width;
    int height;
    SkbError code;
  } cases[] = {{416, 256, SKB_ERROR_INVALID}, {64, 70, SKB_ERROR_INVALID},
               {1, 1, SKB_ERROR_INVALID},     {288, 100, SKB_ERROR_INVALID},
               {1028, 1028, SKB_ERROR_LIMIT}, {16, 4000, SKB_ERROR_LIMIT}};

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(cairo_surface_t) image = pixels_new(cases[i].width, cases[i].height);
    g_autoptr(GError) error = NULL;

    g_assert_null(load(image, &error));
    g_assert_error(error, SKB_ERROR, (int)cases[i].code);
    g_assert_nonnull(strstr(error->message, "skin.png"));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/skin/a-common-skin-gives-each-thing-its-tile",
                  test_a_common_skin_gives_each_thing_its_tile);
  g_test_add_func("/skin/a-common-skin-turns-its-pusher", test_a_common_skin_turns_its_pusher);
  g_test_add_func("/skin/walls-are-joined-in-quarters", test_walls_are_joined_in_quarters);
  g_test_add_func("/skin/what-a-sheet-lacks-is-ours", test_what_a_sheet_lacks_is_ours);
  g_test_add_func("/skin/only-a-grey-tile-takes-a-colour", test_only_a_grey_tile_takes_a_colour);
  g_test_add_func("/skin/a-letter-shows-on-art-of-its-own-colour",
                  test_a_letter_shows_on_art_of_its_own_colour);
  g_test_add_func("/skin/pixel-art-is-not-blurred", test_pixel_art_is_not_blurred);
  g_test_add_func("/skin/a-template-is-its-look", test_a_template_is_its_look);
  g_test_add_func("/skin/every-look-has-every-terrain", test_every_look_has_every_terrain);
  g_test_add_func("/skin/our-colours-are-those-of-our-sheet",
                  test_our_colours_are_those_of_our_sheet);
  g_test_add_func("/skin/a-picture-of-another-shape-is-refused",
                  test_a_picture_of_another_shape_is_refused);
  return g_test_run();
}
