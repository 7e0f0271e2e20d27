/* Format version 2 in Tiled maps. */

#include "files.h"

#define FIRST_MAP "release-1/files/folder/001-hook.tmx"
#define CHANNEL(value)                                                                             \
  "<properties><property name='channel' type='int' value='" value "'/></properties>"
#define MAP(tiles, content)                                                                        \
  "<map width='3' height='1'><tileset firstgid='1'><tile id='0' type='hero'/>" tiles               \
  "</tileset>" content "</map>"
#define CSV(cells) "<layer><data encoding='csv'>" cells "</data></layer>"
#define GATES                                                                                      \
  "<tile id='1' type='sokenban-gate'/><tile id='2' class='sokenban-gate'>" CHANNEL("7") "</tile>"

static guint
get_channel(const SkbPack *pack, int x)
{
  return skb_level_get_channel(skb_pack_get_level(pack, 0), x, 0);
}

static char *
save_over(const char *map, const SkbPack *pack)
{
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(GBytes) base = g_bytes_new(map, strlen(map));

  skb_writer_set_base(writer, base, "a.tmx");
  char *saved = files_write(writer, pack, "a.tmx");
  g_autoptr(SkbPack) again = files_read(NULL, "a.tmx", saved);
  g_assert_true(skb_pack_equal(again, pack));
  files_assert_messages(skb_writer_get_losses(writer), NULL);
  return saved;
}

static void
test_tiles_never_move(void)
{
  g_autoptr(SkbPack) pack = files_pack_new("~%?=");
  SkbLevel *level = skb_pack_get_level(pack, 0);

  skb_level_set_channel(level, 3, 0, 9);
  g_autofree char *map = files_write(NULL, pack, "a.tmx");
  support_assert_contains(map, "\n66,67,70,91");
  support_assert_contains(map, "<tile id=\"95\" type=\"sokenban-gate\">");
  support_assert_contains(map, "name=\"sokenban-format\" value=\"2\"");
}

static void
test_tiles_count_in_any_version(void)
{
  g_autoptr(SkbPack) tiles = files_read(NULL, "a.tmx", MAP(GATES, CSV("1,2,3")));
  g_assert_cmpint(skb_level_get_terrain(skb_pack_get_level(tiles, 0), 1, 0), ==, SKB_TERRAIN_GATE);
  g_assert_cmpuint(get_channel(tiles, 1), ==, 1);
  g_assert_cmpuint(get_channel(tiles, 2), ==, 7);

  g_autoptr(SkbPack) object = files_read(
      NULL, "a.tmx",
      MAP(GATES,
          "<objectgroup><object gid='3' x='0' y='32'>" CHANNEL("4") "</object></objectgroup>"));
  g_assert_cmpuint(get_channel(object, 0), ==, 4);

  g_autoptr(SkbPack) art = files_read(
      NULL, "a.tmx", MAP("<tile id='1' type='ice'/><tile id='2' type='gate'/>", CSV("1,2,3")));
  files_assert_board(art, "@--");
}

static void
test_bad_channels(void)
{
  files_assert_unreadable(NULL, "a.tmx", MAP(GATES, CSV("1,2,0") CSV("0,3,0")),
                          "Two different terrains lie on the cell 1,0");
  files_assert_unreadable(
      NULL, "a.tmx",
      MAP("<tile id='1' type='sokenban-plate'>" CHANNEL("10") "</tile>", CSV("1,2,0")),
      "a.tmx:1: The property “channel” must be 1 to 9, not “10”");
}

static void
test_mappings(void)
{
  g_autoptr(SkbReader) reader = skb_reader_new();

  g_assert_false(skb_reader_set_tile_mapping(reader, "2=ice:2", NULL));
  g_assert_false(skb_reader_set_tile_mapping(reader, "2=gate:0", NULL));
  g_assert_true(skb_reader_set_tile_mapping(reader, "2=ice+crate,3=portal:5", NULL));
  g_autoptr(SkbPack) pack = files_read(reader, "a.tmx", MAP("", CSV("1,2,3")));
  g_assert_cmpint(skb_level_get_terrain(skb_pack_get_level(pack, 0), 1, 0), ==, SKB_TERRAIN_ICE);
  g_assert_cmpuint(get_channel(pack, 2), ==, 5);
}

