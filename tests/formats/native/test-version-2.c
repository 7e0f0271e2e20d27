/* Ice, pits, portals, plates, gates, weights and their needs in the text pack and the XML pack. */

#include "files.h"

#define XML(version, content) "<sokenban-pack version='" version "'>\n" content "</sokenban-pack>"
#define EVERYTHING                                                                                 \
  "Sokenban-weights: A=2 C=99\nNeeds: slide gate\n@A~%?C\n?=|-.-\n"                                \
  "Under: 1,0=a|2 4,0=9 0,1=9 4,1==3\n"

static void
test_channels_and_weights(void)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", "Format: 2\n" EVERYTHING);
  const SkbLevel *level = skb_pack_get_level(pack, 0);

  g_assert_cmpint(skb_level_get_terrain(level, 1, 0), ==, SKB_TERRAIN_GATE);
  g_assert_cmpint(skb_level_get_goal(level, 1, 0), ==, 'A');
  g_assert_cmpuint(skb_level_get_channel(level, 1, 0), ==, 2);
  g_assert_cmpuint(skb_level_get_channel(level, 4, 0), ==, 9);
  g_assert_cmpuint(skb_level_get_channel(level, 1, 1), ==, 1);
  g_assert_cmpint(skb_level_get_terrain(level, 4, 1), ==, SKB_TERRAIN_PLATE);
  g_assert_cmpuint(skb_level_get_weight(level, 'C'), ==, 99);
  files_assert_pack(pack, "Format: 2\n" EVERYTHING);

  g_autofree char *xml = files_write(NULL, pack, "a.xml");
  support_assert_contains(xml, "<sokenban-pack version=\"2\">");
  support_assert_contains(xml, "weights=\"A=2 C=99\"");
  support_assert_contains(xml, "<under x=\"1\" y=\"0\" is=\"a|2\"/>");
}

static void
test_random_levels_read_back(void)
{
  static const char *const names[] = {"a.skb", "a.xml"};
  g_autoptr(GRand) random = g_rand_new_with_seed(12);
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (int i = 0; i < 300; i++) {
    g_autoptr(SkbLevel) level = support_level_new_random_mechanics(random, 7);
    g_autoptr(SkbPack) pack = skb_pack_new();

    skb_pack_add_level(pack, level);
    g_autofree char *file = files_write(NULL, pack, names[i % 2]);
    g_autoptr(SkbPack) again = files_read(reader, names[i % 2], file);
    g_assert_true(skb_pack_equal(again, pack));
    files_assert_messages(skb_reader_get_warnings(reader), NULL);

    g_autofree char *text = skb_level_to_text(level);
    g_autoptr(SkbLevel) pasted = skb_level_new_from_text(text, NULL);
    if (pasted == NULL || !skb_level_equal(pasted, level))
      g_test_fail_printf("This is pasted as something else:\n%s", text);
  }
}

