/* Maps as Tiled and other games write them. */

#include "files.h"

#include <zstd.h>

#define PROPERTY(name, value)                                                                      \
  "<properties><property name='" name "' value='" value "'/></properties>"

/* The gids are 1 floor, 2 wall, 3 spikes, 4 goal, 5 crate, 6 pusher, 7 box B, 8 its goal, 9 art. */
#define TILES                                                                                      \
  "<tile id='0' type='floor'/><tile id='1' type='wall'/><tile id='2' class='spikes'/>"             \
  "<tile id='3' type='goal'/><tile id='4' class='crate'/><tile id='5' type='pusher'/>"             \
  "<tile id='7' type='goal'>" PROPERTY("letter", "B") "</tile>"                                    \
                                                      "<tile id='6' type='box'>" PROPERTY(         \
                                                          "letter", "B") "</tile>"
#define TILESET                                                                                    \
  "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'>" TILES "</tileset>\n"
#define MAP(content)                                                                               \
  "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>\n" content   \
  "</map>"
#define CSV(cells) "<layer><data encoding='csv'>" cells "</data></layer>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"

static void
assert_board(const char *map, const char *rows)
{
  g_autoptr(SkbPack) pack = files_read(NULL, "a.tmx", map);
  files_assert_board(pack, rows);
}

static gsize
compress(const char *method, const void *in, gsize in_size, guchar *out, gsize out_size)
{
  if (g_str_equal(method, "zstd"))
    return ZSTD_compress(out, out_size, in, in_size, 1);
  if (*method == '\0') {
    memcpy(out, in, in_size);
    return in_size;
  }

  g_autoptr(GZlibCompressor) zlib = g_zlib_compressor_new(
      g_str_equal(method, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
      -1);
  g_converter_convert(G_CONVERTER(zlib), in, in_size, out, out_size, G_CONVERTER_INPUT_AT_END,
                      &in_size, &out_size, NULL);
  return out_size;
}

static char *
dup_base64_map(const char *method, gsize n_cells)
{
  static const guchar cells[] = {6, 0, 0, 0xa0, 5, 0, 0, 0, 4, 0, 0, 0, 2, 0,
                                 0, 0, 0, 0,    0, 0, 3, 0, 0, 0, 2, 0, 0, 0};
  guchar packed[200];
  g_autofree char *text =
      g_base64_encode(packed, compress(method, cells, 4 * n_cells, packed, sizeof packed));

  return g_strdup_printf(
      MAP(TILESET "<layer><data encoding='base64' compression='%s'>\n %s\n</data></layer>"), method,
      text);
}

static void
test_every_encoding_gives_the_same_board(void)
{
  static const char *const methods[] = {"", "zlib", "gzip", "zstd"};
  const char *rows = "@$.|#-^";

  assert_board(MAP(TILESET CSV("\n2684354566,5,4,\r\n2,2147483648,268435459\n")), rows);
  assert_board(MAP(TILESET CSV("6, 5 ,4,2,,3")), rows);
  assert_board(MAP(TILESET "<layer><data><tile gid='6'/><tile gid='5'/><tile gid='4'/>\n"
                           "<tile gid='2'/><tile/><tile gid='3'/></data></layer>"),
               rows);
  for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
    g_autofree char *exact = dup_base64_map(methods[i], 6);
    g_autofree char *too_short = dup_base64_map(methods[i], 5);
    g_autofree char *too_long = dup_base64_map(methods[i], 7);

    assert_board(exact, rows);
    files_assert_unreadable(NULL, "a.tmx", too_short, "a.tmx:3: The layer’s data is damaged");
    files_assert_unreadable(NULL, "a.tmx", too_long, "a.tmx:3: The layer’s data is damaged");
  }
}

static void
test_layers_count_in_any_order(void)
{
  assert_board(MAP(TILESET CSV("7,6,0,0,0,0") "<group visible='0'><group>" CSV(
                   "8,0,9,0,0,2") "</group></group>"
                                  "<imagelayer/><layer/><layer><data/></layer>" CSV("3,0,0,0,0,2")
                                      CSV("1,1,1,1,1,1")),
               "B@-|--#;0,0=b^");
}

static void
test_an_infinite_map_is_cropped(void)
{
  assert_board("<map infinite='1' width='30' height='20'>" TILESET "<layer><data encoding='csv'>"
               "<chunk x='-3' y='-2' width='3' height='2'>0,0,0,0,6,5</chunk>"
               "<chunk x='0' y='0' width='3' height='2'>4,0,0,0,0,0</chunk></data></layer></map>",
               "@$-|--.");
}

