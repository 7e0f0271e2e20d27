/* The real Tiled draws our maps, and saves them again. */

#include "export/export-picture.h"
#include "files.h"
#include "pixels.h"

#include <glib/gstdio.h>

#define SIZE SKB_TILESET_TILE_SIZE

static void
run_in(SupportScratch *scratch, const char *const *argv)
{
  const char *folder = support_scratch_path(scratch, "");

  g_setenv("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_setenv("XDG_CONFIG_HOME", folder, TRUE);
  g_setenv("XDG_DATA_HOME", folder, TRUE);
  g_setenv("XDG_RUNTIME_DIR", folder, TRUE);
  g_autoptr(SupportRun) run = support_run(argv, folder, NULL);
  g_assert_cmpint(run->status, ==, 0);
}

static void
test_a_moved_folder_is_drawn(void)
{
  if (support_skip_without("tmxrasterizer"))
    return;

  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("-#!^|@$Aa");
  g_autoptr(SkbWriter) writer = export_writer_new();
  const char *first = support_scratch_path(scratch, "first");

  g_assert_true(skb_writer_write_folder(writer, pack, first, NULL, NULL, NULL, NULL));
  g_assert_no_errno(g_rename(first, support_scratch_path(scratch, "moved")));
  run_in(scratch, (const char *[]){"tmxrasterizer", "moved/001-level.tmx", "drawn.png", NULL});

  g_autoptr(Pixels) drawn =
      pixels_load(support_scratch_path(scratch, "drawn.png"), 4 * SIZE, 2 * SIZE);
  g_autoptr(Pixels) tiles =
      pixels_load(support_scratch_path(scratch, "moved/" SKB_TILESET_PICTURE), 13 * SIZE, 9 * SIZE);
  g_autoptr(GHashTable) looks = g_hash_table_new(NULL, NULL);
  g_assert_cmpuint(pixels_hash_cell(drawn, 0, 0, SIZE), ==, pixels_hash_cell(tiles, 0, 0, SIZE));
  for (int i = 0; i < 8; i++)
    g_assert_true(
        g_hash_table_add(looks, GUINT_TO_POINTER(pixels_hash_cell(drawn, i % 4, i / 4, SIZE))));
}

static void
assert_survives_tiled(SupportScratch *scratch, const SkbPack *pack)
{
  run_in(scratch, (const char *[]){"tiled", "--export-map", "tmx", "ours.tmx", "theirs.tmx", NULL});
  g_autoptr(SkbPack) again = files_load(support_scratch_path(scratch, "theirs.tmx"));

  g_assert_cmpstr(support_scratch_read(scratch, "theirs.tmx"), !=,
                  support_scratch_read(scratch, "ours.tmx"));
  g_assert_true(skb_pack_equal(again, pack));
}

static void
test_a_saved_map_is_unchanged(void)
{
  if (support_skip_without("tiled"))
    return;

  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack =
      files_load(g_test_get_filename(G_TEST_DIST, "release-1/files/folder/001-hook.tmx", NULL));
  g_autoptr(SkbWriter) writer = export_writer_new();
  SkbLevel *level = skb_pack_get_level(pack, 0);
  const char *ours = support_scratch_path(scratch, "ours.tmx");

  skb_details_set_notes(skb_level_get_details(level), " Two\n\nparagraphs: &<\"' 倉庫番\n");
  g_assert_true(skb_writer_write_path(writer, pack, ours, NULL));
  assert_survives_tiled(scratch, pack);

  /* And once more, as an edit of the map that Tiled saved. */
  g_autoptr(SkbReader) reader = skb_reader_new();
  const char *theirs = support_scratch_path(scratch, "theirs.tmx");
  skb_pack_unref(skb_reader_read_path(reader, theirs, NULL));
  skb_writer_set_base(writer, skb_reader_get_bytes(reader), theirs);
  skb_level_set_piece(level, 5, 3, 'M');
  g_assert_true(skb_writer_write_path(writer, pack, ours, NULL));
  files_assert_messages(skb_writer_get_losses(writer), NULL);
  assert_survives_tiled(scratch, pack);
}

static void
test_mechanics_survive_in_a_map_of_the_first_release(void)
{
  if (support_skip_without("tiled"))
    return;

  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbWriter) writer = export_writer_new();
  const char *first = g_test_get_filename(G_TEST_DIST, "release-1/files/folder/001-hook.tmx", NULL);
  g_autoptr(GFile) file = g_file_new_for_path(first);
  g_autoptr(GBytes) base = g_file_load_bytes(file, NULL, NULL, NULL);
  g_autoptr(SkbPack) pack = files_load(first);
  SkbLevel *level = skb_pack_get_level(pack, 0);

  for (SkbTerrain terrain = SKB_TERRAIN_ICE; terrain <= SKB_TERRAIN_GATE; terrain++) {
    int x = (int)terrain - SKB_TERRAIN_ICE;
    skb_level_set_terrain(level, x, 0, terrain);
    if (skb_terrain_has_channel(terrain))
      skb_level_set_channel(level, x, 0, x);
  }
  skb_level_set_weight(level, 'A', 2);
  skb_writer_set_base(writer, base, first);
  g_assert_true(
      skb_writer_write_path(writer, pack, support_scratch_path(scratch, "ours.tmx"), NULL));
  assert_survives_tiled(scratch, pack);
}

