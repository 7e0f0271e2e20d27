/* Exits, ledges, ramps and gaps in files. */

#include "files.h"

static void
test_random_levels_survive_each_format(void)
{
  static const char *const names[] = {"a.skb", "a.xml", "a.tmx", "a.tmj"};
  g_autoptr(GRand) random = g_rand_new_with_seed(20);

  for (int i = 0; i < 100; i++) {
    g_autoptr(SkbLevel) level = support_level_new_random_ground(random, 5);
    g_autoptr(SkbPack) pack = skb_pack_new();
    g_autofree char *copied = skb_level_to_text(level);
    g_autoptr(SkbLevel) pasted = skb_level_new_from_text(copied, NULL);
    const char *name = names[i % G_N_ELEMENTS(names)];

    skb_pack_add_level(pack, level);
    g_autofree char *text = files_write(NULL, pack, name);
    g_autoptr(SkbPack) again = files_read(NULL, name, text);
    g_assert_true(skb_pack_equal(again, pack));
    g_assert_true(skb_level_equal(pasted, level));
  }
}

static void
test_an_exit_needs_the_third_version(void)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", "@$}\nUnder: 1,0=}\n");

  files_assert_pack(pack, "Format: 3\n@$}\nUnder: 1,0=}\n");
  files_assert_unwritable(pack, "a.sok", "cannot hold the exit at 1,0");
  files_assert_unreadable(NULL, "a.skb", "Format: 2\n@}\n", "it needs format version 3");
  files_assert_unreadable(NULL, "a.skb", "Format: 2\n@$\nUnder: 1,0=}\n",
                          "it needs format version 3");
}

static void
test_a_pin_beyond_the_mechanics_needs_the_third_version(void)
{
  static const char *const names[] = {"a.skb", "a.xml", "a.tmx", "a.tmj"};
  g_autoptr(SkbPack) pack =
      files_read(NULL, "a.skb", "Needs: slide chain+move:A..at:box:2:0\n@$.\n");
  g_autoptr(SkbPack) no_pin = files_read(NULL, "a.skb", "Needs: move:\n@$.\n");

  files_assert_pack(pack, "Format: 3\nNeeds: slide chain+move:A..at:box:2:0\n@$.\n");
  files_assert_pack(no_pin, "Needs: move:\n@$.\n");
  skb_level_set_needs(skb_pack_get_level(pack, 0), "chain+move:A..at:box:2:0");
  files_assert_unwritable(pack, "a.sok", "cannot hold the need “chain+move:A..at:box:2:0”");
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *text = files_write(NULL, pack, names[i]);
    g_autoptr(SkbPack) again = files_read(NULL, names[i], text);

    g_assert_true(skb_pack_equal(again, pack));
  }
}

static void
test_a_typed_pack_needs_no_version(void)
{
  static const char *const names[] = {"a.skb", "a.txt", "a"};

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, names[i], "#######\n#@ $ }#\n# [/' #\n#######\n");
    files_assert_board(pack, "#######|#@-$-}#|#-[/'-#|#######");
  }
}

static void
test_punctuation_in_a_title_is_no_row(void)
{
  static const char *const names[] = {"a.skb", "a.txt", "a.sok"};

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, names[i], "Tom's in/out\n#####\n#@$.#\n#####\n");
    files_assert_board(pack, "#####|#@$.#|#####");
    g_assert_cmpstr(skb_level_get_title(skb_pack_get_level(pack, 0)), ==, "Tom's in/out");
  }
}

static void
test_tiles_never_move(void)
{
  g_autoptr(SkbPack) pack = files_pack_new("[/'}");
  g_autofree char *map = files_write(NULL, pack, "a.tmx");

  support_assert_contains(map, "\n106,107,108,1");
  support_assert_contains(map, "<tile id=\"104\" type=\"sokenban-exit\"/>");
  support_assert_contains(map, "<tile id=\"107\" type=\"sokenban-gap\"/>");
}

/* The map as the second release wrote it, whose tileset ends with the gates. */
static char *
write_earlier_map(const SkbPack *pack)
{
  g_autofree char *map = files_write(NULL, pack, "a.tmx");
  g_autofree char *smaller = files_replace(map, "tilecount=\"117\"", "tilecount=\"104\"");
  g_autoptr(GRegex) later = g_regex_new(" *<tile id=\"10[4-7]\".*\n", 0, 0, NULL);

  return g_regex_replace_literal(later, smaller, -1, 0, "", 0, NULL);
}

static void
test_an_earlier_map_gains_the_tiles(void)
{
  g_autoptr(SkbPack) pack = files_pack_new("@~-");
  g_autofree char *earlier = write_earlier_map(pack);
  g_autoptr(GBytes) base = g_bytes_new(earlier, strlen(earlier));
  g_autoptr(SkbWriter) writer = skb_writer_new();

  skb_level_set_goal(skb_pack_get_level(pack, 0), 2, 0, SKB_GOAL_EXIT);
  skb_writer_set_base(writer, base, "a.tmx");
  g_autofree char *saved = files_write(writer, pack, "a.tmx");
  g_autofree char *fresh = files_write(NULL, pack, "a.tmx");
  files_assert_messages(skb_writer_get_losses(writer), NULL);
  g_assert_cmpstr(saved, ==, fresh);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/version-3/random-levels-survive-each-format",
                  test_random_levels_survive_each_format);
  g_test_add_func("/version-3/an-exit-needs-the-third-version",
                  test_an_exit_needs_the_third_version);
  g_test_add_func("/version-3/a-pin-beyond-the-mechanics-needs-the-third-version",
                  test_a_pin_beyond_the_mechanics_needs_the_third_version);
  g_test_add_func("/version-3/a-typed-pack-needs-no-version", test_a_typed_pack_needs_no_version);
  g_test_add_func("/version-3/punctuation-in-a-title-is-no-row",
                  test_punctuation_in_a_title_is_no_row);
  g_test_add_func("/version-3/tiles-never-move", test_tiles_never_move);
  g_test_add_func("/version-3/an-earlier-map-gains-the-tiles", test_an_earlier_map_gains_the_tiles);
  return g_test_run();
}
