/* Tiled's maps in JSON. */

#include "files.h"

static char *
dup_yard(void)
{
  char *text = NULL;

  g_assert_true(g_file_get_contents(
      g_test_get_filename(G_TEST_DIST, "fuzz", "seeds", "tmj", "yard.tmj", NULL), &text, NULL,
      NULL));
  return text;
}

static void
test_a_map_is_told_by_its_content(void)
{
  g_autofree char *yard = dup_yard();
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) pack = files_read(reader, "yard.json", yard);
  g_autoptr(SkbPack) classic = files_read(NULL, "a.sok", "{Braces}\n#####\n#@$.#\n#####\n");

  g_assert_cmpint(skb_reader_get_found_format(reader), ==, SKB_FORMAT_TMJ);
  files_assert_pack(pack, "Title: Yard\nPush-limit: 2\n@$.\ndark: true\n");
  g_assert_cmpstr(skb_level_get_title(skb_pack_get_level(classic, 0)), ==, "{Braces}");
}

static void
test_other_encodings_of_cells(void)
{
  static const char *const layers[] = {
      "\"encoding\":\"base64\", \"compression\":\"\", \"data\":\"AQAAAAAAAAACAAAA\"",
      "\"chunks\":[{\"x\":0, \"y\":0, \"width\":3, \"height\":1, \"data\":[1, 0, 2]}]",
  };
  g_autofree char *yard = dup_yard();

  for (gsize i = 0; i < G_N_ELEMENTS(layers); i++) {
    g_autofree char *text = files_replace(yard, "\"data\":[1,\n  0, 2]", layers[i]);
    g_autoptr(SkbPack) pack = files_read(NULL, "a.tmj", text);
    files_assert_board(pack, "@$.");
  }
}

static void
test_bad_maps(void)
{
  static const char *const cases[][3] = {
      {"0, 2]", "0, -2]", "The layer’s cell 2,0 is not a tile’s number"},
      {"0, 2]", "0]", "not that of 3 × 1 cells"},
      {"\"Hello\",", "\"Hello\"", "a.tmj:8: The JSON is cut or damaged"},
      {"\"orthogonal\"", "\"isometric\"", "only orthogonal maps"},
      {"\"type\":\"map\"", "\"type\":\"tileset\"", "“tileset”"},
  };
  g_autofree char *yard = dup_yard();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = files_replace(yard, cases[i][0], cases[i][1]);
    files_assert_unreadable(NULL, "a.tmj", text, cases[i][2]);
  }
}

static char *
rewrite(const char *base, const char *name, const char *loss)
{
  g_autoptr(GBytes) bytes = g_bytes_new(base, strlen(base));
  g_autoptr(SkbPack) pack = files_read(NULL, "a", base);
  g_autoptr(SkbWriter) writer = skb_writer_new();

  skb_writer_set_base(writer, bytes, NULL);
  char *text = files_write(writer, pack, name);
  files_assert_messages(skb_writer_get_losses(writer), loss);
  return text;
}

static void
test_what_tiled_added_is_kept_or_named(void)
{
  g_autoptr(SkbPack) pack = files_pack_new("@$.");
  g_autofree char *plain = files_write(NULL, pack, "a.tmj");
  g_autofree char *with_layer = files_replace(
      plain, "\"layers\" : [",
      "\"layers\" : [{\"type\":\"objectgroup\", \"name\":\"signs\", \"visible\":false, \"opacity\":0.5, \"objects\":["
      "{\"x\":1, \"y\":2, \"polygon\":[{\"x\":0, \"y\":0}, {\"x\":1.5, \"y\":2}]}, {\"text\":{\"text\":\"Hi\"}}]},");
  g_autofree char *edited = files_replace(with_layer, "\"firstgid\" : 1,",
                                          "\"firstgid\" : 1, \"terrains\":[{\"name\":\"shore\"}],");
  g_autofree char *json = rewrite(edited, "a.tmj", NULL);
  g_autofree char *xml = rewrite(json, "a.tmx", "The “terrains” of “sokenban” is not kept");
  g_autofree char *back = rewrite(xml, "a.tmj", NULL);

  support_assert_contains(plain, "\"data\" : [1,1,1]");
  support_assert_contains(json, "\"shore\"");
  support_assert_contains(xml, "<objectgroup name=\"signs\" opacity=\"0.5\" visible=\"0\">");
  support_assert_contains(xml, "<polygon points=\"0,0 1.5,2\"/>");
  g_assert_true(strstr(xml, "<tileset") < strstr(xml, "<layer"));
  support_assert_contains(back, "\"text\" : \"Hi\"");
  support_assert_contains(back, "\"visible\" : false");
}

