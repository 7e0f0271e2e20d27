/* A pack as a folder with an index. */

#include "files.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define ONE "Title: One\nId: one\n@$.\n\n"
#define TWO "Title: Two\nId: two\n@Aa\n\n"
#define FIRST_EXPORT "001-one.tmx 002-two.tmx index.xml"
#define ART "<objectgroup name=\"art\"/>"

static gboolean
try_export(const char *folder, const char *text, SkbFormat format, GError **error)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", text);
  g_autoptr(SkbWriter) writer = skb_writer_new();

  skb_writer_set_format(writer, format);
  return skb_writer_write_folder(writer, pack, folder, NULL, NULL, NULL, error);
}

static void
assert_holds(const char *folder, const char *text, const char *listing)
{
  g_autoptr(SkbPack) expected = files_read(NULL, "a.skb", text);
  g_autoptr(SkbPack) pack = files_load(folder);

  g_assert_true(skb_pack_equal(pack, expected));
  files_assert_listing(folder, listing);
}

static const char *export(SupportScratch *scratch, const char *text, const char *listing)
{
  const char *folder = support_scratch_path(scratch, "out");
  g_autoptr(GError) error = NULL;

  try_export(folder, text, SKB_FORMAT_AUTO, &error);
  g_assert_no_error(error);
  assert_holds(folder, text, listing);
  return folder;
}

static void
add_art(SupportScratch *scratch, const char *name)
{
  g_autofree char *map = files_replace(support_scratch_read(scratch, name), "</map>", ART "</map>");
  support_scratch_write(scratch, name, map);
}

static void
test_names_are_safe(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  export(
      scratch,
      "Collection: All\nKey: value\n\nTitle: ../x\n@\n\nTitle: ../x\n+\n\nTitle: Größe: 5/5\n@\n\nTitle: 箱\n@\n",
      "001-x.tmx 002-x.tmx 003-grosse-5-5.tmx 004-level.tmx index.xml");
  files_assert_listing(support_scratch_path(scratch, ""), "out");
}

static void
test_only_stale_levels_are_removed(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  export(scratch, ONE TWO, FIRST_EXPORT);
  support_scratch_write(scratch, "out/001-two.tmx", "somebody’s");
  support_scratch_write(scratch, "out/mine.skb", "@");
  support_scratch_write(scratch, "003-outside.skb", "@");
  g_autofree char *index = files_replace(
      support_scratch_read(scratch, "out/index.xml"), "</sokenban-pack>",
      "<level source='mine.skb'/><level source='../003-outside.skb'/></sokenban-pack>");
  support_scratch_write(scratch, "out/index.xml", index);

  export(scratch, TWO, "001-two-2.tmx 001-two.tmx index.xml mine.skb");
  g_assert_cmpstr(support_scratch_read(scratch, "out/001-two.tmx"), ==, "somebody’s");
  g_assert_cmpstr(support_scratch_read(scratch, "003-outside.skb"), ==, "@");
}

static void
test_another_index_is_left_alone(void)
{
  static const char *const others[] = {
      "<html/>", "<sokenban-pack version='1'><level><row>@</row></level></sokenban-pack>"};
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
    g_autoptr(GError) error = NULL;

    support_scratch_write(scratch, "index.xml", others[i]);
    g_assert_false(try_export(support_scratch_path(scratch, ""), ONE, SKB_FORMAT_AUTO, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS);
    g_assert_cmpstr(support_scratch_read(scratch, "index.xml"), ==, others[i]);
  }
}

static void
test_art_follows_the_id(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  export(scratch, ONE TWO, FIRST_EXPORT);
  add_art(scratch, "out/001-one.tmx");

  export(scratch, "Title: One\nId: new\n@$.\n\nTitle: Renamed\nId: one\n.$@\n",
         "001-one.tmx 002-renamed.tmx index.xml");
  support_assert_contains(support_scratch_read(scratch, "out/002-renamed.tmx"), ART);
  g_assert_null(strstr(support_scratch_read(scratch, "out/001-one.tmx"), ART));
}

static void
test_a_refusal_keeps_the_earlier_export(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(GError) error = NULL;
  const char *folder = export(scratch, ONE TWO, FIRST_EXPORT);

  g_assert_false(try_export(folder, "Push-limit: 1\n#@$.#\n\n" TWO, SKB_FORMAT_SOK, &error));
  support_assert_contains(error->message, "Level 2, “Two”: Classic Sokoban cannot hold");
  assert_holds(folder, ONE TWO, FIRST_EXPORT);
}

