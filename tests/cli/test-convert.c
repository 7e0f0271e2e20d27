#include "cli-support.h"

#include <signal.h>

#define PACK                                                                                       \
  "Collection: First\nAuthor: Zoë\n\n"                                                            \
  "Title: Hook\nId: hook\nPush-limit: 2\n########\n#@AA$-.#\n#!-A^a-#\n########\n"                 \
  "Under: 3,2=^ 5,2=^\nSolution: RR\nTheme: ice\n\n"                                               \
  "Title: ../x\nId: second\n#@A.#\n"
#define CLASSIC "#####\n#@$.#\n#####\nTitle: Old\n"

/* Converts, and asserts that nothing is printed. */
static void
convert(SupportScratch *folder, const char *arguments)
{
  g_autofree char *line = g_strconcat("convert ", arguments, NULL);
  g_autoptr(SupportRun) run = cli_run(folder, line, 0);

  g_assert_cmpstr(run->out, ==, "");
  g_assert_cmpstr(run->err, ==, "");
}

static void
assert_warns(SupportScratch *folder, const char *arguments, const char *warning)
{
  g_autoptr(SupportRun) run = cli_run(folder, arguments, 0);

  g_assert_cmpstr(run->out, ==, "");
  support_assert_contains(run->err, warning);
}

static void
assert_same_pack(SupportScratch *folder, const char *name, const char *other_name)
{
  g_autoptr(SkbPack) pack = skb_pack_load(support_scratch_path(folder, name), NULL);
  g_autoptr(SkbPack) other = skb_pack_load(support_scratch_path(folder, other_name), NULL);

  g_assert_true(skb_pack_equal(pack, other));
}

static void
add_art(SupportScratch *folder, const char *name, const char *layer)
{
  g_autoptr(GString) map = g_string_new(support_scratch_read(folder, name));
  g_autofree char *art = g_strdup_printf("<objectgroup name=\"%s\"/></map>", layer);

  g_assert_cmpuint(g_string_replace(map, "</map>", art, 1), ==, 1);
  support_scratch_write(folder, name, map->str);
}

static void
test_our_formats_keep_the_pack(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", PACK);
  convert(folder, "a.skb a.XML");
  convert(folder, "a.XML maps/");
  convert(folder, "maps texts/ --to skb");
  convert(folder, "texts/index.xml b.skb");
  assert_same_pack(folder, "a.skb", "b.skb");
  support_assert_contains(support_scratch_read(folder, "a.XML"), "<sokenban-pack version=\"1\"");
  support_assert_contains(support_scratch_read(folder, "maps/001-hook.tmx"), "<map ");
  support_assert_contains(support_scratch_read(folder, "maps/sokenban-tiles.png"), "PNG");
  support_assert_contains(support_scratch_read(folder, "texts/002-x.skb"), "\n#@A.#\n");
}

static void
test_classic_formats_keep_a_classic_pack(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.sok", CLASSIC);
  convert(folder, "a.sok a.slc");
  convert(folder, "a.slc a.xml");
  convert(folder, "a.xml b.xsb");
  assert_same_pack(folder, "a.sok", "b.xsb");
  cli_assert_json(folder, "info a.xml --json", 0, "{'levels': [{'push_limit': 1}]}");
}

static void
test_to_outranks_the_extension(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", PACK);
  cli_assert_json(folder, "convert a.skb b.txt --to xml --json", 0,
                  "{'file': 'b.txt', 'levels': 2}");
  support_assert_contains(support_scratch_read(folder, "b.txt"), "<sokenban-pack");
  cli_assert_fails(folder, "convert a.skb b.dat", "b.dat: ", ".xml");
  cli_assert_fails(folder, "convert a.skb b.dat --to png", "sokenban: ", "“png”");
  cli_assert_fails(folder, "convert a.skb", "sokenban: ", "Usage");
  g_assert_null(support_scratch_read(folder, "b.dat"));
}

static void
test_merging(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", PACK);
  support_scratch_write(folder, "b.skb",
                        "Collection: Other\n\nId: hook\n@B.\n\nId: hook-2\n@C.\n\n@D.\n");
  assert_warns(folder, "convert a.skb b.skb b.skb all.xml",
               "b.skb: level 1: An earlier level has the id “hook”, so this one gets “hook-3”\n");
  cli_assert_json(folder, "info all.xml --json", 0,
                  "{'title': 'First', 'author': 'Zoë', 'levels': [{'id': 'hook'}, {'id': 'second'},"
                  " {'id': 'hook-3', 'pieces': ['@B-']}, {'id': 'hook-2'}, {'id': ''},"
                  " {'id': 'hook-4'}, {'id': 'hook-2-2'}, {'id': ''}]}");
}

