/* An object is in the cell where Tiled draws it. */

#include "files.h"

/* The gids are 1 wall, 2 crate and 3 pusher; from 4 the same, for the tileset that is tried. */
#define TILES "<tile id='0' type='wall'/><tile id='1' type='crate'/><tile id='2' type='pusher'/>"
#define WALL(attributes)                                                                           \
  "<layer name='walls' " attributes "><data encoding='csv'>1,0,0,0,0,0,0,0,0</data></layer>"
#define OBJECT(attributes) "<objectgroup><object " attributes "/></objectgroup>"
#define SHAPE(attributes, shape)                                                                   \
  "<objectgroup><object " attributes ">" shape "</object></objectgroup>"
#define TILESET(attributes, content)                                                               \
  "<tileset firstgid='4' tilewidth='32' tileheight='32' " attributes ">" content TILES "</tileset>"

#define MIDDLE "#--|-@-|---"
#define BARE "#--|---|---"

typedef struct {
  const char *content;
  const char *rows;
  const char *warning;
} Case;

static void
assert_cases(const Case *cases, gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++) {
    g_autoptr(SkbReader) reader = skb_reader_new();
    g_autofree char *map =
        g_strconcat("<map width='3' height='3' tilewidth='32' tileheight='32'>"
                    "<tileset firstgid='1' tilewidth='32' tileheight='32'>" TILES "</tileset>\n",
                    cases[i].content, "</map>", NULL);
    g_test_message("%s", cases[i].content);
    g_autoptr(SkbPack) pack = files_read(reader, "a.tmx", map);

    files_assert_board(pack, cases[i].rows);
    files_assert_messages(skb_reader_get_warnings(reader), cases[i].warning);
  }
}

static void
test_offsets(void)
{
  static const Case cases[] = {
      {WALL("") TILESET("", "<tileoffset x='0' y='24'/>") OBJECT("gid='6' x='32' y='40'"), MIDDLE},
      {WALL("") TILESET("", "<tileoffset x='64' y='0'/>")
           OBJECT("gid='6' x='8' y='56' width='16' height='16'"),
       MIDDLE},
      {WALL("") "<objectgroup offsetx='32'><object gid='3' x='0' y='64'/></objectgroup>", MIDDLE},
      {WALL("") "<group offsety='16'><group offsety='16'>" OBJECT(
           "gid='3' x='32' y='32'") "</group></group>",
       MIDDLE},
      {"<group offsetx='32'>" WALL("") OBJECT("gid='3' x='32' y='64'") "</group>", MIDDLE},
      {OBJECT("gid='3' x='96' y='64'") WALL("offsetx='64'"), MIDDLE},
      {TILESET("", "<tileoffset x='0' y='32'/>") "<layer><data encoding='csv'>4,0,0,0,0,0,0,0,0</data></layer>" OBJECT(
           "gid='6' x='32' y='64'"),
       MIDDLE},
      {WALL("") "<layer offsety='-8'><data encoding='csv'>0,0,0,0,3,0,0,0,0</data></layer>",
       MIDDLE},
      {WALL(
           "") "<layer name='cast' offsetx='32'><data encoding='csv'>0,0,0,0,3,0,0,0,0</data></layer>",
       MIDDLE, "a.tmx:2: An offset has Tiled draw tiles of the layer “cast” on other cells"},
  };
  assert_cases(cases, G_N_ELEMENTS(cases));
}

static void
test_sizes(void)
{
  static const Case cases[] = {
      {WALL("") OBJECT("gid='3' x='32' y='64' width='32' height='56'"), MIDDLE},
      {WALL("") OBJECT("gid='3' x='32' y='64' width='32' height='64'"), MIDDLE},
      {WALL("") OBJECT("gid='3' x='20' y='64' width='56' height='56'"), MIDDLE},
      {WALL("") TILESET("objectalignment='bottom'", "")
           OBJECT("gid='6' x='48' y='64' width='60' height='60'"),
       MIDDLE},
      {WALL("") "<tileset firstgid='4' tilewidth='99' tileheight='99'><tile id='0' type='hero'>"
                "<image width='20' height='40'/></tile></tileset>" OBJECT("gid='4' x='38' y='64'"),
       MIDDLE},
      {WALL("") OBJECT("gid='3' x='32' y='64' width='64' height='64'"), MIDDLE,
       "a.tmx:2: The object “pusher” covers several cells, and counts only for 1,1"},
  };
  assert_cases(cases, G_N_ELEMENTS(cases));
}