static void
test_the_lowest_version_is_written(void)
{
  static const char *const cases[][2] = {
      {"Format: 2\nSokenban-weights: A=1\nNeeds: chain gates\n@A.\n", "Needs: chain gates\n@A.\n"},
      {"Sokenban-weights: B = 2, A=3\n@A.\n", "Format: 2\nSokenban-weights: A=3 B=2\n@A.\n"},
      {"Format: 1\nNeeds: chain fall\n@A.\n", "Format: 2\nNeeds: chain fall\n@A.\n"},
      {"@A.?\nUnder: 3,0=1\n", "Format: 2\n@A.?\n"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", cases[i][0]);
    files_assert_pack(pack, cases[i][1]);
  }
}

static void
test_errors_name_the_place(void)
{
  static const char *const cases[][2] = {
      {"@A~\nUnder: 2,0=2\n", "a.skb:2: Channel 2 cannot lie under 2,0"},
      {"@A?\nUnder: 2,0=0\n", "a.skb:2: Channel 0 cannot lie under 2,0"},
      {"@A?\nUnder: 2,0=2 2,0=3\n", "a.skb:2: Channel 3 cannot lie under 2,0"},
      {"@A?\nUnder: 2,0=10\n", "a.skb:2: “10” cannot lie under 2,0"},
      {"@A\nUnder: 1,0=2|\n", "a.skb:2: “2|” cannot lie under 1,0"},
      {"@A\nSokenban-weights: A=100\n", "a.skb:2: A weight is a capital letter"},
      {"@A\nSokenban-weights: A=2 B=0\n", "not “B=0”"},
      {"@A\nSokenban-weights: A=2.5\n", "not “A=2.5”"},
      {"@$\nSokenban-weights: $=2\n", "not “$=2”"},
      {"@A\nSokenban-weights: A=2 A=3\n", "The weight of A is given twice"},
      {"Sokenban-weights: A=2\n\n@A\n", "a.skb:1: “Sokenban-weights” belongs to a level"},
      {"Format: 1\n@A~\n", "a.skb:2: Unknown glyph “~” at 2,0: it needs format version 2"},
      {"Format: 1\n@A\nUnder: 1,0=%\n", "a.skb:3: Unknown glyph “%” at 1,0: it needs"},
      {XML("1", "<level><row>@=</row></level>"), "a.skb:2: Unknown glyph “=” at 1,0: it needs"},
      {XML("1", "<level weights='A=2'><row>@A</row></level>"), "a.skb:2: Weights need format"},
      {XML("99", "<level><row>@</row></level>"), "in format version 99"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    files_assert_unreadable(NULL, "a.skb", cases[i][0], cases[i][1]);
}

static void
test_a_typed_pack_needs_no_version(void)
{
  static const char *const names[] = {"a.skb", "a.txt", "a"};
  static const char *const texts[] = {"######\n#@$~.#\n######\n", "Push-limit: 1\n@$|.=\n",
                                      "Title: Twins\n#?@$.?#\n"};

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autofree char *expected = g_strconcat("Format: 2\n", texts[i], NULL);

    for (gsize j = 0; j < G_N_ELEMENTS(names); j++) {
      g_autoptr(SkbPack) pack = files_read(NULL, names[j], texts[i]);
      files_assert_pack(pack, expected);
    }
  }
}

static void
test_classic_text_with_those_glyphs_stays_classic(void)
{
  static const char *const names[] = {"a.skb", "a.txt", "a"};
  static const char *const texts[] = {"#####|#@$.#|#####\n", "Why?\n\n#####\n#@$.#\n#####\n",
                                      "=====\n\n#####\n#@$.#\n#####\n"};

  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS(names); j++) {
      g_autoptr(SkbPack) pack = files_read(NULL, names[j], texts[i]);
      files_assert_board(pack, "#####|#@$.#|#####");
      g_assert_cmpuint(skb_level_get_push_limit(skb_pack_get_level(pack, 0)), ==, 1);
    }
  }
}

static void
test_classic_formats_refuse(void)
{
  static const char *const cases[][2] = {
      {"Push-limit: 1\n#@$.~#", "cannot hold the terrain “Ice” at 4,0"},
      {"Push-limit: 1\n#@$.#\nUnder: 2,0=|2", "cannot hold the terrain “Gate” at 2,0"},
      {"Push-limit: 1\n#@$.#\nSokenban-weights: A=2", "cannot hold weights"},
      {"Push-limit: 1\n#@$.#\nNeeds: portal", "cannot hold the need “portal”"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", cases[i][0]);
    files_assert_unwritable(pack, "a.sok", cases[i][1]);
    files_assert_unwritable(pack, "a.slc", cases[i][1]);
  }
}

static void
test_a_sokenban_key_makes_a_typo_an_error(void)
{
  static const char *const names[] = {"a.skb", "a.level"};
  static const char *const texts[] = {
      "Sokenban-target: xml = out.xml\n\n#@$.7#\n",
      "sokenban-MOVES: must-win a = R\nTitle: A\n#@$.7#\n",
      "Title: A\nSokenban-weights: A=2\n#@$.7#\n",
      "Title: A\nSokenban-later: 1\n#@$.7#\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    for (gsize j = 0; j < G_N_ELEMENTS(texts); j++)
      files_assert_unreadable(NULL, names[i], texts[j], ":3: ");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/version-2/channels-and-weights", test_channels_and_weights);
  g_test_add_func("/version-2/random-levels-read-back", test_random_levels_read_back);
  g_test_add_func("/version-2/the-lowest-version-is-written", test_the_lowest_version_is_written);
  g_test_add_func("/version-2/errors-name-the-place", test_errors_name_the_place);
  g_test_add_func("/version-2/a-typed-pack-needs-no-version", test_a_typed_pack_needs_no_version);
  g_test_add_func("/version-2/classic-text-with-those-glyphs-stays-classic",
                  test_classic_text_with_those_glyphs_stays_classic);
  g_test_add_func("/version-2/classic-formats-refuse", test_classic_formats_refuse);
  g_test_add_func("/version-2/a-sokenban-key-makes-a-typo-an-error",
                  test_a_sokenban_key_makes_a_typo_an_error);
  return g_test_run();
}
