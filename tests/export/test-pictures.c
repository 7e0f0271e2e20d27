#include "export/export-picture.h"
#include "files.h"
#include "pixels.h"
#include "render/picture.h"

static void
test_every_tile_looks_different(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(GBytes) png = export_draw_tileset(NULL);
  g_autoptr(GHashTable) looks = g_hash_table_new(NULL, NULL);
  const char *path = support_scratch_path(scratch, "tiles.png");

  g_assert_true(skb_save_bytes(png, path, NULL));
  g_autoptr(Pixels) tiles = pixels_load(path, 416, 288);
  for (int id = 0; id < 104; id++) {
    guint look = pixels_hash_cell(tiles, id % 13, id / 13, SKB_TILESET_TILE_SIZE);
    if ((id >= 7 && id < 13) || (id > 66 && id % 13 < 4))
      g_assert_cmpuint(look, ==, 0);
    else
      g_assert_true(look != 0 && g_hash_table_add(looks, GUINT_TO_POINTER(look)));
  }
}

static void
test_the_tileset_lies_beside_maps_alone(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@$.");
  g_autoptr(SkbWriter) writer = export_writer_new();
  const char *folder = support_scratch_path(scratch, "");

  g_assert_true(skb_writer_write_path(writer, pack, support_scratch_path(scratch, "a.xml"), NULL));
  files_assert_listing(folder, "a.xml");
  g_assert_true(skb_writer_write_path(writer, pack, support_scratch_path(scratch, "a.tmx"), NULL));
  files_assert_listing(folder, "a.tmx a.xml " SKB_TILESET_PICTURE);

  support_scratch_write(scratch, SKB_TILESET_PICTURE, "repainted");
  g_assert_true(skb_writer_write_folder(writer, pack, folder, NULL, NULL, NULL, NULL));
  g_assert_cmpstr(support_scratch_read(scratch, SKB_TILESET_PICTURE), ==, "repainted");
}

/* Takes over @picture. */
static const char *
save(SupportScratch *scratch, const char *name, GBytes *picture)
{
  g_assert_true(skb_save_bytes(picture, support_scratch_path(scratch, name), NULL));
  g_bytes_unref(picture);
  return support_scratch_path(scratch, name);
}

static const ExportPictureOptions plain = {0};

static void
test_a_level(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbLevel) level = support_level_new("#####|#@$.#|#####");
  const ExportPictureOptions options = {.dark = TRUE, .cell_size = 48};
  g_autoptr(Pixels) light = pixels_load(
      save(scratch, "light", export_draw_level(level, PICTURE_PNG, &plain, NULL)), 240, 144);
  g_autoptr(Pixels) dark = pixels_load(
      save(scratch, "dark", export_draw_level(level, PICTURE_PNG, &options, NULL)), 240, 144);

  g_assert_cmpuint(pixels_hash_cell(light, 1, 1, 48), !=, pixels_hash_cell(light, 2, 1, 48));
  g_assert_cmpuint(pixels_hash_cell(light, 1, 1, 48), !=, pixels_hash_cell(dark, 1, 1, 48));

  save(scratch, "a.svg", export_draw_level(level, PICTURE_SVG, &plain, NULL));
  support_assert_contains(support_scratch_read(scratch, "a.svg"), "viewBox=\"0 0 240 144\"");
}

static void
test_a_contact_sheet(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack =
      files_read(NULL, "a.skb", "Collection: <b>&\n\nTitle: </svg><script>\n@$.\n\n@Aa\n");
  const char *path =
      save(scratch, "a.png", export_draw_sheet(pack, NULL, PICTURE_PNG, &plain, NULL));
  int width = 0;
  int height = 0;

  picture_measure_sheet(pack, &width, &height);
  g_autoptr(Pixels) sheet = pixels_load(path, width, height);
  g_assert_cmpuint(pixels_hash_cell(sheet, 0, 0, width / 2), !=,
                   pixels_hash_cell(sheet, 1, 0, width / 2));

  save(scratch, "a.svg", export_draw_sheet(pack, NULL, PICTURE_SVG, &plain, NULL));
  support_assert_contains(support_scratch_read(scratch, "a.svg"), "<path");
  g_assert_null(strstr(support_scratch_read(scratch, "a.svg"), "<script"));
}

static void
test_too_large_a_picture_is_refused(void)
{
  g_autoptr(SkbLevel) level = skb_level_new(1024, 1);
  g_autoptr(GError) error = NULL;

  g_assert_null(
      export_draw_level(level, PICTURE_PNG, &(ExportPictureOptions){.cell_size = 9}, &error));
  g_assert_error(error, SKB_ERROR, SKB_ERROR_LIMIT);
}

static void
test_an_earlier_tileset_is_extended(void)
{
  g_autoptr(SkbPack) pack = files_pack_new("@$~.");

  for (int size = 16; size <= 32; size *= 2) {
    g_autoptr(SupportScratch) scratch = support_scratch_new();
    g_autoptr(SkbWriter) writer = export_writer_new();
    g_autoptr(Pixels) old = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 13 * size, 5 * size);
    const char *path = support_scratch_path(scratch, SKB_TILESET_PICTURE);
    cairo_t *cr = cairo_create(old);

    cairo_set_source_rgba(cr, 0.9, 0.2, 0.6, 0.5);
    cairo_arc(cr, 6 * size, 3 * size, 3 * size, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_destroy(cr);
    cairo_surface_write_to_png(old, path);

    g_assert_true(
        skb_writer_write_path(writer, pack, support_scratch_path(scratch, "a.tmx"), NULL));
    g_autoptr(Pixels) whole = pixels_load(path, 13 * size, 9 * size);
    for (int id = 0; id < 65; id++)
      g_assert_cmpuint(pixels_hash_cell(whole, id % 13, id / 13, size), ==,
                       pixels_hash_cell(old, id % 13, id / 13, size));
    g_assert_cmpuint(pixels_hash_cell(whole, 12, 7, size), !=, 0);
  }
}

/* Its round corners are translucent. */
static void
test_a_png_has_the_pixels_that_were_drawn(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbLevel) level = support_level_new("#####|#@$.#|-----");
  g_autoptr(cairo_surface_t) drawn = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 240, 144);
  g_autoptr(cairo_t) cr = cairo_create(drawn);
  g_autoptr(cairo_surface_t) loaded = cairo_image_surface_create_from_png(
      save(scratch, "a.png", export_draw_level(level, PICTURE_PNG, &plain, NULL)));

  picture_draw_level(cr, skin_get_theme(NULL, FALSE), level, 48);
  cairo_surface_flush(drawn);
  g_assert_cmpmem(cairo_image_surface_get_data(loaded), 240 * 144 * 4,
                  cairo_image_surface_get_data(drawn), 240 * 144 * 4);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pictures/every-tile-looks-different", test_every_tile_looks_different);
  g_test_add_func("/pictures/the-tileset-lies-beside-maps-alone",
                  test_the_tileset_lies_beside_maps_alone);
  g_test_add_func("/pictures/a-level", test_a_level);
  g_test_add_func("/pictures/a-png-has-the-pixels-that-were-drawn",
                  test_a_png_has_the_pixels_that_were_drawn);
  g_test_add_func("/pictures/a-contact-sheet", test_a_contact_sheet);
  g_test_add_func("/pictures/too-large-a-picture-is-refused", test_too_large_a_picture_is_refused);
  g_test_add_func("/pictures/an-earlier-tileset-is-extended", test_an_earlier_tileset_is_extended);
  return g_test_run();
}