static GBytes *
draw_picture(GBytes *png, gpointer data)
{
  return g_bytes_new_static("png", 3);
}

static void
test_a_late_failure_is_rolled_back(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", "Title: One\n.$@\n\n@\n");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(GError) error = NULL;
  const char *folder = export(scratch, ONE TWO, FIRST_EXPORT);

  /* The picture goes in after the maps, and finds a folder in its way. */
  support_scratch_write(scratch, "out/" SKB_TILESET_PICTURE "/file", "");
  skb_writer_set_tileset_func(writer, draw_picture, NULL, NULL);
  g_assert_false(skb_writer_write_folder(writer, pack, folder, NULL, NULL, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  assert_holds(folder, ONE TWO, FIRST_EXPORT " " SKB_TILESET_PICTURE);
}

static void
cancel_after_first(guint n_done, guint n_levels, gpointer cancellable)
{
  g_assert_cmpuint(n_done, ==, 1);
  g_assert_cmpuint(n_levels, ==, 2);
  g_cancellable_cancel(cancellable);
}

static void
test_cancelling_changes_nothing(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", TWO ONE);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  const char *folders[] = {export(scratch, ONE TWO, FIRST_EXPORT),
                           support_scratch_path(scratch, "new")};

  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;

    g_assert_false(skb_writer_write_folder(writer, pack, folders[i], cancel_after_first,
                                           cancellable, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  }
  assert_holds(folders[0], ONE TWO, FIRST_EXPORT);
  files_assert_listing(support_scratch_path(scratch, ""), "out");
}

static void
test_a_bad_member_is_one_bad_level(void)
{
  static const char *const cases[][2] = {{"gone.tmx", "index.xml:1: gone.tmx: No such file"},
                                         {"bad.skb", "bad.skb:1: Unknown glyph"},
                                         {"two.skb", "must hold exactly one level"},
                                         {"./good.skb", "names this file twice"},
                                         {"index.xml", "cannot name another index"}};
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbReader) reader = skb_reader_new();

  support_scratch_write(scratch, "good.skb", "@$.");
  support_scratch_write(scratch, "bad.skb", "@&");
  support_scratch_write(scratch, "two.skb", ONE TWO);
  skb_reader_set_skip_bad_levels(reader, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *index = g_strdup_printf(
        "<sokenban-pack version='1'><level source='good.skb'/><level source='%s'/></sokenban-pack>",
        cases[i][0]);
    g_autoptr(GError) error = NULL;
    g_autoptr(SkbPack) pack =
        skb_reader_read_path(reader, support_scratch_write(scratch, "index.xml", index), &error);

    g_assert_no_error(error);
    files_assert_pack(pack, "@$.\n");
    support_assert_contains(skb_reader_get_bad_level(reader, 0, NULL), cases[i][1]);
  }
}

static void
test_a_folder_is_not_one_file(void)
{
  g_autoptr(SkbPack) pack = files_pack_new("@$.");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(GError) error = NULL;

  skb_writer_set_format(writer, SKB_FORMAT_FOLDER);
  g_assert_null(skb_writer_write_bytes(writer, pack, "a.xml", &error));
  support_assert_contains(error->message, "A folder cannot be written as one file");
}

static void
test_art_goes_to_one_level_only(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  export(scratch, ONE "@B.\n", "001-one.tmx 002-level.tmx index.xml");
  add_art(scratch, "out/001-one.tmx");
  add_art(scratch, "out/002-level.tmx");
  export(scratch, ONE "@C.\n\n" ONE "@B.\n",
         "001-one.tmx 002-level.tmx 003-one.tmx 004-level.tmx index.xml");
  support_assert_contains(support_scratch_read(scratch, "out/001-one.tmx"), ART);
  g_assert_null(strstr(support_scratch_read(scratch, "out/002-level.tmx"), ART));
  g_assert_null(strstr(support_scratch_read(scratch, "out/003-one.tmx"), ART));
  support_assert_contains(support_scratch_read(scratch, "out/004-level.tmx"), ART);
}

static void
test_art_without_a_level_is_a_loss(void)
{
  static const struct {
    const char *text;
    SkbFormat format;
    const char *loss;
  } cases[] = {
      {TWO, SKB_FORMAT_TMX, "earlier “001-one.tmx”"},
      {"Title: One\nId: other\n@$.\n", SKB_FORMAT_TMX, "“art” is not kept"},
      {ONE TWO, SKB_FORMAT_SKB, "“art” is not kept"},
      {ONE, SKB_FORMAT_TMX, NULL},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SupportScratch) scratch = support_scratch_new();
    g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", cases[i].text);
    g_autoptr(SkbWriter) writer = skb_writer_new();
    const char *folder = export(scratch, ONE TWO, FIRST_EXPORT);

    add_art(scratch, "out/001-one.tmx");
    skb_writer_set_format(writer, cases[i].format);
    g_assert_true(skb_writer_write_folder(writer, pack, folder, NULL, NULL, NULL, NULL));
    files_assert_messages(skb_writer_get_losses(writer), cases[i].loss);
  }
}

