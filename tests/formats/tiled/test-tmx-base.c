/* A map of ours keeps what it gained in Tiled, or the writer says what is lost. */

#include "files.h"

#define ART_TILESET                                                                                \
  "<tileset firstgid=\"100\" name=\"plants\">\n    <image source=\"art/plants.png\"/>"
#define ART_CELLS "\n100,0,2147483749,0\n"
#define LAMP "<object id=\"1\" name=\"lamp\" x=\"3.5\" y=\"4\"/>"
#define LOOT "<property name=\"loot\" type=\"list\">\n      <item value=\"key\"/>"
#define PAR "<property name=\"par\" value=\"12\" type=\"int\"/>"

static char *
dup_decorated_map(void)
{
  g_autoptr(SkbPack) pack = files_pack_new("@$-.");
  g_autofree char *plain = files_write(NULL, pack, "a.tmx");
  g_autofree char *with_properties =
      files_replace(plain, "<property name=\"push-limit\"",
                    LOOT "</property>" PAR "<property name=\"push-limit\"");

  return files_replace(
      with_properties, "</map>",
      ART_TILESET
      "</tileset><group name='deco'><layer name='leaves' opacity='0.5'><data encoding='csv'>" ART_CELLS
      "</data></layer></group>"
      "<objectgroup name='things'>" LAMP
      "<object id='2' gid='3' x='64' y='32'/></objectgroup></map>");
}

/* Saves @pack to @path as a change to @map, and checks that it reads back. */
static char *
save_over(SkbWriter *writer, const char *map, const SkbPack *pack, const char *path)
{
  g_autoptr(GBytes) base = g_bytes_new(map, strlen(map));
  skb_writer_set_base(writer, base, "maps/a.tmx");
  char *saved = files_write(writer, pack, path);
  g_autoptr(SkbPack) again = files_read(NULL, path, saved);

  g_assert_true(skb_pack_equal(again, pack));
  return saved;
}

static void
test_additions_survive_an_edit(void)
{
  static const char *const additions[] = {ART_TILESET, ART_CELLS,         LAMP,       LOOT,
                                          PAR,         "opacity=\"0.5\"", "gid=\"3\""};
  g_autofree char *map = dup_decorated_map();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.tmx", map);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  SkbLevel *level = skb_pack_get_level(pack, 0);

  files_assert_board(pack, "@$!.");
  skb_level_set_piece(level, 1, 0, 'Q');
  skb_level_set_terrain(level, 3, 0, SKB_TERRAIN_SPIKES);
  skb_details_set_title(skb_level_get_details(level), "Edited");

  g_autofree char *saved = save_over(writer, map, pack, "maps/a.tmx");
  files_assert_messages(skb_writer_get_losses(writer), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(additions); i++)
    support_assert_contains(saved, additions[i]);

  g_autofree char *second = save_over(writer, saved, pack, "maps/a.tmx");
  g_assert_cmpstr(second, ==, saved);
}

static void
test_references_follow_a_move(void)
{
  g_autofree char *map = dup_decorated_map();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.tmx", map);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autofree char *saved = save_over(writer, map, pack, "other/b.tmx");

  support_assert_contains(saved, "source=\"../maps/art/plants.png\"");
  support_assert_contains(saved, "source=\"" SKB_TILESET_PICTURE "\"");
}

static void
test_a_replaced_object_is_a_loss(void)
{
  g_autofree char *map = dup_decorated_map();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.tmx", map);
  g_autoptr(SkbWriter) writer = skb_writer_new();

  skb_level_set_terrain(skb_pack_get_level(pack, 0), 2, 0, SKB_TERRAIN_FLOOR);
  g_autofree char *saved = save_over(writer, map, pack, "maps/a.tmx");
  files_assert_messages(skb_writer_get_losses(writer), "The tile object at 2,0 is removed");
  support_assert_contains(saved, LAMP);
}

