/* What a map gained in Tiled goes along when its board is resized, turned or flipped. */

#include "files.h"

#define FIRST_ART 1000
#define FLIP_X 0x80000000U
#define FLIP_Y 0x40000000U
#define TRANSPOSE 0x20000000U
#define FLAGS (FLIP_X | FLIP_Y | TRANSPOSE)

#define ART_TILESET "<tileset firstgid='1000' name='art' tilewidth='32' tileheight='32'/>"
#define ROOM "#####|#@$-#|#--.#|#####"
#define FLIPPED_ROOM "#####|#-$@#|#.--#|#####"
#define TURNED_ROOM "####|#-@#|#-$#|#.-#|####"
#define TALLER_ROOM "#####|#@$-#|#---#|#--.#|#####"

static char *
dup_map(const SkbPack *pack, const char *additions)
{
  g_autofree char *plain = files_write(NULL, pack, "a.tmx");
  g_autofree char *end = g_strconcat(ART_TILESET, additions, "</map>", NULL);

  return files_replace(plain, "</map>", end);
}

/* Saves @pack as a change to @map, and checks that it reads back with no more than that @loss. */
static char *
save_over(const char *map, const SkbPack *pack, const char *loss)
{
  g_autoptr(GBytes) base = g_bytes_new(map, strlen(map));
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(SkbReader) reader = skb_reader_new();

  skb_writer_set_base(writer, base, NULL);
  char *saved = files_write(writer, pack, "a.tmx");
  g_autoptr(SkbPack) again = files_read(reader, "a.tmx", saved);
  g_assert_true(skb_pack_equal(again, pack));
  files_assert_messages(skb_reader_get_warnings(reader), NULL);
  files_assert_messages(skb_writer_get_losses(writer), loss);
  return saved;
}

static char *
change(const char *before, const char *additions, const char *after, const char *loss)
{
  g_autoptr(SkbPack) old = files_pack_new(before);
  g_autoptr(SkbPack) fresh = files_pack_new(after);
  g_autofree char *map = dup_map(old, additions);

  g_test_message("%s to %s with %s", before, after, additions);
  return save_over(map, fresh, loss);
}

static char *
dup_art_layer(const GArray *gids)
{
  GString *layer = g_string_new("<group><layer name='art'><data encoding='csv'>");

  for (guint i = 0; i < gids->len; i++)
    g_string_append_printf(layer, "%s%u", i > 0 ? "," : "", g_array_index(gids, guint32, i));
  return g_string_free(g_string_append(layer, "</data></layer></group>"), FALSE);
}

static GArray *
read_art_layer(const char *map)
{
  GArray *gids = g_array_new(FALSE, FALSE, sizeof(guint32));
  char *at = strstr(strstr(map, "<layer name=\"art\""), "csv\">") + strlen("csv\"");

  do {
    guint32 gid = g_ascii_strtoull(at + 1, &at, 10);
    g_array_append_val(gids, gid);
  } while (*at == ',');
  return gids;
}

/* Art is drawn in rows like a board, with a letter for a tile. */
static GArray *
parse_art(const char *rows, guint32 flags)
{
  GArray *gids = g_array_new(FALSE, FALSE, sizeof(guint32));

  for (const char *at = rows; *at != '\0'; at++) {
    guint32 gid = *at == '-' ? 0 : (FIRST_ART + *at) | flags;
    if (*at != '|')
      g_array_append_val(gids, gid);
  }
  return gids;
}

typedef struct {
  const char *before;
  const char *art;
  const char *after;
  const char *moved_art;
  guint32 flags;
  const char *loss;
} TileCase;

static void
assert_tile_cases(const TileCase *cases, gsize n_cases)
{
  for (const TileCase *at = cases; at < cases + n_cases; at++) {
    g_autoptr(GArray) art = parse_art(at->art, 0);
    g_autofree char *layer = dup_art_layer(art);
    g_autofree char *saved = change(at->before, layer, at->after, at->loss);
    g_autoptr(GArray) moved = read_art_layer(saved);
    g_autoptr(GArray) wanted = parse_art(at->moved_art, at->flags);
    g_autofree char *moved_text = dup_art_layer(moved);
    g_autofree char *wanted_text = dup_art_layer(wanted);

    g_assert_cmpstr(moved_text, ==, wanted_text);
  }
}