static void
test_shapes(void)
{
  static const Case cases[] = {
      {WALL("") SHAPE("type='player' x='48' y='48'", "<point/>"), MIDDLE},
      {WALL("") SHAPE("class='player' x='32' y='32' width='32' height='32'", ""), MIDDLE},
      {WALL("") SHAPE("class='player' x='40' y='40' width='9' height='9'", "<ellipse/>"), MIDDLE},
      {WALL("") SHAPE("type='lamp' x='48' y='48'", "<point/>"), BARE,
       "unless they are mapped: lamp"},
      {WALL("") SHAPE("type='ground' x='0' y='0' width='96' height='96'", ""), BARE},
      {WALL("") SHAPE("type='wall' x='0' y='64' width='96' height='32'", ""), BARE,
       "a.tmx:2: The shape “wall” at 1,2 does not mark one cell"},
      {WALL("") SHAPE("type='wall' x='32' y='32' width='32' height='2'", ""), BARE,
       "“wall” at 1,1"},
      {WALL("") SHAPE("type='crate' x='32' y='32'", "<polygon points='0,0 9,9 0,9'/>"), BARE,
       "“crate” at 1,1"},
  };
  assert_cases(cases, G_N_ELEMENTS(cases));
}

static void
test_names(void)
{
  static const Case cases[] = {
      {WALL("") OBJECT("name='Player' x='32' y='32' width='32' height='32'"), MIDDLE},
      {WALL("") OBJECT("name='Crate' type='player' x='40' y='40'"), MIDDLE},
      {WALL("") OBJECT("name='Crate' gid='3' x='32' y='64'"), MIDDLE},
      {WALL("") OBJECT("name='Player' gid='9' x='32' y='64'"), MIDDLE},
      {WALL("") OBJECT("name='Player' type='Keg' x='40' y='40'"), BARE, "mapped: Keg"},
      {WALL("") OBJECT("name='Old keg' x='40' y='40'"), BARE, "mapped: Old%20keg"},
      {WALL("") OBJECT("name='12' x='40' y='40'"), BARE, "mapped: %312"},
      {WALL("") OBJECT("x='40' y='40'"), BARE},
      {WALL("") "<tileset firstgid='9' name='sokenban'/>" OBJECT("name='Player' x='40' y='40'"),
       BARE},
  };
  assert_cases(cases, G_N_ELEMENTS(cases));
}

static void
test_unknown_objects_are_offered_for_a_mapping(void)
{
  const char *map =
      "<map width='3' height='1'><objectgroup><object type='Keg'/><object name='12' x='32'/>"
      "<object type='Keg' x='64'/></objectgroup></map>";
  g_autoptr(SkbReader) reader = skb_reader_new();

  files_assert_unreadable(reader, "a.tmx", map, "It uses Keg, %312");
  g_assert_cmpuint(skb_reader_get_n_foreign_tiles(reader), ==, 2);
  g_assert_cmpstr(skb_foreign_tile_get_key(skb_reader_get_foreign_tile(reader, 0)), ==, "Keg");
  g_assert_cmpuint(skb_foreign_tile_get_n_uses(skb_reader_get_foreign_tile(reader, 0)), ==, 2);

  g_assert_true(skb_reader_set_tile_mapping(reader, "Keg=crate,%312=pusher", NULL));
  g_autoptr(SkbPack) pack = files_read(reader, "a.tmx", map);
  files_assert_board(pack, "$@$");
  files_assert_messages(skb_reader_get_warnings(reader), NULL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tmx-objects/offsets", test_offsets);
  g_test_add_func("/tmx-objects/sizes", test_sizes);
  g_test_add_func("/tmx-objects/shapes", test_shapes);
  g_test_add_func("/tmx-objects/names", test_names);
  g_test_add_func("/tmx-objects/unknown-objects-are-offered-for-a-mapping",
                  test_unknown_objects_are_offered_for_a_mapping);
  return g_test_run();
}
