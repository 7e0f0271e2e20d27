/* The files in files/ are as the first release read and wrote them. Never change them. */

#include "files.h"

static SkbPack *
new_kept_pack(void)
{
  SkbPack *pack = files_pack_new("########|#@AA$-.#|#!-A^a*#|#-Zz---#|########;1,1=! 3,2=a^ 5,2=^");
  g_autoptr(SkbLevel) bare = support_level_new("+$|-.-");
  SkbLevel *hook = skb_pack_get_level(pack, 0);
  SkbDetails *details = skb_pack_get_details(pack);

  skb_details_set_title(details, "Kept sample");
  skb_details_set_author(details, "The Sokenban project");
  skb_details_set_notes(details, "Files of version 1 must load for ever.\n  Grüße, 箱 & <more>");
  skb_details_set_property(details, "Licence", "MIT", NULL);

  details = skb_level_get_details(hook);
  skb_details_set_title(details, "Hook");
  skb_details_set_author(details, "Nobody in particular");
  skb_details_set_notes(details, "One line\nand another");
  skb_details_set_property(details, "Theme", "ice", NULL);
  skb_level_set_id(hook, "hook", NULL);
  skb_level_set_push_limit(hook, 2);
  skb_level_set_needs(hook, "chain box-on-spikes");
  skb_level_set_solution(hook, "2R");
  skb_pack_add_level(pack, bare);
  return pack;
}

static SkbPack *
load_whole(const char *name, SkbFormat format)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GError) error = NULL;
  SkbPack *pack = skb_reader_read_path(
      reader, g_test_get_filename(G_TEST_DIST, "release-1/files", name, NULL), &error);

  g_assert_no_error(error);
  g_assert_false(skb_reader_is_partial(reader));
  files_assert_messages(skb_reader_get_warnings(reader), NULL);
  g_assert_cmpint(skb_reader_get_found_format(reader), ==, format);
  return pack;
}

static void
test_packs_load_whole(void)
{
  static const struct {
    const char *name;
    SkbFormat format;
  } samples[] = {{"pack.xml", SKB_FORMAT_XML},
                 {"pack.skb", SKB_FORMAT_SKB},
                 {"folder", SKB_FORMAT_FOLDER},
                 {"folder/index.xml", SKB_FORMAT_FOLDER}};
  g_autoptr(SkbPack) expected = new_kept_pack();

  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autoptr(SkbPack) pack = load_whole(samples[i].name, samples[i].format);
    g_assert_true(skb_pack_equal(pack, expected));
  }
}

static void
test_map_loads_whole(void)
{
  g_autoptr(SkbPack) expected = new_kept_pack();
  g_autoptr(SkbPack) pack = load_whole("folder/001-hook.tmx", SKB_FORMAT_TMX);

  g_assert_true(skb_level_equal(skb_pack_get_level(pack, 0), skb_pack_get_level(expected, 0)));
}

static void
test_xml_keeps_its_bytes(void)
{
  g_autoptr(SkbPack) pack = new_kept_pack();
  g_autofree char *written = files_write(NULL, pack, "pack.xml");
  g_autofree char *kept = NULL;

  g_file_get_contents(g_test_get_filename(G_TEST_DIST, "release-1/files/pack.xml", NULL), &kept,
                      NULL, NULL);
  g_assert_cmpstr(written, ==, kept);
}

static void
test_newer_is_refused_by_name(void)
{
  static const char *const files[][2] = {
      {"a.xml", "<sokenban-pack version='99'><level><row>@§</row></level></sokenban-pack>"},
      {"a.skb", "Format: 99\n\n@§\n"},
      {"a.skb", "@$.\n\n@§\nFormat: 99\n"},
      {"a.txt", "Format: 99\n\n#@$.#\n"},
      {"a.tmx",
       "<map><properties><property name='sokenban-format' value='99'/></properties></map>"},
  };
  g_autoptr(SkbReader) reader = skb_reader_new();

  skb_reader_set_skip_bad_levels(reader, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
    files_assert_unreadable(reader, files[i][0], files[i][1], "format version 99");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/release-1/packs-load-whole", test_packs_load_whole);
  g_test_add_func("/release-1/map-loads-whole", test_map_loads_whole);
  g_test_add_func("/release-1/xml-keeps-its-bytes", test_xml_keeps_its_bytes);
  g_test_add_func("/release-1/newer-is-refused-by-name", test_newer_is_refused_by_name);
  return g_test_run();
}
