#include "files.h"

#define TEXT                                                                                       \
  "Format: 2\n"                                                                                    \
  "Sokenban-target: html final-only par = out/a=b.html\n"                                          \
  "Sokenban-target: later = .\n"                                                                   \
  "\n#@$.#\n"

static void
test_they_name_the_same_places_from_any_folder(void)
{
  static const char *const copies[][2] = {
      {"a/copy.skb", TEXT},
      {"a/copy.xml", "<target format=\"html\" path=\"out/a=b.html\" options=\"final-only par\"/>"},
      {"copy.skb", "= a/out/a=b.html\n"},
      {"a/out/copy.xml", "path=\"..\""},
  };
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_load(support_scratch_write(scratch, "a/pack.skb", TEXT));

  support_scratch_write(scratch, "a/out/other", "");
  for (gsize i = 0; i < G_N_ELEMENTS(copies); i++) {
    g_assert_true(skb_pack_save(pack, support_scratch_path(scratch, copies[i][0]), NULL));
    support_assert_contains(support_scratch_read(scratch, copies[i][0]), copies[i][1]);

    g_autoptr(SkbPack) again = files_load(support_scratch_path(scratch, copies[i][0]));
    g_assert_true(skb_pack_equal(again, pack));
  }

  g_autoptr(SkbWriter) writer = skb_writer_new();
  const char *folder = support_scratch_path(scratch, "b");
  g_assert_true(skb_writer_write_folder(writer, pack, folder, NULL, NULL, NULL, NULL));
  support_assert_contains(support_scratch_read(scratch, "b/index.xml"), "\"../a/out/a=b.html\"");

  g_autoptr(SkbPack) again = files_load(folder);
  g_assert_true(skb_pack_equal(again, pack));
}

static void
test_other_formats_name_the_loss(void)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", TEXT "Push-limit: 1\n");
  g_autoptr(SkbWriter) writer = skb_writer_new();

  for (const char *const *name = (const char *[]){"a.sok", "a.slc", "a.tmx", NULL}; *name != NULL;
       name++) {
    g_free(files_write(writer, pack, *name));
    files_assert_messages(skb_writer_get_losses(writer), "Export targets are dropped");
  }
}

static void
test_a_bad_target_is_left_out(void)
{
  static const char *const cases[][2] = {
      {"html fnal-only = a.html",
       "a.skb:1: This export target is left out: The option “fnal-only”"},
      {"a.html", "It is written as in"},
      {"= a.html", "needs a format"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbReader) reader = skb_reader_new();
    g_autofree char *text = g_strdup_printf("Sokenban-target: %s\n\n#@$.#\n", cases[i][0]);
    g_autoptr(SkbPack) pack = files_read(reader, "a.skb", text);

    g_assert_cmpuint(skb_details_get_n_targets(skb_pack_get_details(pack)), ==, 0);
    g_assert_true(skb_reader_is_partial(reader));
    files_assert_messages(skb_reader_get_warnings(reader), cases[i][1]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/targets/they-name-the-same-places-from-any-folder",
                  test_they_name_the_same_places_from_any_folder);
  g_test_add_func("/targets/other-formats-name-the-loss", test_other_formats_name_the_loss);
  g_test_add_func("/targets/a-bad-target-is-left-out", test_a_bad_target_is_left_out);
  return g_test_run();
}