static void
test_a_map_holds_one_level(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", PACK);
  cli_assert_fails(folder, "convert a.skb one.tmx", "one.tmx: ", "one level");
  g_assert_null(support_scratch_read(folder, "sokenban-tiles.png"));

  assert_warns(folder, "convert a.skb one.tmx --level second", "one.tmx: ");
  cli_assert_json(folder, "info one.tmx --json", 0, "{'title': '', 'levels': [{'id': 'second'}]}");
  support_assert_contains(support_scratch_read(folder, "sokenban-tiles.png"), "PNG");
}

static void
test_a_map_keeps_what_was_added_in_tiled(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@A.\n");
  convert(folder, "a.skb a.tmx");

  convert(folder, "a.skb art.tmx");
  add_art(folder, "art.tmx", "Lamps");
  convert(folder, "art.tmx copy.tmx");
  support_assert_contains(support_scratch_read(folder, "copy.tmx"), "Lamps");

  convert(folder, "art.tmx copy.tmx");
  support_scratch_write(folder, "b.skb", ".A@\n");
  convert(folder, "b.skb copy.tmx");
  assert_same_pack(folder, "b.skb", "copy.tmx");
  support_assert_contains(support_scratch_read(folder, "copy.tmx"), "Lamps");
  assert_warns(folder, "convert a.tmx copy.tmx", "“Lamps” is not kept");
}

static void
test_another_puzzle_is_never_written(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "Title: Hook\nPush-limit: 1\n#@$.!#\n");
  support_scratch_write(folder, "old.sok", CLASSIC);
  cli_assert_fails(folder, "convert a.skb old.sok", "old.sok: Level 1, “Hook”: ", "4,0");
  g_assert_cmpstr(support_scratch_read(folder, "old.sok"), ==, CLASSIC);
}

static void
test_a_bad_level_is_skipped_only_on_request(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@A.\n\n@&.\n\n@C.\n");
  cli_assert_fails(folder, "convert a.skb b.xml", "a.skb:3: ", "--skip-bad");
  cli_assert_fails(folder, "convert a.skb b.xml --skip-bad --level 2", "a.skb:3: ", "&");
  g_assert_null(support_scratch_read(folder, "b.xml"));

  assert_warns(folder, "convert a.skb b.xml --skip-bad", "(level 2 is left out)");
  cli_assert_json(folder, "info b.xml --json", 0,
                  "{'levels': [{'pieces': ['@A-']}, {'pieces': ['@C-']}]}");
}

static void
test_a_partly_read_file_is_not_replaced_by_accident(void)
{
  static const char text[] =
      "<sokenban-pack version='1'><level><row>@A.</row><music/></level></sokenban-pack>";
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.xml", text);
  g_autoptr(SupportRun) run = cli_run(folder, "convert a.xml ./a.xml", 2);
  support_assert_contains(run->err, "only partly read");
  g_assert_cmpstr(support_scratch_read(folder, "a.xml"), ==, text);

  assert_warns(folder, "convert a.xml b.xml", "music");
  assert_warns(folder, "convert a.xml a.xml --skip-bad", "music");
  g_assert_cmpstr(support_scratch_read(folder, "a.xml"), ==, support_scratch_read(folder, "b.xml"));
}

static void
test_another_games_tiles(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "cave.tmx",
                        "<map orientation='orthogonal' width='4' height='1'>"
                        "<tileset firstgid='1' name='cave' tilecount='8'/>"
                        "<layer width='4' height='1'><data encoding='csv'>1,2,3,4</data></layer>"
                        "</map>");
  cli_assert_fails(folder, "convert cave.tmx a.skb", "cave.tmx", "--map");
  convert(folder, "cave.tmx a.skb --map cave:0=wall,cave:1=pusher --map 3=box:B --map 4=goal");
  g_assert_cmpstr(support_scratch_read(folder, "a.skb"), ==, "#@B.\n");
}