static void
test_an_unreadable_map_is_left_alone(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  export(scratch, ONE TWO, FIRST_EXPORT);
  support_scratch_write(scratch, "out/001-one.tmx", "<map>");
  support_scratch_write(scratch, "out/002-two.tmx", "<map>");
  export(scratch, ONE, "001-one-2.tmx " FIRST_EXPORT);
  g_assert_cmpstr(support_scratch_read(scratch, "out/001-one.tmx"), ==, "<map>");
}

static void
test_permissions_follow_the_level(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  GStatBuf status;

  export(scratch, ONE TWO, FIRST_EXPORT);
  g_assert_no_errno(g_chmod(support_scratch_path(scratch, "out/002-two.tmx"), 0600));
  export(scratch, TWO, "001-two.tmx index.xml");
  g_assert_no_errno(g_stat(support_scratch_path(scratch, "out/001-two.tmx"), &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0600);
}

static void
move_behind_link(SupportScratch *scratch, const char *name)
{
  g_autofree char *inside = g_build_filename("out", name, NULL);
  g_autofree char *target = g_build_filename("..", name, NULL);

  g_assert_no_errno(
      g_rename(support_scratch_path(scratch, inside), support_scratch_path(scratch, name)));
  g_assert_no_errno(symlink(target, support_scratch_path(scratch, inside)));
}

static void
test_links_are_written_through_or_named(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", "Title: One\nId: one\nNotes: Edited\n@$.\n");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  const char *folder = export(scratch, ONE TWO, FIRST_EXPORT);

  move_behind_link(scratch, "001-one.tmx");
  move_behind_link(scratch, "002-two.tmx");
  move_behind_link(scratch, "index.xml");
  g_assert_true(skb_writer_write_folder(writer, pack, folder, NULL, NULL, NULL, NULL));
  files_assert_messages(skb_writer_get_losses(writer), "link “002-two.tmx” is removed");
  support_assert_contains(support_scratch_read(scratch, "001-one.tmx"), "Edited");
  g_assert_null(strstr(support_scratch_read(scratch, "index.xml"), "two"));
  files_assert_listing(support_scratch_path(scratch, ""), FIRST_EXPORT " out");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/folder/names-are-safe", test_names_are_safe);
  g_test_add_func("/folder/only-stale-levels-are-removed", test_only_stale_levels_are_removed);
  g_test_add_func("/folder/another-index-is-left-alone", test_another_index_is_left_alone);
  g_test_add_func("/folder/art-follows-the-id", test_art_follows_the_id);
  g_test_add_func("/folder/a-refusal-keeps-the-earlier-export",
                  test_a_refusal_keeps_the_earlier_export);
  g_test_add_func("/folder/a-late-failure-is-rolled-back", test_a_late_failure_is_rolled_back);
  g_test_add_func("/folder/cancelling-changes-nothing", test_cancelling_changes_nothing);
  g_test_add_func("/folder/a-bad-member-is-one-bad-level", test_a_bad_member_is_one_bad_level);
  g_test_add_func("/folder/a-folder-is-not-one-file", test_a_folder_is_not_one_file);
  g_test_add_func("/folder/art-goes-to-one-level-only", test_art_goes_to_one_level_only);
  g_test_add_func("/folder/art-without-a-level-is-a-loss", test_art_without_a_level_is_a_loss);
  g_test_add_func("/folder/an-unreadable-map-is-left-alone", test_an_unreadable_map_is_left_alone);
  g_test_add_func("/folder/permissions-follow-the-level", test_permissions_follow_the_level);
  g_test_add_func("/folder/links-are-written-through-or-named",
                  test_links_are_written_through_or_named);
  return g_test_run();
}