static void
test_typed_properties(void)
{
  g_autofree char *map = dup_decorated_map();
  g_autoptr(GBytes) base = g_bytes_new(map, strlen(map));
  g_autoptr(SkbPack) pack = files_pack_new("@$!.");
  g_autoptr(SkbWriter) writer = skb_writer_new();

  skb_writer_set_base(writer, base, NULL);
  g_autofree char *saved = files_write(writer, pack, "a.tmx");
  files_assert_messages(skb_writer_get_losses(writer), "“par” is not kept");
  g_assert_null(strstr(saved, PAR));
  support_assert_contains(saved, LOOT);

  skb_details_set_property(skb_level_get_details(skb_pack_get_level(pack, 0)), "par", "few", NULL);
  g_free(save_over(writer, map, pack, "maps/a.tmx"));
  files_assert_messages(skb_writer_get_losses(writer), "“par” is not kept");
}

/* Puts a map of @pack in the place of @map, without that as its base. */
static void
replace(SkbWriter *writer, const char *map, const SkbPack *pack)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  g_assert_true(
      skb_writer_write_path(writer, pack, support_scratch_write(scratch, "a.tmx", map), NULL));
}

static void
test_a_replaced_map_names_each_loss(void)
{
  static const char *const losses[] = {"gained in Tiled", "“plants”", "“leaves”", "“things”",
                                       "“loot”"};
  g_autofree char *map = dup_decorated_map();
  g_autoptr(SkbPack) pack = files_pack_new("@$--.");
  g_autoptr(SkbWriter) writer = skb_writer_new();

  replace(writer, map, pack);
  for (gsize i = 0; i < G_N_ELEMENTS(losses); i++)
    files_assert_messages(skb_writer_get_losses(writer), losses[i]);
}

static void
test_a_foreign_map_is_a_loss(void)
{
  const char *map =
      "<map width='1' height='1'><tileset firstgid='1' name='cave'><tile id='0' type='hero'/></tileset>"
      "<layer><data encoding='csv'>1</data></layer></map>";
  g_autoptr(SkbPack) pack = files_read(NULL, "a.tmx", map);
  g_autoptr(SkbWriter) writer = skb_writer_new();

  g_free(save_over(writer, map, pack, "maps/a.tmx"));
  files_assert_messages(skb_writer_get_losses(writer), "drawn with other tiles");
}

static void
test_random_edits(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autofree char *map = dup_decorated_map();
  g_autoptr(SkbPack) pack = files_read(NULL, "a.tmx", map);
  SkbLevel *level = skb_pack_get_level(pack, 0);

  for (int i = 0; i < 100; i++) {
    g_autoptr(SkbLevel) source = support_level_new_random(random, 3);
    int x = g_rand_int_range(random, 0, 4);

    skb_level_set_terrain(level, x, 0, skb_level_get_terrain(source, 0, 0));
    skb_level_set_goal(level, x, 0, skb_level_get_goal(source, 0, 0));
    skb_level_set_piece(level, x, 0, skb_level_get_piece(source, 0, 0));
    g_autofree char *earlier = g_steal_pointer(&map);
    map = save_over(writer, earlier, pack, "maps/a.tmx");
    support_assert_contains(map, ART_CELLS);
  }
}

static void
test_a_games_names_are_kept(void)
{
  g_autoptr(SkbPack) bare = files_pack_new("@$.");
  g_autofree char *plain = files_write(NULL, bare, "a.tmx");
  g_autofree char *map = files_replace(
      plain, "<property name=\"push-limit\"",
      "<property name='id' type='int' value='5'/><property xmlns:g='urn:g' g:a='b' name='c' type='class'/><property name='Title' value='T'/><property name=\"push-limit\"");
  g_autoptr(SkbPack) pack = files_read(NULL, "a.tmx", map);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autofree char *saved = save_over(writer, map, pack, "maps/a.tmx");

  files_assert_messages(skb_writer_get_losses(writer), NULL);
  support_assert_contains(saved, "name=\"id\" value=\"5\" type=\"int\"");
  support_assert_contains(saved, "name=\"Title\"");
  support_assert_contains(saved, "xmlns:g=\"urn:g\" g:a=\"b\"");

  g_assert_true(skb_level_set_id(skb_pack_get_level(pack, 0), "five", NULL));
  g_free(save_over(writer, map, pack, "maps/a.tmx"));
  files_assert_messages(skb_writer_get_losses(writer), "“id” is not kept");
}