static void
test_a_push_limit_for_the_input(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "#@$.#\n\nPush-limit: 2\n#.$@#\n");
  cli_assert_fails(folder, "convert a.skb a.sok", "a.sok", "--push-limit 1");
  cli_assert_fails(folder, "convert a.skb a.sok --push-limit -1", "sokenban", "whole number");
  convert(folder, "a.skb a.sok --push-limit 1");
  g_assert_cmpstr(support_scratch_read(folder, "a.sok"), ==, "#@$.#\n\n#.$@#\n");
  convert(folder, "a.sok b.skb --push-limit 0");
  g_assert_cmpstr(support_scratch_read(folder, "b.skb"), ==, "#@$.#\n\n#.$@#\n");
}

static void
test_files_that_cannot_be_read_or_written(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", PACK);
  support_scratch_write(folder, "taken.xml/other", "kept");
  cli_assert_fails(folder, "convert a.skb missing.skb b.xml", "missing.skb: ", "No such file");
  g_assert_null(support_scratch_read(folder, "b.xml"));
  cli_assert_fails(folder, "convert a.skb nowhere/b.xml", "nowhere/b.xml: ", "");
  cli_assert_fails(folder, "convert a.skb taken.xml", "taken.xml: ", "");
  cli_assert_fails(folder, "convert a.skb a.skb/", "a.skb/", "");
  g_assert_cmpstr(support_scratch_read(folder, "taken.xml/other"), ==, "kept");
  g_assert_cmpstr(support_scratch_read(folder, "a.skb"), ==, PACK);
}

static void
test_a_named_format_leaves_xml_alone(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.txt", "#@$$..#\n");
  convert(folder, "a.txt b.xml");
  convert(folder, "a.txt b.xml c.xml --format skb");
  cli_assert_json(folder, "info c.xml --json", 0,
                  "{'levels': [{'push_limit': 0}, {'push_limit': 1}]}");
}

static void
test_a_folder_keeps_what_was_added_in_tiled(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@A.\n\n@B.\n");
  convert(folder, "a.skb f/");
  convert(folder, "a.skb g/");
  add_art(folder, "f/001-level.tmx", "Lamps");
  add_art(folder, "g/002-level.tmx", "Trees");
  convert(folder, "f/ g/");
  convert(folder, "f/index.xml g/");
  convert(folder, "g/ g/");
  support_assert_contains(support_scratch_read(folder, "g/001-level.tmx"), "Lamps");
  support_assert_contains(support_scratch_read(folder, "g/002-level.tmx"), "Trees");

  add_art(folder, "g/001-level.tmx", "Rocks");
  assert_warns(folder, "convert f/ g/", "“Rocks” is not kept");
  cli_assert_fails(folder, "convert g/ g/ --to skb", "g/", "replaced with less");
  assert_warns(folder, "convert a.skb g/ --to skb", "“Trees” is not kept");
}

static void
test_a_partly_read_folder_is_not_replaced_by_accident(void)
{
  static const char index[] =
      "<sokenban-pack version='1'><level source='001-a.skb'/><music/></sokenban-pack>";
  static const char *const calls[] = {"convert i/index.xml i/", "convert i i/index.xml"};
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "i/index.xml", index);
  support_scratch_write(folder, "i/001-a.skb", "@A.\n");
  for (gsize i = 0; i < G_N_ELEMENTS(calls); i++) {
    g_autoptr(SupportRun) run = cli_run(folder, calls[i], 2);
    support_assert_contains(run->err, "only partly read");
    g_assert_cmpstr(support_scratch_read(folder, "i/index.xml"), ==, index);
  }
}

static void
test_merged_inputs_keep_their_art(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "Id: same\n@A.\n");
  support_scratch_write(folder, "b.skb", "Id: same\n@B.\n");
  support_scratch_write(folder, "c.skb", "@C.\n");
  convert(folder, "b.skb b.tmx");
  convert(folder, "c.skb c/");
  add_art(folder, "b.tmx", "Lamps");
  add_art(folder, "c/001-level.tmx", "Trees");
  assert_warns(folder, "convert a.skb b.tmx c out/", "same-2");
  g_assert_null(strstr(support_scratch_read(folder, "out/001-level.tmx"), "Lamps"));
  support_assert_contains(support_scratch_read(folder, "out/002-level.tmx"), "Lamps");
  support_assert_contains(support_scratch_read(folder, "out/003-level.tmx"), "Trees");

  convert(folder, "c c.tmx");
  support_assert_contains(support_scratch_read(folder, "c.tmx"), "Trees");

  /* What the new map has too is no loss. */
  add_art(folder, "c/001-level.tmx", "Rocks");
  convert(folder, "c c.tmx");
}