/* The object's tile is twice its size, and lies in a tileset, a layer and a group with offsets. */
static void
test_an_object_is_read_where_it_is_drawn(void)
{
  if (support_skip_without("tmxrasterizer"))
    return;

  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(GBytes) png = export_draw_tileset(NULL);
  g_autoptr(SkbPack) pack = files_load(support_scratch_write(
      scratch, "a.tmx",
      "<map orientation='orthogonal' width='5' height='5' tilewidth='16' tileheight='16'>"
      "<tileset firstgid='1' name='t' tilewidth='32' tileheight='32' objectalignment='top'>"
      "<tileoffset x='32' y='-64'/><image source='t.png'/><tile id='1' type='wall'/></tileset>"
      "<group offsetx='16'><objectgroup offsetx='-16'>"
      "<object gid='2' x='16' y='24' width='16' height='16' rotation='90'/></objectgroup></group></map>"));

  g_assert_true(skb_save_bytes(png, support_scratch_path(scratch, "t.png"), NULL));
  run_in(scratch, (const char *[]){"tmxrasterizer", "a.tmx", "drawn.png", NULL});
  g_autoptr(Pixels) drawn = pixels_load(support_scratch_path(scratch, "drawn.png"), 80, 80);
  files_assert_board(pack, "-----|-----|--#--|-----|-----");
  for (int i = 0; i < 25; i++)
    g_assert_cmpint(pixels_hash_cell(drawn, i % 5, i / 5, 16) != 0, ==, i == 12);
}

/* Tiles of one and of two cells, some flipped, and tile objects of which one has a template. */
#define ART                                                                                                \
  "<tileset firstgid='200' source='art.tsx'/>"                                                             \
  "<tileset firstgid='400' name='tall' tilewidth='32' tileheight='64'><image source='art.png'/></tileset>" \
  "<group><layer name='art' width='5' height='4'><data encoding='csv'>"                                    \
  "218,0,0,0,2147483866, 0,0,0,0,536871130, 0,0,0,0,0, 0,413,0,0,0</data></layer></group>"                 \
  "<objectgroup><object id='1' gid='219' x='66' y='40' width='32' height='32' rotation='90'/>"             \
  "<object id='2' template='sign.tx' x='100' y='125'/></objectgroup></map>"

static Pixels *
draw_art(SupportScratch *scratch, const char *map, const SkbLevel *level)
{
  /* tmxrasterizer 1.8 reads no templates. */
  run_in(scratch, (const char *[]){"tiled", "--detach-templates", "--export-map", "tmx", map,
                                   "detached.tmx", NULL});
  run_in(scratch, (const char *[]){"tmxrasterizer", "--no-smoothing", "--hide-layer=terrain",
                                   "--hide-layer=goals", "--hide-layer=pieces", "detached.tmx",
                                   "drawn.png", NULL});
  return pixels_load(support_scratch_path(scratch, "drawn.png"), skb_level_get_width(level) * SIZE,
                     skb_level_get_height(level) * SIZE);
}