static void
test_tiles_follow(void)
{
  static const char art[] = "a----|-b---|---c-|----d";
  static const TileCase cases[] = {
      {ROOM, art, FLIPPED_ROOM, "----a|---b-|-c---|d----", FLIP_X},
      {ROOM, art, "#####|#--.#|#@$-#|#####", "----d|---c-|-b---|a----", FLIP_Y},
      {ROOM, art, "#####|#.--#|#-$@#|#####", "d----|-c---|---b-|----a", FLIP_X | FLIP_Y},
      {ROOM, art, TURNED_ROOM, "---a|--b-|----|-c--|d---", TRANSPOSE | FLIP_X},
      {ROOM, art, "####|#@-#|#$-#|#-.#|####", "a---|-b--|----|--c-|---d", TRANSPOSE},
      {ROOM, art, TALLER_ROOM, "a----|-b---|-----|---c-|----d"},
      {ROOM, art, "------|-#####|-#@$-#|-#--.#|-#####", "------|-a----|--b---|----c-|-----d"},
      {ROOM, art, "####|#@-#|#-.#|####", "a---|-b--|--c-|---d"},
      {ROOM, art, "#####|#!$@#|#.--#|#####", "----a|---b-|-c---|d----", FLIP_X},
      {ROOM, art, "####|#-@#|#--#|#-$#|#.^#|####", "---a|--b-|----|----|-c--|d---",
       TRANSPOSE | FLIP_X},
      {"#####-|#@$.#-|#####-", "a-----|--b---|------", "-#####|-#@$.#|-#####",
       "-a----|---b--|------"},
      {"@$.", "ab-", ".$@", "-ba", FLIP_X},
      {"@$.", "ab-", "@|$|.", "a|b|-", TRANSPOSE | FLIP_X},
      /* The walls alone would have it turned. */
      {"######|#@$.-#|#----#|######", "-a----|------|------|------",
       "#####|#@$.#|#---#|#---#|#---#|#####", "-a---|-----|-----|-----|-----|-----"},
      /* Either of two rows may be the one that is gone. */
      {"###|#@#|#-#|#-#|###", "---|---|-a-|---|-b-", "###|#@#|#-#|###", "---|---|-a-|-b-"},
      {"###|#@#|#-#|#-#|###", "---|---|---|-a-|-b-", "###|#@#|#-#|###", "---|---|-a-|-b-"},
      {TALLER_ROOM, "a----|-----|-bc--|-----|----d", ROOM, "a----|-----|-----|----d", 0,
       "“art” loses 2 tiles"},
  };
  assert_tile_cases(cases, G_N_ELEMENTS(cases));
}

static void
test_an_edit_moves_no_art(void)
{
  static const char *const edits[][2] = {
      {"#####|#@--#|#-*-#|#---#|#####", "#####|#--@#|#-*-#|#---#|#####"},
      {"#####|##@-#|#-$-#|#-.-#|#####", "#####|#-@##|#-$-#|#-.-#|#####"},
      {"#####|#@$.#|#---#|#---#|#####", "#####|#---#|#@$.#|#---#|#####"},
      {"#####|#@$.#|#####|#---#|#####", "#####|#@$.#|#---#|#---#|#####"},
      {"#####|#@--#|#$--#|#.--#|#####", "#####|#--@#|#--$#|#.--#|#####"},
      {"#####|#@$.#|#-#-#|#^-!#|#####", "#####|#-#$#|#.-@#|##--#|#####"},
  };
  const char *art = "abcde|fghij|klmno|pqrst|uvwxy";

  for (gsize i = 0; i < G_N_ELEMENTS(edits); i++)
    assert_tile_cases(&(TileCase){edits[i][0], art, edits[i][1], art}, 1);
}

static void
test_a_plain_map_becomes_the_new_one(void)
{
  static const char *const boards[] = {FLIPPED_ROOM, TURNED_ROOM, TALLER_ROOM, "@",
                                       "--------|-@$.^!Aa"};
  g_autoptr(SkbPack) room = files_pack_new(ROOM);
  g_autofree char *map = files_write(NULL, room, "a.tmx");

  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(SkbPack) pack = files_pack_new(boards[i]);
    g_autofree char *fresh = files_write(NULL, pack, "a.tmx");
    g_autofree char *saved = save_over(map, pack, NULL);

    g_assert_cmpstr(saved, ==, fresh);
  }
}

#define OBJECT(rest) "<objectgroup name='things'><object " rest "</objectgroup>"