static void
test_a_repainted_picture_follows_its_maps(void)
{
  g_autoptr(SupportScratch) folder = support_scratch_new();

  support_scratch_write(folder, "a.skb", "@A.\n");
  support_scratch_write(folder, "far/other", "");
  convert(folder, "a.skb maps/");
  convert(folder, "a.skb stock/");
  support_scratch_write(folder, "maps/sokenban-tiles.png", "repainted");
  convert(folder, "maps/001-level.tmx far/a.tmx");
  convert(folder, "maps copy/");
  convert(folder, "stock copy/");
  g_assert_cmpstr(support_scratch_read(folder, "far/sokenban-tiles.png"), ==, "repainted");
  g_assert_cmpstr(support_scratch_read(folder, "copy/sokenban-tiles.png"), ==, "repainted");
  assert_warns(folder, "convert maps stock/", "“maps/sokenban-tiles.png” is not kept");
}

/* The signal comes once the first file has been staged; see interrupter.c. */
static void
test_a_signal_leaves_nothing(void)
{
  static const int signals[] = {SIGINT, SIGTERM};

  for (gsize i = 0; i < G_N_ELEMENTS(signals); i++) {
    g_autoptr(SupportScratch) folder = support_scratch_new();
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_autofree char *number = g_strdup_printf("%d", signals[i]);
    const char *out = support_scratch_path(folder, "out/");
    g_autofree char *err = NULL;

    g_subprocess_launcher_setenv(launcher, "INTERRUPT_IN", out, TRUE);
    g_subprocess_launcher_setenv(launcher, "INTERRUPT_WITH", number, TRUE);
    g_autoptr(GSubprocess) child =
        g_subprocess_launcher_spawn(launcher, NULL, SOKENBAN_INTERRUPTED, "convert",
                                    support_scratch_write(folder, "a.skb", PACK), out, NULL);
    g_assert_true(g_subprocess_communicate_utf8(child, NULL, NULL, NULL, &err, NULL));
    support_assert_contains(err, "nothing was written");
    g_assert_cmpint(g_subprocess_get_term_sig(child), ==, signals[i]);
    g_assert_false(g_file_test(out, G_FILE_TEST_EXISTS));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/convert/our-formats-keep-the-pack", test_our_formats_keep_the_pack);
  g_test_add_func("/convert/classic-formats-keep-a-classic-pack",
                  test_classic_formats_keep_a_classic_pack);
  g_test_add_func("/convert/to-outranks-the-extension", test_to_outranks_the_extension);
  g_test_add_func("/convert/merging", test_merging);
  g_test_add_func("/convert/a-map-holds-one-level", test_a_map_holds_one_level);
  g_test_add_func("/convert/a-map-keeps-what-was-added-in-tiled",
                  test_a_map_keeps_what_was_added_in_tiled);
  g_test_add_func("/convert/another-puzzle-is-never-written", test_another_puzzle_is_never_written);
  g_test_add_func("/convert/a-bad-level-is-skipped-only-on-request",
                  test_a_bad_level_is_skipped_only_on_request);
  g_test_add_func("/convert/a-partly-read-file-is-not-replaced-by-accident",
                  test_a_partly_read_file_is_not_replaced_by_accident);
  g_test_add_func("/convert/another-games-tiles", test_another_games_tiles);
  g_test_add_func("/convert/a-push-limit-for-the-input", test_a_push_limit_for_the_input);
  g_test_add_func("/convert/files-that-cannot-be-read-or-written",
                  test_files_that_cannot_be_read_or_written);
  g_test_add_func("/convert/a-named-format-leaves-xml-alone", test_a_named_format_leaves_xml_alone);
  g_test_add_func("/convert/a-folder-keeps-what-was-added-in-tiled",
                  test_a_folder_keeps_what_was_added_in_tiled);
  g_test_add_func("/convert/a-partly-read-folder-is-not-replaced-by-accident",
                  test_a_partly_read_folder_is_not_replaced_by_accident);
  g_test_add_func("/convert/merged-inputs-keep-their-art", test_merged_inputs_keep_their_art);
  g_test_add_func("/convert/a-repainted-picture-follows-its-maps",
                  test_a_repainted_picture_follows_its_maps);
  g_test_add_func("/convert/a-signal-leaves-nothing", test_a_signal_leaves_nothing);
  return g_test_run();
}
