/* At 125% and the like, the edges of the canvas's chunks fall between the screen's pixels. No line
 * may show there. seams.py runs this. */

#include "editor/canvas/board-cache.h"
#include "render/skin.h"
#include "support.h"

#define SIDE 300  /* of the board, in pixels */
#define MARGIN 20 /* likewise; its corners are round */

/* Of 255. Where four chunks meet, each one's blending is rounded. */
#define TOLERANCE 4

static GskRenderer *renderer;

static GskRenderNode *
draw_board(const Theme *theme, SkbTerrain terrain, double cell_size, float zoom)
{
  g_autoptr(SkbLevel) board = skb_level_new(SIDE / cell_size, SIDE / cell_size);
  Scene scene = {gtk_snapshot_new(), theme, board, cell_size, 2, cell_rect_of_level(board)};
  BoardCache *cache = board_cache_new();

  FOR_EACH_CELL (at, scene.visible)
    skb_level_set_terrain(board, at.x, at.y, terrain);
  gtk_snapshot_scale(scene.snapshot, zoom, zoom);
  gtk_snapshot_translate(scene.snapshot, &GRAPHENE_POINT_INIT(1, 3));
  scene_fill(&scene, GRAPHENE_RECT_INIT(0, 0, SIDE, SIDE), 0x00ff00, 1);
  board_cache_draw(cache, &scene);
  board_cache_free(cache);
  return gtk_snapshot_free_to_node(scene.snapshot);
}

static void
assert_one_colour(const Theme *theme, SkbTerrain terrain, double cell_size, float zoom)
{
  int side = SIDE - 2 * MARGIN;
  g_autoptr(GskRenderNode) node = draw_board(theme, terrain, cell_size, zoom);
  g_autoptr(GdkTexture) texture = gsk_renderer_render_texture(
      renderer, node, &GRAPHENE_RECT_INIT(MARGIN * 2, MARGIN * 2, side, side));
  g_autofree guint8 *bytes = g_malloc_n(side * side, 4);

  gdk_texture_download(texture, bytes, side * 4);
  for (int i = 0; i < side * side * 4; i++)
    if (ABS(bytes[i] - bytes[i % 4]) > TOLERANCE)
      g_error("At %.0f%% and %g pixels a cell, the pixel %d,%d is off by %d", zoom * 100, cell_size,
              i / 4 % side, i / 4 / side, bytes[i] - bytes[i % 4]);
}

static void
assert_no_seams(const Theme *theme, SkbTerrain terrain)
{
  for (int quarters = 5; quarters <= 8; quarters++) {
    assert_one_colour(theme, terrain, 1, quarters / 4.0F);
    assert_one_colour(theme, terrain, 20, quarters / 4.0F);
  }
}

static void
test_walls(void)
{
  assert_no_seams(theme_get(FALSE), SKB_TERRAIN_WALL);
}

static void
test_a_floor_that_shows_through(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  const char *path = support_scratch_path(scratch, "skin.png");
  g_autoptr(cairo_surface_t) sheet =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SHEET_COLUMNS * 8, tiles_count_rows() * 8);
  g_autoptr(cairo_t) cr = cairo_create(sheet);

  cairo_set_source_rgba(cr, 0, 0, 1, 0.5);
  cairo_paint(cr);
  cairo_surface_write_to_png(sheet, path);

  g_autoptr(Skin) skin = skin_load(path, NULL);
  g_assert_nonnull(skin);
  assert_no_seams(skin_get_theme(skin, FALSE), SKB_TERRAIN_FLOOR);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/seams/walls", test_walls);
  g_test_add_func("/seams/a-floor-that-shows-through", test_a_floor_that_shows_through);

  gtk_init();
  renderer = gsk_renderer_new_for_surface(gdk_surface_new_toplevel(gdk_display_get_default()));
  g_assert_cmpint(GSK_IS_CAIRO_RENDERER(renderer), ==,
                  g_str_equal(g_getenv("GSK_RENDERER"), "cairo"));
  return g_test_run();
}
