/* The files that a map refers to. */

#include "files.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define LAYER "<layer><data encoding='csv'>1,2,0</data></layer>"
#define MAP(content) "<map width='3' height='1'>" content "</map>"
#define USING(file) MAP("<tileset firstgid='1' source='" file "'/>" LAYER)
#define XML_TILESET "<tileset><tile id='0' type='hero'/><tile id='1' type='crate'/></tileset>"
#define LONG_PATH "../../../shared/artwork/tilesets/warehouse/of/the/second/world/yard.tsx"

static void
assert_loads(const char *path, const char *rows)
{
  g_autoptr(SkbPack) pack = files_load(path);
  files_assert_board(pack, rows);
}

static void
test_json_tilesets(void)
{
  static const char *const tilesets[] = {
      "\xef\xbb\xbf {\"type\": \"tileset\", \"name\": \"it's [#\\\"/\", \"tiles\": [{\"id\": 0, \"class\": \"hero\"},\r\n"
      "{\"id\": 1, \"type\": \"box\", \"properties\": [{\"name\": \"letter\", \"value\": \"B\"}]}]}",
      "{\"tileproperties\": {\"1\": {\"letter\": \"B\"}},"
      " \"tiles\": {\"0\": {\"type\": \"hero\"}, \"1\": {\"type\": \"box\"}}}",
  };
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  const char *map = support_scratch_write(scratch, "a.tmx", USING("t.tsj"));

  for (gsize i = 0; i < G_N_ELEMENTS(tilesets); i++) {
    support_scratch_write(scratch, "t.tsj", tilesets[i]);
    assert_loads(map, "@B-");
  }
}

static void
test_json_templates(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  support_scratch_write(scratch, "t.tsx", XML_TILESET);
  support_scratch_write(scratch, "crate.tj",
                        "{\"type\": \"template\", \"object\": {\"gid\": 8, \"width\": 31.5},"
                        " \"tileset\": {\"firstgid\": 7, \"source\": \"t.tsx\"}}");
  support_scratch_write(scratch, "goal.tj", "{\"object\": {\"type\": \"goal\", \"point\": true}}");
  assert_loads(
      support_scratch_write(scratch, "a.tmx",
                            MAP("<objectgroup><object template='crate.tj' x='32' y='32'/>"
                                "<object template='goal.tj' x='70' y='9'/></objectgroup>")),
      "-$.");
}

static void
test_bad_json(void)
{
  g_autofree char *brackets = g_strnfill(100000, '[');
  g_autofree char *deep = g_strconcat("{\"a\": ", brackets, NULL);
  const char *const cases[][2] = {
      {"{\n\"tiles\": [\n{\"id\" 0}]}", "t.json:3: The JSON is cut or damaged"},
      {"{\"tiles\": [", "The JSON is cut or damaged"},
      {"{\"type\": \"map\"}", "t.json: The JSON’s type is “map”"},
      {"{\"tiles\": [{\"id\": -1}]}", "t.json: The “id” of <tile>"},
      {"// mine\n{}", "t.json:1: The JSON is cut or damaged"},
      {"", "The JSON is cut or damaged"},
      {"[]", "The JSON is cut or damaged"},
      {deep, "t.json: The JSON is past the limit"},
  };
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    support_scratch_write(scratch, "t.json", cases[i][0]);
    files_assert_unreadable(NULL, support_scratch_path(scratch, "a.tmx"), USING("t.json"),
                            cases[i][1]);
  }
}

static void
test_a_missing_tileset_matters_only_when_needed(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  g_autoptr(SkbReader) reader = skb_reader_new();
  const char *path = support_scratch_path(scratch, "a.tmx");

  support_scratch_write(scratch, "t.tsx", XML_TILESET);
  g_autoptr(SkbPack) unused = files_read(
      reader, path,
      MAP("<tileset firstgid='1' source='t.tsx'/><tileset firstgid='3' source='gone.tsx'/>" LAYER));
  files_assert_board(unused, "@$-");
  files_assert_messages(skb_reader_get_warnings(reader), "“gone.tsx” cannot be read");

  files_assert_unreadable(reader, path, USING(LONG_PATH), LONG_PATH ": No such file");
  g_assert_true(skb_reader_set_tile_mapping(reader, "1=wall", NULL));
  files_assert_unreadable(reader, path, USING(LONG_PATH), "--map yard:1=wall");
  g_assert_true(skb_reader_set_tile_mapping(reader, "1=wall,yard:1=goal", NULL));
  g_autoptr(SkbPack) mapped = files_read(reader, path, USING(LONG_PATH));
  files_assert_board(mapped, "#.-");
}

static void
test_a_message_has_the_whole_name(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();
  const char *path = support_scratch_path(scratch, "a");

  files_assert_unreadable(
      NULL, path, MAP("<objectgroup><object template='" LONG_PATH "'/></objectgroup>"), LONG_PATH);
  files_assert_unreadable(
      NULL, path, "<sokenban-pack version='1'><level source='" LONG_PATH "'/></sokenban-pack>",
      LONG_PATH);
}

static void
test_symbolic_links(void)
{
  g_autoptr(SupportScratch) scratch = support_scratch_new();

  support_scratch_write(scratch, "art/t.tsx", XML_TILESET);
  support_scratch_write(scratch, "maps/a.tmx", USING("../art/t.tsx"));
  support_scratch_write(scratch, "desk/deep/other", "");
  g_assert_no_errno(symlink("../maps", support_scratch_path(scratch, "desk/link")));
  g_assert_no_errno(symlink("../../maps/a.tmx", support_scratch_path(scratch, "desk/deep/b.tmx")));
  assert_loads(support_scratch_path(scratch, "desk/link/a.tmx"), "@$-");
  assert_loads(support_scratch_path(scratch, "desk/deep/b.tmx"), "@$-");

  /* Where both are there, Tiled takes the one that the path names. */
  support_scratch_write(scratch, "desk/art/t.tsx",
                        "<tileset><tile id='0' type='wall'/><tile id='1' type='goal'/></tileset>");
  assert_loads(support_scratch_path(scratch, "desk/link/a.tmx"), "#.-");

  /* A shell's name for the current folder plays no part. */
  g_autofree char *before = g_get_current_dir();
  g_assert_no_errno(g_chdir(support_scratch_path(scratch, "desk/link")));
  g_setenv("PWD", support_scratch_path(scratch, "desk/link"), TRUE);
  assert_loads("a.tmx", "@$-");
  g_assert_no_errno(g_chdir(before));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tmx-files/json-tilesets", test_json_tilesets);
  g_test_add_func("/tmx-files/json-templates", test_json_templates);
  g_test_add_func("/tmx-files/bad-json", test_bad_json);
  g_test_add_func("/tmx-files/a-missing-tileset-matters-only-when-needed",
                  test_a_missing_tileset_matters_only_when_needed);
  g_test_add_func("/tmx-files/a-message-has-the-whole-name", test_a_message_has_the_whole_name);
  g_test_add_func("/tmx-files/symbolic-links", test_symbolic_links);
  return g_test_run();
}
