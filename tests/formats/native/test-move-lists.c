#include "files.h"

#define LISTS                                                                                      \
  "Sokenban-moves: must-not-win a=b: <ü> = 2(r)U\n"                                               \
  "Sokenban-moves: must-win Long way = rR\n"
#define TEXT "Format: 2\nPush-limit: 1\n#@-$.#\n" LISTS

static void
test_own_formats_keep_them(void)
{
  static const char *const formats[][2] = {
      {"a.skb", TEXT},
      {"a.xml", "<moves name=\"Long way\" rule=\"must-win\">rR</moves>"},
      {"a.xml", "pack version=\"2\""},
      {"a.tmx", "\"sokenban-format\" value=\"2\""},
  };
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", TEXT);

  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
    g_autofree char *text = files_write(NULL, pack, formats[i][0]);
    g_autoptr(SkbPack) again = files_read(NULL, formats[i][0], text);

    support_assert_contains(text, formats[i][1]);
    g_assert_true(skb_pack_equal(again, pack));
  }

  g_autofree char *copied = skb_level_to_text(skb_pack_get_level(pack, 0));
  g_autoptr(SkbLevel) pasted = skb_level_new_from_text(copied, NULL);
  g_assert_true(skb_level_equal(pasted, skb_pack_get_level(pack, 0)));
}

static void
test_a_map_forgets_removed_lists(void)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", TEXT);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(GBytes) base = skb_writer_write_bytes(writer, pack, "a.tmx", NULL);

  skb_level_assign_move_lists(skb_pack_get_level(pack, 0), NULL);
  skb_writer_set_base(writer, base, NULL);
  g_autofree char *text = files_write(writer, pack, "a.tmx");
  g_assert_null(strstr(text, "sokenban-moves"));
  g_assert_null(strstr(text, "sokenban-format"));
}

static void
test_classic_formats_name_the_loss(void)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", TEXT);
  g_autoptr(SkbWriter) writer = skb_writer_new();

  g_free(files_write(writer, pack, "a.sok"));
  files_assert_messages(skb_writer_get_losses(writer), "move lists");
  g_free(files_write(writer, pack, "a.slc"));
  files_assert_messages(skb_writer_get_losses(writer), "move lists");
}

static void
test_they_turn_with_the_level(void)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", TEXT);
  g_autoptr(SkbLevel) level = skb_level_copy(skb_pack_get_level(pack, 0));

  skb_level_transform(level, SKB_TRANSFORM_ROTATE_RIGHT);
  g_assert_cmpstr(skb_level_get_move_list(level, 0, NULL, NULL), ==, "2(d)R");
  skb_level_transform(level, SKB_TRANSFORM_ROTATE_LEFT);
  g_assert_true(skb_level_equal(level, skb_pack_get_level(pack, 0)));
  skb_level_remove_move_list(level, "Long way");
  g_assert_false(skb_level_equal(level, skb_pack_get_level(pack, 0)));
}

static void
test_bad_lists(void)
{
  g_autoptr(GString) many = g_string_new("@$.\n");

  files_assert_unreadable(NULL, "a.skb", "@$.\nSokenban-moves: rR",
                          "a.skb:2: A move list is written");
  files_assert_unreadable(NULL, "a.skb", "@$.\nSokenban-moves: may-win a = R", "not “may-win”");
  files_assert_unreadable(NULL, "a.skb", "@$.\nSokenban-moves: must-win = R", "needs a name");
  files_assert_unreadable(NULL, "a.skb", "@$.\n" LISTS LISTS, "is given twice");
  for (int i = 0; i <= SKB_MAX_MOVE_LISTS; i++)
    g_string_append_printf(many, "Sokenban-moves: must-win %d = R\n", i);
  files_assert_unreadable(NULL, "a.skb", many->str, "limit of 100");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/move-lists/own-formats-keep-them", test_own_formats_keep_them);
  g_test_add_func("/move-lists/a-map-forgets-removed-lists", test_a_map_forgets_removed_lists);
  g_test_add_func("/move-lists/classic-formats-name-the-loss", test_classic_formats_name_the_loss);
  g_test_add_func("/move-lists/they-turn-with-the-level", test_they_turn_with_the_level);
  g_test_add_func("/move-lists/bad-lists", test_bad_lists);
  return g_test_run();
}