static void
test_objects_follow(void)
{
  static const char *const cases[][4] = {
      {OBJECT("x='40' y='70'><point/></object>"), FLIPPED_ROOM, "x='120' y='70'"},
      {OBJECT("x='40' y='70'><point/></object>"), TURNED_ROOM, "x='58' y='40'"},
      {OBJECT("x='40' y='70'><point/></object>"), TALLER_ROOM, "x='40' y='102'"},
      {OBJECT("x='-8' y='500'/>"), TALLER_ROOM, "x='-8' y='532'"},
      {OBJECT("x='32' y='32' width='96' height='64'/>"), TURNED_ROOM,
       "x='32' y='32' width='64' height='96'"},
      {OBJECT("x='32' y='32' width='96' height='64'/>"), TALLER_ROOM,
       "x='32' y='32' width='96' height='96'"},
      {OBJECT("x='32' y='32' width='96' height='32'/>"), TALLER_ROOM,
       "x='32' y='32' width='96' height='32'"},
      {OBJECT("x='0' y='60' width='10' height='10'/>"), TALLER_ROOM,
       "x='0' y='92' width='10' height='10'"},
      {OBJECT("x='32' y='0' width='20' height='10' rotation='90'/>"), FLIPPED_ROOM,
       "x='128' y='20' width='20' height='10' rotation='-90'"},
      {OBJECT("x='32' y='32'><polygon points='0,0 64,0 0,64'/></object>"), FLIPPED_ROOM,
       "points='0,0 -64,0 0,64'"},
      {OBJECT("x='32' y='32'><polyline points='0,0 64,0 0,64'/></object>"), TALLER_ROOM,
       "points='0,0 64,0 0,96'"},
      {OBJECT("x='0' y='0' width='60' height='20'><text>Hi</text></object>"), FLIPPED_ROOM,
       "x='100' y='0' width='60' height='20'>"},
      {OBJECT("gid='1000' x='32' y='64'/>"), FLIPPED_ROOM, "gid='2147484648' x='96' y='64'/>"},
      {OBJECT("gid='1000' x='32' y='64'/>"), TURNED_ROOM,
       "gid='1000' x='64' y='32' rotation='90'/>"},
      {OBJECT("gid='7' x='32' y='64' width='32' height='48'/>"), TURNED_ROOM,
       "gid='7' x='64' y='64' width='32' height='48'/>"},
      {OBJECT("type='pusher' name='Ann' x='40' y='40'/>"), "#####|#-$-#|#-@.#|#####",
       "name='Ann' x='72' y='72'"},
      {OBJECT("type='crate' x='72' y='40'/>"), "####|#@-#|#-.#|####", "name='things'/>",
       "from the layer “things”"},
      {"<group offsetx='5'>" OBJECT("x='35' y='70'/>") "</group>", FLIPPED_ROOM, "x='125' y='70'"},
      {"<layer name='shadow' offsetx='3' offsety='4'/>", TURNED_ROOM,
       "offsetx='-4' offsety='3' width='4' height='5'"},
      {"<imagelayer offsety='96'><image source='a.png' width='32' height='32'/></imagelayer>",
       TALLER_ROOM, "offsety='128'"},
      {"<imagelayer name='sign'><image source='a.png' width='32' height='32'/></imagelayer>",
       FLIPPED_ROOM, "offsetx='128'", "“sign” stays upright"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *saved = change(ROOM, cases[i][0], cases[i][1], cases[i][3]);
    support_assert_contains(g_strdelimit(saved, "\"", '\''), cases[i][2]);
  }
}

static void
test_a_tile_that_means_something_is_named_when_erased(void)
{
  g_free(change("@$.#",
                "<tileset firstgid='2000'><tile id='0' type='wall'/></tileset>"
                "<layer name='bricks'><data encoding='csv'>0,0,0,2000</data></layer>",
                "@$.-", "The tile at 3,0 is removed from the layer “bricks”"));
}

static void
test_an_infinite_map_keeps_its_art(void)
{
  const char *map =
      "<map infinite='1' width='9' height='9'><tileset firstgid='1' name='sokenban'><tile id='0' type='pusher'/>"
      "</tileset>" ART_TILESET
      "<layer name='pieces'><data encoding='csv'><chunk x='-4' y='2' width='1' height='1'>1</chunk></data></layer>"
      "<layer name='art'><data encoding='csv'><chunk x='-4' y='2' width='2' height='1'>0,1000</chunk>"
      "<chunk x='-2' y='2' width='2' height='1'>1001,0</chunk></data></layer>" OBJECT(
          "x='-120' y='70'/>") "</map>";
  g_autoptr(SkbPack) pack = files_pack_new("@--");
  g_autofree char *saved = save_over(map, pack, "becomes a finite one");

  support_assert_contains(saved, "\n0,1000,1001\n");
  support_assert_contains(saved, "x=\"8\" y=\"6\"");
}

/* A board, and for each of its cells the art that is to end up there. */
typedef struct {
  SkbLevel *level;
  GArray *art;
} Painted;

static void
paint_at_random(GRand *random, SkbLevel *level, int x, int y)
{
  static const SkbTerrain terrains[] = {SKB_TERRAIN_FLOOR, SKB_TERRAIN_FLOOR, SKB_TERRAIN_WALL,
                                        SKB_TERRAIN_SPIKES};

  skb_level_set_terrain(level, x, y, terrains[g_rand_int_range(random, 0, G_N_ELEMENTS(terrains))]);
}

/* Each new cell is the old one at the place that the two lists give, or bare where one gives -1. */
static Painted
rearrange(Painted old, const GArray *columns, const GArray *rows, guint32 flags)
{
  Painted fresh = {skb_level_new((int)columns->len, (int)rows->len),
                   g_array_new(FALSE, TRUE, sizeof(guint32))};

  g_array_set_size(fresh.art, columns->len * rows->len);
  for (guint i = 0; i < fresh.art->len; i++) {
    int column = g_array_index(columns, int, i % columns->len);
    int row = g_array_index(rows, int, i / columns->len);
    int x = flags & TRANSPOSE ? row : column;
    int y = flags & TRANSPOSE ? column : row;
    if (x < 0 || y < 0)
      continue;

    skb_level_set_terrain(fresh.level, (int)(i % columns->len), (int)(i / columns->len),
                          skb_level_get_terrain(old.level, x, y));
    g_array_index(fresh.art, guint32, i) =
        g_array_index(old.art, guint32, y * skb_level_get_width(old.level) + x) | flags;
  }
  return fresh;
}

/* Up to two runs of lines are added, or removed. */
static GArray *
choose_lines(GRand *random, int n_lines, gboolean flips, gboolean *removes_any)
{
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(int));
  gboolean adds = g_rand_boolean(random);

  for (int i = 0; i < n_lines; i++)
    g_array_append_vals(lines, &(int){flips ? n_lines - 1 - i : i}, 1);
  for (int n_runs = g_rand_int_range(random, 0, 3); n_runs > 0; n_runs--) {
    int length = g_rand_int_range(random, 1, 3);
    int place = g_rand_int_range(random, 0, (int)lines->len + 1 - (adds ? 0 : length));

    if (adds)
      g_array_insert_vals(lines, place, (int[]){-1, -1}, length);
    else
      g_array_remove_range(lines, place, length);
    *removes_any |= !adds;
  }
  return lines;
}