static void
assert_transformed(Pixels *before, Pixels *after, SkbTransform transform)
{
  int width = cairo_image_surface_get_width(before);
  int height = cairo_image_surface_get_height(before);
  int n_drawn = 0;

  for (int i = 0; i < width * height; i++) {
    int x = i % width;
    int y = i / width;
    const SkbPoint places[] = {[SKB_TRANSFORM_ROTATE_RIGHT] = {height - 1 - y, x},
                               [SKB_TRANSFORM_ROTATE_LEFT] = {y, width - 1 - x},
                               [SKB_TRANSFORM_FLIP_HORIZONTAL] = {width - 1 - x, y},
                               [SKB_TRANSFORM_FLIP_VERTICAL] = {x, height - 1 - y}};
    guint pixel = pixels_hash_cell(before, x, y, 1);

    g_assert_cmpuint(pixels_hash_cell(after, places[transform].x, places[transform].y, 1), ==,
                     pixel);
    n_drawn += pixel != 0;
  }
  g_assert_cmpint(n_drawn, >, 4 * SIZE * SIZE);
}

static void
test_art_turns_with_the_board(void)
{
  if (support_skip_without("tmxrasterizer"))
    return;

  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(GBytes) png = export_draw_tileset(NULL);
  g_autoptr(SkbPack) pack = files_pack_new("#####|#@$-#|#--.#|#####");
  g_autofree char *plain = files_write(NULL, pack, "a.tmx");
  g_autofree char *decorated = files_replace(plain, "</map>", ART);
  const char *path = support_scratch_write(scratch, "a.tmx", decorated);
  SkbLevel *level = skb_pack_get_level(pack, 0);

  g_assert_true(skb_save_bytes(png, support_scratch_path(scratch, "art.png"), NULL));
  support_scratch_write(
      scratch, "art.tsx",
      "<tileset name='art' tilewidth='32' tileheight='32'><image source='art.png'/></tileset>");
  support_scratch_write(
      scratch, "sign.tx",
      "<template><tileset firstgid='1' source='art.tsx'/><object gid='1073741847' width='32' height='32'/></template>");

  g_autoptr(Pixels) before = draw_art(scratch, "a.tmx", level);
  for (SkbTransform transform = 0; transform <= SKB_TRANSFORM_FLIP_VERTICAL; transform++) {
    const char *map = support_scratch_read(scratch, "a.tmx");
    g_autoptr(GBytes) base = g_bytes_new(map, strlen(map));
    g_autoptr(SkbWriter) writer = skb_writer_new();

    skb_level_transform(level, transform);
    skb_writer_set_base(writer, base, path);
    g_assert_true(skb_writer_write_path(writer, pack, path, NULL));
    files_assert_messages(skb_writer_get_losses(writer), NULL);

    Pixels *after = draw_art(scratch, "a.tmx", level);
    assert_transformed(before, after, transform);
    cairo_surface_destroy(before);
    before = after;
  }
}

static void
test_a_saved_map_has_gained_nothing(void)
{
  if (support_skip_without("tiled"))
    return;

  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@$~?.?");
  g_autoptr(SkbPack) other = files_pack_new("@$.");
  g_autoptr(SkbWriter) writer = export_writer_new();

  skb_details_set_notes(skb_level_get_details(skb_pack_get_level(pack, 0)), "Two\nlines");
  g_assert_true(
      skb_writer_write_path(writer, pack, support_scratch_path(scratch, "ours.tmx"), NULL));
  for (const char *const *name = (const char *const[]){"theirs.tmx", "theirs.json", NULL};
       *name != NULL; name++) {
    run_in(scratch, (const char *[]){"tiled", "--export-map", strchr(*name, '.') + 1, "ours.tmx",
                                     *name, NULL});
    g_assert_true(skb_writer_write_path(writer, other, support_scratch_path(scratch, *name), NULL));
    files_assert_messages(skb_writer_get_losses(writer), NULL);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tiled/a-moved-folder-is-drawn", test_a_moved_folder_is_drawn);
  g_test_add_func("/tiled/a-saved-map-is-unchanged", test_a_saved_map_is_unchanged);
  g_test_add_func("/tiled/mechanics-survive-in-a-map-of-the-first-release",
                  test_mechanics_survive_in_a_map_of_the_first_release);
  g_test_add_func("/tiled/an-object-is-read-where-it-is-drawn",
                  test_an_object_is_read_where_it_is_drawn);
  g_test_add_func("/tiled/art-turns-with-the-board", test_art_turns_with_the_board);
  g_test_add_func("/tiled/a-saved-map-has-gained-nothing", test_a_saved_map_has_gained_nothing);
  return g_test_run();
}
