/* Seeded random packs, whose texts do their best to pass for rows, keys and markup. */

#include "files.h"

#define N_PACKS 300

typedef enum {
  TEXTS_ONE_LINE,
  TEXTS_ANY,
} Texts;

static char *
dup_random_text(GRand *random, Texts texts)
{
  static const char *const words[] = {
      "#####",        "#@$.#",        "5#|#@$.#", "Title: x", "Push-limit: 7",
      "Under: 0,0=^", "Format: 2",    "; x",      "::",       ">",
      "Comment:",     "Comment-End:", "Solution", "lurdLURD", "12",
      "</level>",     "<row>@</row>", "]]>",      "&amp;",    "&#38;",
      "\"'",          "箱",           "é",        "../x",     "word"};
  static const char *const gaps[] = {" ", "", "\n", "\n\n", "\r\n", "\t", " \n "};
  int n_gaps = texts == TEXTS_ANY ? G_N_ELEMENTS(gaps) : 2;
  GString *text = g_string_new(NULL);

  for (int n_words = g_rand_int_range(random, 0, 4); n_words > 0; n_words--) {
    g_string_append(text, gaps[g_rand_int_range(random, 0, n_gaps)]);
    g_string_append(text, words[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]);
  }
  return texts == TEXTS_ANY ? g_string_free(text, FALSE) : g_strstrip(g_string_free(text, FALSE));
}

static void
fill_details(GRand *random, SkbDetails *details, Texts texts)
{
  void (*const setters[])(SkbDetails *, const char *) = {
      skb_details_set_title, skb_details_set_author, skb_details_set_notes};

  for (gsize i = 0; i < G_N_ELEMENTS(setters); i++) {
    g_autofree char *text = dup_random_text(random, texts);
    setters[i](details, text);
  }
  for (int i = g_rand_int_range(random, 0, 3); i > 0; i--) {
    g_autofree char *value = dup_random_text(random, texts);
    skb_details_set_property(details, i == 1 ? "Theme" : "Größe <&>", value, NULL);
  }
}

/* Takes away all that classic Sokoban lacks, and puts a wall in each corner. */
static void
make_classic(SkbLevel *level)
{
  int right = skb_level_get_width(level) - 1;
  int bottom = skb_level_get_height(level) - 1;

  skb_level_set_push_limit(level, 1);
  for (int y = 0; y <= bottom; y++) {
    for (int x = 0; x <= right; x++) {
      gboolean is_wall = skb_level_get_terrain(level, x, y) == SKB_TERRAIN_WALL ||
                         ((x == 0 || x == right) && (y == 0 || y == bottom));
      gboolean has_goal = !is_wall && skb_level_get_goal(level, x, y) != SKB_GOAL_NONE;
      gboolean has_crate = !is_wall && skb_level_get_piece(level, x, y) != SKB_PIECE_NONE;

      skb_level_set_terrain(level, x, y, is_wall ? SKB_TERRAIN_WALL : SKB_TERRAIN_FLOOR);
      skb_level_set_goal(level, x, y, has_goal ? SKB_GOAL_PLAIN : SKB_GOAL_NONE);
      skb_level_set_piece(level, x, y, has_crate ? SKB_PIECE_CRATE : SKB_PIECE_NONE);
    }
  }
  skb_level_set_terrain(level, 1, 1, SKB_TERRAIN_FLOOR);
  skb_level_set_piece(level, 1, 1, SKB_PIECE_PUSHER);
}

static SkbPack *
new_random_pack(GRand *random, const char *name, Texts texts)
{
  SkbFormat format = skb_format_from_path(name);
  SkbPack *pack = skb_pack_new();

  if (!skb_format_is_map(format))
    fill_details(random, skb_pack_get_details(pack), texts);
  for (int n = skb_format_is_map(format) ? 1 : g_rand_int_range(random, 1, 4); n > 0; n--) {
    g_autoptr(SkbLevel) level = support_level_new_random(random, 9);
    g_autofree char *id = dup_random_text(random, texts);

    if (format == SKB_FORMAT_SOK || format == SKB_FORMAT_SLC)
      make_classic(level);
    fill_details(random, skb_level_get_details(level), texts);
    skb_level_set_id(level, id, NULL);
    skb_level_set_needs(level, g_rand_boolean(random) ? "chain pusher-on-post" : "");
    skb_level_set_solution(level, g_rand_boolean(random) ? "2(lU)r" : "");
    skb_pack_add_level(pack, level);
  }
  return pack;
}

static void
assert_same_pack(const char *name, Texts texts)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  g_autoptr(SkbWriter) writer = skb_writer_new();

  for (int i = 0; i < N_PACKS; i++) {
    g_autoptr(SkbPack) pack = new_random_pack(random, name, texts);
    g_autofree char *first = files_write(writer, pack, name);
    g_autoptr(SkbPack) again = files_read(NULL, name, first);
    g_autofree char *second = files_write(NULL, again, name);

    files_assert_messages(skb_writer_get_losses(writer), NULL);
    g_assert_cmpstr(second, ==, first);
    g_assert_true(skb_pack_equal(again, pack));
  }
}

static void
test_xml_gives_the_same_pack(void)
{
  assert_same_pack("a.xml", TEXTS_ANY);
}

