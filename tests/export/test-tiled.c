/* The real Tiled draws our maps, and saves them again. */

#include "export/export.h"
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
  g_autoptr(SkbWriter) writer = skb_writer_new();
  const char *first = support_scratch_path(scratch, "first");

  g_assert_true(export_folder(writer, pack, first, NULL, NULL, NULL, NULL));
  g_assert_no_errno(g_rename(first, support_scratch_path(scratch, "moved")));
  run_in(scratch, (const char *[]){"tmxrasterizer", "moved/001-level.tmx", "drawn.png", NULL});

  g_autoptr(Pixels) drawn =
      pixels_load(support_scratch_path(scratch, "drawn.png"), 4 * SIZE, 2 * SIZE);
  g_autoptr(Pixels) tiles =
      pixels_load(support_scratch_path(scratch, "moved/" SKB_TILESET_PICTURE), 13 * SIZE, 5 * SIZE);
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

  support_assert_contains(support_scratch_read(scratch, "theirs.tmx"), "tiledversion");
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
  g_autoptr(SkbWriter) writer = skb_writer_new();
  SkbLevel *level = skb_pack_get_level(pack, 0);
  const char *ours = support_scratch_path(scratch, "ours.tmx");

  skb_details_set_notes(skb_level_get_details(level), " Two\n\nparagraphs: &<\"' 倉庫番\n");
  g_assert_true(export_file(writer, pack, ours, NULL));
  assert_survives_tiled(scratch, pack);

  /* And once more, as an edit of the map that Tiled saved. */
  g_autoptr(SkbReader) reader = skb_reader_new();
  const char *theirs = support_scratch_path(scratch, "theirs.tmx");
  skb_pack_unref(skb_reader_read_path(reader, theirs, NULL));
  skb_writer_set_base(writer, skb_reader_get_bytes(reader), theirs);
  skb_level_set_piece(level, 5, 3, 'M');
  g_assert_true(export_file(writer, pack, ours, NULL));
  files_assert_messages(skb_writer_get_losses(writer), NULL);
  assert_survives_tiled(scratch, pack);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tiled/a-moved-folder-is-drawn", test_a_moved_folder_is_drawn);
  g_test_add_func("/tiled/a-saved-map-is-unchanged", test_a_saved_map_is_unchanged);
  return g_test_run();
}