static void
test_only_relative_paths_move(void)
{
  g_autoptr(SkbPack) bare = files_pack_new("@$.");
  g_autofree char *plain = files_write(NULL, bare, "a.tmx");
  g_autofree char *map = files_replace(
      plain, "<property name=\"push-limit\"",
      "<property name='music' type='file' value='hum.ogg'/>"
      "<property name='manual' type='file' value='https://example.org/a.html'/>"
      "<property name='drive' type='file' value='C:/a.ogg'/><property name=\"push-limit\"");
  g_autofree char *exporting = files_replace(
      map, "</map>", "<editorsettings><export target='a.json'/></editorsettings></map>");
  g_autoptr(SkbPack) pack = files_read(NULL, "a.tmx", exporting);
  g_autoptr(GBytes) base = g_bytes_new(exporting, strlen(exporting));
  g_autoptr(SkbWriter) writer = skb_writer_new();

  skb_writer_set_base(writer, base, "maps/a.tmx");
  g_autofree char *saved = files_write(writer, pack, "far/away/a.tmx");
  support_assert_contains(saved, "\"../../maps/hum.ogg\"");
  support_assert_contains(saved, "\"../../maps/a.json\"");
  support_assert_contains(saved, "\"https://example.org/a.html\"");
  support_assert_contains(saved, "\"C:/a.ogg\"");
}

static void
test_every_edit_is_named_when_replaced(void)
{
  static const char *const edits[][3] = {
      {"type=\"wall\"/>", "type='wall'><animation/></tile>", "changes to the tileset"},
      {"type=\"wall\"/>", "type='wall' probability='2'/>", "changes to the tileset"},
      {"type=\"post\"/>", "type='spikes'/>", "changes to the tileset"},
      {"</tileset>", "<wangsets/></tileset>", "changes to the tileset"},
      {"columns=", "spacing='1' columns=", "changes to the tileset"},
      {SKB_TILESET_PICTURE, "mine.png", "changes to the tileset"},
      {"</tileset>", "</tileset><tileset firstgid='900' source='b.tsx'/>", "“b.tsx” is not kept"},
      {"tileheight=\"32\" infinite", "tileheight='16' infinite", "“tileheight”"},
      {"right-down", "left-up", "“renderorder”"},
      {"</map>", "<editorsettings/></map>", "“editorsettings”"},
      {"</tileset>", "<!-- mine --></tileset>", "comments"},
      {"</map>", "<!-- mine --></map>", "comments"},
      {"\n7,6,0\n", "\n2147483655,6,0\n", "“pieces”"},
      {"\n1,1,1\n", "\n1,0,1\n", "“terrain”"},
      {"type=\"wall\"", "class='wall'", NULL},
      {"<map ", "<map compressionlevel='-1' ", NULL},
      {"1.8.2", "1.9.2", NULL},
      {"<map ", "<map backgroundcolor='#102030' ", "“backgroundcolor”"},
  };
  g_autoptr(SkbPack) before = files_pack_new("@$.");
  g_autoptr(SkbPack) resized = files_pack_new("@$-.");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autofree char *plain = files_write(NULL, before, "a.tmx");

  for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autofree char *map = files_replace(plain, edits[i][0], edits[i][1]);

    replace(writer, map, resized);
    files_assert_messages(skb_writer_get_losses(writer), edits[i][2]);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tmx-base/additions-survive-an-edit", test_additions_survive_an_edit);
  g_test_add_func("/tmx-base/references-follow-a-move", test_references_follow_a_move);
  g_test_add_func("/tmx-base/a-replaced-object-is-a-loss", test_a_replaced_object_is_a_loss);
  g_test_add_func("/tmx-base/a-replaced-map-names-each-loss", test_a_replaced_map_names_each_loss);
  g_test_add_func("/tmx-base/a-foreign-map-is-a-loss", test_a_foreign_map_is_a_loss);
  g_test_add_func("/tmx-base/random-edits", test_random_edits);
  g_test_add_func("/tmx-base/a-games-names-are-kept", test_a_games_names_are_kept);
  g_test_add_func("/tmx-base/only-relative-paths-move", test_only_relative_paths_move);
  g_test_add_func("/tmx-base/every-edit-is-named-when-replaced",
                  test_every_edit_is_named_when_replaced);
  g_test_add_func("/tmx-base/typed-properties", test_typed_properties);
  return g_test_run();
}