static void
assert_a_random_change_is_followed(GRand *random, int width, int height)
{
  g_autoptr(SkbLevel) level = skb_level_new(width, height);
  g_autoptr(GArray) art = g_array_new(FALSE, FALSE, sizeof(guint32));
  g_autoptr(SkbPack) before = skb_pack_new();
  g_autoptr(SkbPack) after = skb_pack_new();
  guint32 flags = g_rand_int(random) & FLAGS;
  gboolean removes_any = FALSE;

  for (int i = 0; i < width * height; i++) {
    paint_at_random(random, level, i % width, i / width);
    g_array_append_vals(art, &(guint32){FIRST_ART + i % 997}, 1);
  }

  g_autoptr(GArray) columns =
      choose_lines(random, flags & TRANSPOSE ? height : width, (flags & FLIP_X) != 0, &removes_any);
  g_autoptr(GArray) rows =
      choose_lines(random, flags & TRANSPOSE ? width : height, (flags & FLIP_Y) != 0, &removes_any);
  Painted fresh = rearrange((Painted){level, art}, columns, rows, flags);
  for (int i = 0; i < 3; i++)
    paint_at_random(random, fresh.level, g_rand_int_range(random, 0, (int)columns->len),
                    g_rand_int_range(random, 0, (int)rows->len));
  skb_pack_add_level(before, level);
  skb_pack_add_level(after, fresh.level);

  g_autofree char *layer = dup_art_layer(art);
  g_autofree char *map = dup_map(before, layer);
  g_autofree char *saved = save_over(map, after, removes_any ? "“art” loses" : NULL);
  g_autoptr(GArray) moved = read_art_layer(saved);
  g_assert_cmpmem(moved->data, moved->len * sizeof(guint32), fresh.art->data,
                  fresh.art->len * sizeof(guint32));
  skb_level_unref(fresh.level);
  g_array_unref(fresh.art);
}

static void
test_random_changes(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (int i = 0; i < 100; i++)
    assert_a_random_change_is_followed(random, g_rand_int_range(random, 16, 30),
                                       g_rand_int_range(random, 16, 30));
  for (int i = 0; i < 3; i++)
    assert_a_random_change_is_followed(random, 300, 280);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tmx-moves/tiles-follow", test_tiles_follow);
  g_test_add_func("/tmx-moves/an-edit-moves-no-art", test_an_edit_moves_no_art);
  g_test_add_func("/tmx-moves/a-plain-map-becomes-the-new-one",
                  test_a_plain_map_becomes_the_new_one);
  g_test_add_func("/tmx-moves/objects-follow", test_objects_follow);
  g_test_add_func("/tmx-moves/a-tile-that-means-something-is-named-when-erased",
                  test_a_tile_that_means_something_is_named_when_erased);
  g_test_add_func("/tmx-moves/an-infinite-map-keeps-its-art", test_an_infinite_map_keeps_its_art);
  g_test_add_func("/tmx-moves/random-changes", test_random_changes);
  return g_test_run();
}