static void
test_tile_objects(void)
{
  assert_board(
      MAP(TILESET OBJECTS(
          "<object gid='6' x='0' y='16'/>"
          "<object gid='2147483655' x='17.5' y='30.25' width='16' height='16' visible='0'>" PROPERTY(
              "letter", "C") "</object>"
                             "<object gid='5' x='32' y='0' rotation='90'/>"
                             "<object gid='9' class='wall' x='0' y='32'/>"
                             "<object type='wall' x='32' y='16' width='16' height='16'/>")),
      "@-$|#C#");
  assert_board(MAP("<tileset firstgid='1' objectalignment='topleft'>" TILES
                   "</tileset>" OBJECTS("<object gid='6' x='16' y='16'/>")),
               "---|-@-");
}

static void
test_tilesets_and_templates_in_other_folders(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  support_scratch_write(scratch, "sets/t.tsx", "<tileset name='t'>" TILES "</tileset>");
  support_scratch_write(
      scratch, "things/deep/hero.tx",
      "<template><tileset firstgid='50' source='../../sets/t.tsx'/><object gid='55'/></template>");
  g_autoptr(SkbPack) pack = files_load(support_scratch_write(
      scratch, "maps/a.tmx",
      "<!DOCTYPE map SYSTEM 'map.dtd'>" MAP(
          "<tileset firstgid='1'><tile id='0' type='post'/></tileset><tileset firstgid='1025' source='../sets/t.tsx'/>" CSV(
              "1,1026,1029,1025,0,1")
              OBJECTS("<object template='../things/deep/hero.tx' x='16' y='32'/>"))));

  files_assert_board(pack, "!#$|-@!");
}

static void
test_properties(void)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) pack = files_read(
      reader, "a.tmx",
      MAP("<properties><property name='Title' value='Hook'/><property name='notes'>a &amp;\n b</property>"
          "<property name='push-limit' type='int' value='3'/><property name='id' type='int' value='7'/>"
          "<property name='dark' type='bool' value='true'/><property name='loot' type='list'><item value='1'/></property>"
          "</properties>" TILESET CSV("6,0,0,0,0,0")));

  files_assert_pack(
      pack,
      "Title: Hook\nPush-limit: 3\n@--\n---\nNotes: a &\nNotes:  b\nOriginal id: 7\ndark: true\n");
  files_assert_messages(skb_reader_get_warnings(reader), "“loot” is not text");
}

static void
test_common_names(void)
{
  assert_board(
      MAP("<tileset firstgid='1'><tile id='0' type='Hero'/><tile id='1' class='target'/>"
          "<tile id='2'>" PROPERTY(
              "type",
              "diamond on target") "</tile><tile id='3' type='box'/>"
                                   "<tile id='4' type='PlayerOnGoal'/><tile id='5' type='crate_on_floor'/></tileset>" CSV(
                                       "1,2,3,4,5,6")),
      "@.*|$+$");
}

#define FOREIGN_MAP                                                                                             \
  MAP("<tileset firstgid='1' name='my cave' tilewidth='16' tileheight='16' margin='1' spacing='2' columns='2'>" \
      "<image source='art/cave.png'/><tile id='2' type='rock'/></tileset>" CSV("4,4,1,2,3,5"))

static void
test_foreign_tiles_are_described(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbReader) reader = skb_reader_new();
  const char *picture = support_scratch_write(scratch, "art/cave.png", "png");
  int area[4];

  files_assert_unreadable(
      reader, support_scratch_path(scratch, "a.tmx"), FOREIGN_MAP,
      "not understood; say what they are with a mapping, such as --map my%20cave:3=wall");
  g_assert_cmpuint(skb_reader_get_n_foreign_tiles(reader), ==, 5);
  g_assert_cmpstr(skb_foreign_tile_get_name(skb_reader_get_foreign_tile(reader, 3)), ==, "rock");

  const SkbForeignTile *tile = skb_reader_get_foreign_tile(reader, 0);
  const int expected[] = {19, 19, 16, 16};
  g_assert_cmpstr(skb_foreign_tile_get_key(tile), ==, "my%20cave:3");
  g_assert_cmpuint(skb_foreign_tile_get_n_uses(tile), ==, 2);
  g_assert_cmpstr(skb_foreign_tile_get_picture(tile, &area[0], &area[1], &area[2], &area[3]), ==,
                  picture);
  g_assert_cmpmem(area, sizeof area, expected, sizeof expected);
}

