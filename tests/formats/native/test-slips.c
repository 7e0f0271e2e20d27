/* Text packs as people type them: keys that are nearly right, and remarks beside a board. */

#include "files.h"

static void
test_a_mistyped_key_above_the_rows_is_that_key(void)
{
  static const char *const keys[][2] = {
      {"Push limit", "Weights"},          {"PUSHLIMIT", "weight"},
      {"push_limit", "Sokenban weights"}, {"Push - limits", "Sokenban-weight"},
      {"Push–limit", "SokenbanWeights"},  {"Sokenban-push-limit", "Sokenban--weights"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    g_autoptr(SkbReader) reader = skb_reader_new();
    g_autofree char *text = g_strdup_printf("%s: 2\n%s: A=2\n#@A a#\n\n", keys[i][0], keys[i][1]);
    g_autoptr(SkbPack) pack = files_read(reader, "a.skb", text);
    g_autoptr(SkbLevel) pasted = skb_level_new_from_text(text, NULL);

    files_assert_pack(pack, "Format: 2\nPush-limit: 2\nSokenban-weights: A=2\n#@A-a#\n");
    files_assert_messages(skb_reader_get_warnings(reader), NULL);
    g_assert_true(skb_level_equal(pasted, skb_pack_get_level(pack, 0)));
  }

  g_autoptr(SkbLevel) classic = skb_level_new_from_text("Push limit: 2\n#@$ .#\n", NULL);
  g_assert_cmpuint(skb_level_get_push_limit(classic), ==, 2);

  g_autoptr(SkbPack) disabled = files_read(NULL, "a.skb", "# Push-limit: 2\n@$.\n");
  g_assert_cmpuint(skb_level_get_push_limit(skb_pack_get_level(disabled, 0)), ==, 0);
  files_assert_unreadable(NULL, "a.skb", "Push limit: two\n@$.\n", "must be a whole number");
}

/* That is where the releases wrote a property of such a name. */
static void
test_one_below_the_rows_is_a_property_with_a_warning(void)
{
  static const char *const names[] = {"a.skb", "a.sok"};

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(SkbReader) reader = skb_reader_new();
    g_autoptr(SkbPack) pack =
        files_read(reader, names[i], "#####\n#@$.#\n#####\nPush limit: 2\nWeight: 3\n");
    const SkbLevel *level = skb_pack_get_level(pack, 0);

    files_assert_messages(skb_reader_get_warnings(reader), "“Push limit” is read as a property");
    g_assert_cmpstr(skb_details_get_property(skb_level_get_details(level), "Push limit"), ==, "2");

    g_autofree char *map = files_write(NULL, pack, "a.tmx");
    skb_pack_unref(files_read(reader, "a.tmx", map));
    files_assert_messages(skb_reader_get_warnings(reader), "did you mean");

    g_autofree char *saved = files_write(NULL, pack, "a.skb");
    g_autoptr(SkbPack) again = files_read(reader, "a.skb", saved);
    files_assert_messages(skb_reader_get_warnings(reader), NULL);
    g_assert_true(skb_pack_equal(again, pack));
  }
}

static void
test_a_remark_beside_a_board_draws_a_warning(void)
{
  static const char *const remarks[] = {
      "# comment\n#@$.#\n\n", "#@$.#\n# by Ann\n\n",       "#comment\n#@$.#\n\n",
      "# TODO\n#@$.#\n\n",    "Format: 3\n// easy\n@$.\n", "#@$.#  # the way out\n\n",
  };
  static const char *const boards[] = {"#abc#\n#@$.#\n\n", "# abc\n@ABC\n", "# ABC #\n#@abc\n\n"};
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(remarks); i++) {
    skb_pack_unref(files_read(reader, "a.skb", remarks[i]));
    files_assert_messages(skb_reader_get_warnings(reader), "if it is a comment");
  }
  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    skb_pack_unref(files_read(reader, "a.skb", boards[i]));
    files_assert_messages(skb_reader_get_warnings(reader), NULL);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slips/a-mistyped-key-above-the-rows-is-that-key",
                  test_a_mistyped_key_above_the_rows_is_that_key);
  g_test_add_func("/slips/one-below-the-rows-is-a-property-with-a-warning",
                  test_one_below_the_rows_is_a_property_with_a_warning);
  g_test_add_func("/slips/a-remark-beside-a-board-draws-a-warning",
                  test_a_remark_beside_a_board_draws_a_warning);
  return g_test_run();
}