static void
test_weights_come_and_go(void)
{
  g_autoptr(SkbPack) pack = files_pack_new("@AC.");
  g_autofree char *plain = files_write(NULL, pack, "a.tmx");

  skb_level_set_weight(skb_pack_get_level(pack, 0), 'C', 3);
  g_autofree char *heavy = save_over(plain, pack);
  support_assert_contains(heavy, "name=\"sokenban-weights\" value=\"C=3\"");

  g_autofree char *typed =
      files_replace(heavy, "<property name=\"sokenban-format\" value=\"2\"/>", "");
  g_autoptr(SkbPack) again = files_read(NULL, "a.tmx", typed);
  g_assert_true(skb_pack_equal(again, pack));

  skb_level_set_weight(skb_pack_get_level(pack, 0), 'C', 1);
  g_autofree char *light = save_over(heavy, pack);
  g_assert_cmpstr(light, ==, plain);
}

static void
test_an_earlier_map_gains_the_tiles(void)
{
  static const char *const cases[][2] = {
      {"", "tilecount=\"117\""},
      {"<tileset firstgid=\"66\" name=\"moss\" tilecount=\"200\"/>", "firstgid=\"266\""},
  };
  g_autofree char *first = NULL;

  g_assert_true(
      g_file_get_contents(g_test_get_filename(G_TEST_DIST, FIRST_MAP, NULL), &first, NULL, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *more = g_strconcat("</tileset>", cases[i][0], NULL);
    g_autofree char *map = files_replace(first, "</tileset>", more);
    g_autoptr(SkbPack) pack = files_read(NULL, "a.tmx", map);
    g_autofree char *unchanged = save_over(map, pack);
    g_assert_null(strstr(unchanged, "sokenban-gate"));

    skb_level_set_terrain(skb_pack_get_level(pack, 0), 0, 0, SKB_TERRAIN_GATE);
    skb_level_set_channel(skb_pack_get_level(pack, 0), 0, 0, 2);
    g_autofree char *saved = save_over(map, pack);
    support_assert_contains(saved, cases[i][0]);
    support_assert_contains(saved, cases[i][1]);

    skb_level_set_channel(skb_pack_get_level(pack, 0), 0, 0, 3);
    g_free(save_over(saved, pack));
  }
}

static void
test_random_levels_survive(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(12);

  for (int i = 0; i < 40; i++) {
    g_autoptr(SkbLevel) level = support_level_new_random_mechanics(random, 6);
    g_autoptr(SkbPack) pack = skb_pack_new();

    skb_pack_add_level(pack, level);
    g_autofree char *map = files_write(NULL, pack, "a.tmx");
    g_autofree char *again = save_over(map, pack);
    g_assert_cmpstr(again, ==, map);
  }
}

static void
test_each_file_has_its_own_version(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.skb", "Format: 2\n\n@$.\n\n@$~.\n");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  const char *folder = support_scratch_path(scratch, "");

  g_assert_true(skb_writer_write_folder(writer, pack, folder, NULL, NULL, NULL, NULL));
  g_assert_null(strstr(support_scratch_read(scratch, "001-level.tmx"), "sokenban-format"));
  support_assert_contains(support_scratch_read(scratch, "002-level.tmx"), "sokenban-format");
  support_assert_contains(support_scratch_read(scratch, "index.xml"), "-pack version=\"2\"");
  g_autoptr(SkbPack) again = files_load(folder);
  g_assert_true(skb_pack_equal(again, pack));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tmx-mechanics/tiles-never-move", test_tiles_never_move);
  g_test_add_func("/tmx-mechanics/tiles-count-in-any-version", test_tiles_count_in_any_version);
  g_test_add_func("/tmx-mechanics/bad-channels", test_bad_channels);
  g_test_add_func("/tmx-mechanics/mappings", test_mappings);
  g_test_add_func("/tmx-mechanics/weights-come-and-go", test_weights_come_and_go);
  g_test_add_func("/tmx-mechanics/an-earlier-map-gains-the-tiles",
                  test_an_earlier_map_gains_the_tiles);
  g_test_add_func("/tmx-mechanics/random-levels-survive", test_random_levels_survive);
  g_test_add_func("/tmx-mechanics/each-file-has-its-own-version",
                  test_each_file_has_its_own_version);
  return g_test_run();
}