static void
test_text_gives_the_same_pack(void)
{
  assert_same_pack("a.skb", TEXTS_ONE_LINE);
}

static void
test_a_map_gives_the_same_level(void)
{
  assert_same_pack("a.tmx", TEXTS_ANY);
  assert_same_pack("a.tmj", TEXTS_ANY);
}

/* A text pack refuses a property of several lines. */
static void
remove_properties(SkbDetails *details)
{
  skb_details_remove_property(details, "Theme");
  skb_details_remove_property(details, "Größe <&>");
}

static void
assert_same_puzzles(GRand *random, const char *name, Texts texts)
{
  g_autoptr(SkbPack) pack = new_random_pack(random, name, texts);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  guint n_levels = skb_pack_get_n_levels(pack);

  if (skb_format_from_path(name) == SKB_FORMAT_SKB) {
    remove_properties(skb_pack_get_details(pack));
    for (guint i = 0; i < n_levels; i++)
      remove_properties(skb_level_get_details(skb_pack_get_level(pack, i)));
  }

  g_autofree char *text = files_write(writer, pack, name);
  g_autoptr(SkbPack) again = files_read(NULL, name, text);
  g_assert_cmpuint(skb_pack_get_n_levels(again), ==, n_levels);
  for (guint i = 0; i < n_levels; i++)
    g_assert_true(skb_level_same_puzzle(skb_pack_get_level(again, i), skb_pack_get_level(pack, i)));
  if (*skb_writer_get_losses(writer) == NULL && !skb_pack_equal(again, pack))
    g_test_fail_printf("This changed without a word:\n%s", text);
}

static void
test_text_stays_text(void)
{
  static const char *const names[] = {"a.skb", "a.sok", "a.slc"};
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (int i = 0; i < 6 * N_PACKS; i++)
    assert_same_puzzles(random, names[i % G_N_ELEMENTS(names)],
                        i % 2 == 0 ? TEXTS_ANY : TEXTS_ONE_LINE);
}

static void
test_control_characters_are_a_loss_in_xml(void)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", "Title: a\ab\n@\n");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autofree char *xml = files_write(writer, pack, "a.xml");

  support_assert_contains(xml, "title=\"a\xef\xbf\xbd"
                               "b\"");
  files_assert_messages(skb_writer_get_losses(writer), "Control characters");
}

static void
assert_validity(const char *xml, gboolean valid)
{
  const char *schema = g_test_get_filename(G_TEST_DIST, "../data/sokenban-pack.xsd", NULL);
  const char *argv[] = {"xmllint", "--nonet", "--noout", "--schema", schema, "-", NULL};
  g_autoptr(SupportRun) run = support_run(argv, NULL, xml);

  support_assert_contains(run->err, valid ? "- validates" : "- fails to validate");
}

static void
test_xml_is_valid(void)
{
  static const char *const faults[][2] = {{"version=\"1\"", "version=\"99\""},
                                          {"@$", "@;"},
                                          {"is=\"^\"", "is=\"^2\""},
                                          {"<level>", "<level weights='A=100'>"},
                                          {"is=\"^\"", "is=\"$\""},
                                          {"<level>", "<level id='12'>"},
                                          {"<level>", "<level><portal/>"}};

  if (support_skip_without("xmllint"))
    return;

  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  for (int i = 0; i < 20; i++) {
    g_autoptr(SkbPack) pack = new_random_pack(random, "a.xml", TEXTS_ANY);
    g_autofree char *xml = files_write(NULL, pack, "a.xml");
    assert_validity(xml, TRUE);
  }

  g_autoptr(SkbPack) second = files_read(
      NULL, "a.skb", "Sokenban-weights: A=2 B=10\n@A~%?=|.\nUnder: 1,0=a|2 4,0=9 7,0==\n");
  g_autofree char *second_xml = files_write(NULL, second, "a.xml");
  assert_validity(second_xml, TRUE);

  g_autoptr(SkbPack) third = files_pack_new("@A[/'}}.;0,0=}/ 1,0=[ 6,0=' 7,0=[");
  g_autofree char *third_xml = files_write(NULL, third, "a.xml");
  assert_validity(third_xml, TRUE);

  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@$.;1,0=^");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_assert_true(skb_writer_write_folder(writer, pack, support_scratch_path(scratch, ""), NULL, NULL,
                                        NULL, NULL));
  assert_validity(support_scratch_read(scratch, "index.xml"), TRUE);

  g_autofree char *sound = files_write(NULL, pack, "a.xml");
  for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
    g_autofree char *xml = files_replace(sound, faults[i][0], faults[i][1]);
    assert_validity(xml, FALSE);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/round-trip/xml-gives-the-same-pack", test_xml_gives_the_same_pack);
  g_test_add_func("/round-trip/text-gives-the-same-pack", test_text_gives_the_same_pack);
  g_test_add_func("/round-trip/a-map-gives-the-same-level", test_a_map_gives_the_same_level);
  g_test_add_func("/round-trip/text-stays-text", test_text_stays_text);
  g_test_add_func("/round-trip/control-characters-are-a-loss-in-xml",
                  test_control_characters_are_a_loss_in_xml);
  g_test_add_func("/round-trip/xml-is-valid", test_xml_is_valid);
  return g_test_run();
}