static char *
dup_edited(const char *name, const char *old, const char *fresh)
{
  g_autoptr(SkbPack) pack = files_pack_new("@$.");
  g_autofree char *plain = files_write(NULL, pack, name);

  return files_replace(plain, old, fresh);
}

static char *
squeeze(const char *text)
{
  g_autoptr(GRegex) spaces = g_regex_new("\\s+", 0, 0, NULL);
  return g_regex_replace(spaces, text, -1, 0, "", 0, NULL);
}

static void
test_a_map_names_a_release_of_tiled(void)
{
  g_autofree char *of_release_2 = dup_edited("a.tmx", " tiledversion=\"1.8.2\"", "");
  g_autofree char *json = rewrite(of_release_2, "a.json", NULL);
  g_autofree char *xml = rewrite(of_release_2, "a.tmx", NULL);

  support_assert_contains(json, "\"tiledversion\" : \"1.8.2\"");
  support_assert_contains(xml, "tiledversion=\"1.8.2\"");
}

static void
test_values_in_both_kinds(void)
{
  static const char *const cases[][3] = {
      {"type='float' value='1e-08'/>", "\"value\":1e-08,", "value=\"1e-08\""},
      {"type='float' value='-2e+30'/>", "\"value\":-2e+30,", "value=\"-2e+30\""},
      {"type='float' value='0.30000000000000004'/>", "0.30000000000000004,", "0.30000000000000004"},
      {"type='float' value='inf'/>", "\"value\":\"inf\"", "value=\"inf\""},
      {"type='int' value='9007199254740993'/>", ":9007199254740993,", "9007199254740993"},
      {"type='int' value='007'/>", "\"value\":7,", "value=\"7\""},
      {"type='bool' value='1'/>", "\"value\":true", "value=\"true\""},
      {"value='1e-08.0'/>", "\"value\":\"1e-08.0\"", "value=\"1e-08.0\""},
      {"type='class' propertytype='Door'><properties><property name='a \"b\"' type='float' value='1e-08'/>"
       "<property name='lock' type='class'><properties><property name='data' value='[1,,]'/></properties>"
       "</property></properties></property>",
       "\"value\":{\"a\\\"b\\\"\":1e-08,\"lock\":{\"data\":\"[1,,]\"}}",
       "<propertyname=\"lock\"type=\"class\"><properties><propertyname=\"data\"value=\"[1,,]\"/>"},
      {"type='list'><item type='bool' value='true'/></property>",
       "\"value\":[{\"type\":\"bool\",\"value\":true}]", "<itemtype=\"bool\"value=\"true\"/>"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *property =
        g_strconcat("<property name='p' ", cases[i][0], "<property name=\"push", NULL);
    g_autofree char *map = dup_edited("a.tmx", "<property name=\"push", property);
    g_autofree char *json = rewrite(map, "a.tmj", NULL);
    g_autofree char *xml = rewrite(json, "a.tmx", NULL);
    g_autofree char *squeezed_json = squeeze(json);
    g_autofree char *squeezed_xml = squeeze(xml);

    support_assert_contains(squeezed_json, cases[i][1]);
    support_assert_contains(squeezed_xml, cases[i][2]);
  }
}

static void
test_terrain_sets_in_both_kinds(void)
{
  const char *sets =
      "<wangsets><wangset name=\"shore\" type=\"corner\" tile=\"-1\">"
      "<wangcolor name=\"sand\" color=\"#ff0000\" tile=\"3\" probability=\"0.5\"/>"
      "<wangtile tileid=\"2\" wangid=\"0,1,0,1,0,1,0,1\"/></wangset></wangsets></tileset>";
  g_autofree char *map = dup_edited("a.tmx", "</tileset>", sets);
  g_autofree char *json = rewrite(map, "a.tmj", NULL);
  g_autofree char *xml = rewrite(json, "a.tmx", NULL);
  g_autofree char *squeezed_json = squeeze(json);
  g_autofree char *squeezed_xml = squeeze(xml);
  g_autofree char *squeezed_sets = squeeze(sets);

  support_assert_contains(squeezed_json,
                          "\"wangtiles\":[{\"tileid\":2,\"wangid\":[0,1,0,1,0,1,0,1]}]");
  support_assert_contains(squeezed_xml, squeezed_sets);
}

static void
test_names_that_xml_cannot_hold(void)
{
  static const char *const members[][2] = {
      {"\"my key\":1e-08,", "“my key”"},
      {"\"100\":{\"a\":1},", "“100”"},
      {"\"\":true,", "“”"},
      {"\"a:b\":\"c\",", "“a:b”"},
      {"\"game\":{\"<\":1e-08},", "“game”"},
      {"\"layer\":{\"width\":0},", "“layer”"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(members); i++) {
    g_autofree char *added = g_strconcat(members[i][0], "\"infinite\"", NULL);
    g_autofree char *map = dup_edited("a.tmj", "\"infinite\"", added);
    g_autofree char *json = rewrite(map, "a.tmj", NULL);
    g_autofree char *squeezed = squeeze(json);
    g_autofree char *member = squeeze(members[i][0]);
    g_autofree char *xml = rewrite(json, "a.tmx", members[i][1]);

    member[strlen(member) - 1] = '\0';
    support_assert_contains(squeezed, member);
    skb_pack_unref(files_read(NULL, "a.tmx", xml));
  }
}

static void
test_the_form_before_tiled_1_2(void)
{
  const char *map =
      "{\"width\":1, \"height\":1, \"properties\":{\"par\":3}, \"propertytypes\":{\"par\":\"float\"},"
      "\"tilesets\":[{\"firstgid\":1, \"name\":\"sokenban\", \"tiles\":{\"0\":{\"type\":\"sokenban-gate\"}},"
      "\"tileproperties\":{\"0\":{\"channel\":6}}, \"tilepropertytypes\":{\"0\":{\"channel\":\"int\"}}}],"
      "\"layers\":[{\"type\":\"tilelayer\", \"data\":[1]}]}";
  g_autofree char *xml = rewrite(map, "a.tmx", NULL);
  g_autoptr(SkbPack) pack = files_read(NULL, "a.tmx", xml);

  g_assert_cmpint(skb_level_get_channel(skb_pack_get_level(pack, 0), 0, 0), ==, 6);
  support_assert_contains(xml, "name=\"par\" value=\"3\" type=\"float\"");
  support_assert_contains(xml, "name=\"channel\" type=\"int\" value=\"6\"");
}

static void
test_more_cells_than_json_values(void)
{
  g_autoptr(SkbPack) pack = files_pack_new("@$.");

  skb_level_resize(skb_pack_get_level(pack, 0), 0, 0, SKB_MAX_SIDE, 350);
  g_autofree char *text = files_write(NULL, pack, "a.tmj");
  g_autoptr(SkbPack) again = files_read(NULL, "a.tmj", text);
  g_assert_true(skb_pack_equal(pack, again));
}

static void
test_a_folder(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbPack) pack = files_pack_new("@$~?.?");
  g_autoptr(SkbWriter) writer = skb_writer_new();
  const char *folder = support_scratch_path(scratch, "maps");

  skb_writer_set_format(writer, SKB_FORMAT_TMJ);
  g_assert_true(skb_writer_write_folder(writer, pack, folder, NULL, NULL, NULL, NULL));
  files_assert_listing(folder, "001-level.tmj index.xml");
  g_autoptr(SkbPack) again = files_load(folder);
  g_assert_true(skb_pack_equal(pack, again));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tmj/a-map-is-told-by-its-content", test_a_map_is_told_by_its_content);
  g_test_add_func("/tmj/other-encodings-of-cells", test_other_encodings_of_cells);
  g_test_add_func("/tmj/bad-maps", test_bad_maps);
  g_test_add_func("/tmj/what-tiled-added-is-kept-or-named", test_what_tiled_added_is_kept_or_named);
  g_test_add_func("/tmj/more-cells-than-json-values", test_more_cells_than_json_values);
  g_test_add_func("/tmj/a-folder", test_a_folder);
  g_test_add_func("/tmj/a-map-names-a-release-of-tiled", test_a_map_names_a_release_of_tiled);
  g_test_add_func("/tmj/values-in-both-kinds", test_values_in_both_kinds);
  g_test_add_func("/tmj/terrain-sets-in-both-kinds", test_terrain_sets_in_both_kinds);
  g_test_add_func("/tmj/names-that-xml-cannot-hold", test_names_that_xml_cannot_hold);
  g_test_add_func("/tmj/the-form-before-tiled-1-2", test_the_form_before_tiled_1_2);
  return g_test_run();
}