static void
test_mappings(void)
{
  static const char *const cases[][3] = {
      {"my%20cave:3=wall, 1=pusher\n2=crate+goal:A,rock=box:C,5=none", "##@|$C-;0,1=a", NULL},
      {"1-5=wall,my%20cave:0-1=spikes", "##^|^##", NULL},
      {"2-5=post", "!!-|!!!", "unless they are mapped: my%20cave:0"},
  };
  static const char *const malformed[] = {"wall",        "1=",         "1=lava", "1=box:7",
                                          "1=wall+post", "t:2-1=wall", "=wall"};
  g_autoptr(SkbReader) reader = skb_reader_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_assert_true(skb_reader_set_tile_mapping(reader, cases[i][0], NULL));
    g_autoptr(SkbPack) pack = files_read(reader, "a.tmx", FOREIGN_MAP);
    files_assert_board(pack, cases[i][1]);
    files_assert_messages(skb_reader_get_warnings(reader), cases[i][2]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(malformed); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_false(skb_reader_set_tile_mapping(reader, malformed[i], &error));
    support_assert_contains(error->message, malformed[i]);
  }
}

static void
test_a_tile_outside_is_noticed(void)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) pack = files_read(
      reader, "a.tmx",
      MAP(TILESET "<layer width='4' height='1'><data encoding='csv'>2,2,2,2</data></layer>"));

  files_assert_board(pack, "###|---");
  files_assert_messages(skb_reader_get_warnings(reader), "A tile at 3,0 lies outside");
  g_assert_true(skb_reader_is_partial(reader));
}

static void
test_errors(void)
{
  static const char *const cases[][2] = {
      {"<map orientation='isometric'/>", "a.tmx:1: The map’s orientation is “isometric”"},
      {MAP(TILESET CSV("1,1,1,1,1")),
       "a.tmx:3: The layer’s data is damaged, or is not that of 3 × 2 cells"},
      {MAP(TILESET CSV("1,1,1,1,1,1,1")), "The layer’s data is damaged"},
      {MAP(TILESET CSV("1,1,1,\n1,-1,1")), "a.tmx:4: The layer’s cell 1,1 is not a tile’s number"},
      {MAP(TILESET CSV("4294967296,1,1,1,1,1")), "The layer’s cell 0,0"},
      {MAP(TILESET "<layer><data encoding='base64' compression='lzma'>AA</data></layer>"),
       "“lzma” is not known"},
      {MAP(TILESET CSV("6,5,5,0,0,0") CSV("0,5,6,0,0,0")),
       "Two different pieces stand on the cell 2,0"},
      {MAP(TILESET CSV("2,3,0,0,0,0") CSV("2,2,0,0,0,0")),
       "Two different terrains lie on the cell 1,0"},
      {MAP(TILESET OBJECTS("<object gid='6' x='nan'/>")), "The “x” of an object"},
      {MAP(CSV("1,0,0,0,0,0")), "No tileset has the tile 1"},
      {MAP(TILESET CSV("0,0,0,0,0,0")), "The map has no tile that means anything"},
      {MAP(TILESET CSV("1,1,1,9,9,9")), "The map’s tiles are not understood"},
      {MAP("<tileset firstgid='1'><tile id='0' type='box'>" PROPERTY(
           "letter", "AB") "</tile></tileset>" CSV("1,0,0,0,0,0")),
       "a.tmx:2: The property “letter” must be A to Z"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    files_assert_unreadable(NULL, "a.tmx", cases[i][0], cases[i][1]);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tmx-read/every-encoding-gives-the-same-board",
                  test_every_encoding_gives_the_same_board);
  g_test_add_func("/tmx-read/layers-count-in-any-order", test_layers_count_in_any_order);
  g_test_add_func("/tmx-read/an-infinite-map-is-cropped", test_an_infinite_map_is_cropped);
  g_test_add_func("/tmx-read/tile-objects", test_tile_objects);
  g_test_add_func("/tmx-read/tilesets-and-templates-in-other-folders",
                  test_tilesets_and_templates_in_other_folders);
  g_test_add_func("/tmx-read/properties", test_properties);
  g_test_add_func("/tmx-read/common-names", test_common_names);
  g_test_add_func("/tmx-read/foreign-tiles-are-described", test_foreign_tiles_are_described);
  g_test_add_func("/tmx-read/mappings", test_mappings);
  g_test_add_func("/tmx-read/a-tile-outside-is-noticed", test_a_tile_outside_is_noticed);
  g_test_add_func("/tmx-read/errors", test_errors);
  return g_test_run();
}
