/* Each terrain goes through each of Sokenban's own formats, in the version that it needs. */

#include "files.h"
#include "model/skb-cell-private.h"

/* Its second level has the terrain, bare and under a crate on a goal. */
static SkbPack *
pack_new_with_terrain(int terrain)
{
  char glyph = skb_terrains[terrain].glyph;
  g_autofree char *text = g_strdup_printf("#@A.#\n\n#@A%c*#\nUnder: 4,0=%c\n", glyph, glyph);
  return files_read(NULL, "a.skb", text);
}

static void
assert_xml_version(const char *path, guint version)
{
  g_autofree char *expected = g_strdup_printf("<sokenban-pack version=\"%u\"", version);
  g_autofree char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  support_assert_contains(text, expected);
}

static void
test_a_file_has_the_lowest_version(void)
{
  static const char *const formats[][2] = {{"a.skb", "Format: "},
                                           {"a.tmx", "\"sokenban-format\" value=\""},
                                           {"a.xml", "pack version=\""}};

  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++) {
    g_autoptr(SkbPack) both = pack_new_with_terrain(terrain);
    g_autoptr(SkbPack) pack = skb_pack_new();

    skb_pack_add_level(pack, skb_pack_get_level(both, 1));
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
      g_autofree char *text = files_write(NULL, pack, formats[i][0]);
      g_autoptr(SkbPack) again = files_read(NULL, formats[i][0], text);
      const char *stated = strstr(text, formats[i][1]);
      guint64 version =
          stated != NULL ? g_ascii_strtoull(stated + strlen(formats[i][1]), NULL, 10) : 1;

      g_assert_cmpuint(version, ==, skb_terrains[terrain].version);
      g_assert_true(skb_pack_equal(again, pack));
    }
  }
}

static void
test_the_schema_has_every_terrain(void)
{
  const char *schema = g_test_get_filename(G_TEST_DIST, "../data/sokenban-pack.xsd", NULL);
  const char *argv[] = {"xmllint", "--nonet", "--noout", "--schema", schema, "-", NULL};

  if (support_skip_without("xmllint"))
    return;
  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++) {
    g_autoptr(SkbPack) pack = pack_new_with_terrain(terrain);
    g_autofree char *xml = files_write(NULL, pack, "a.xml");
    g_autoptr(SupportRun) run = support_run(argv, NULL, xml);

    support_assert_contains(run->err, "- validates");
  }
}

static void
test_an_index_has_the_highest_version(void)
{
  g_autoptr(SkbWriter) writer = skb_writer_new();

  skb_writer_set_format(writer, SKB_FORMAT_XML);
  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++) {
    g_autoptr(SupportScratch) scratch = support_scratch_new();
    g_autoptr(SkbPack) pack = pack_new_with_terrain(terrain);
    guint version = skb_terrains[terrain].version;

    g_assert_true(skb_writer_write_folder(writer, pack, support_scratch_path(scratch, "a"), NULL,
                                          NULL, NULL, NULL));
    assert_xml_version(support_scratch_path(scratch, "a/001-level.xml"), 1);
    assert_xml_version(support_scratch_path(scratch, "a/002-level.xml"), version);
    assert_xml_version(support_scratch_path(scratch, "a/index.xml"), version);
  }
}

static void
test_every_version_up_to_the_newest_is_read(void)
{
  guint newest = 1;

  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    newest = MAX(newest, skb_terrains[terrain].version);
  for (guint version = 0; version <= newest + 1; version++) {
    g_autofree char *text = g_strdup_printf("Format: %u\n@A.\n", version);

    if (version == 0 || version > newest)
      files_assert_unreadable(NULL, "a.skb", text, "this release reads only up to version");
    else
      skb_pack_unref(files_read(NULL, "a.skb", text));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/versions/a-file-has-the-lowest-version", test_a_file_has_the_lowest_version);
  g_test_add_func("/versions/an-index-has-the-highest-version",
                  test_an_index_has_the_highest_version);
  g_test_add_func("/versions/every-version-up-to-the-newest-is-read",
                  test_every_version_up_to_the_newest_is_read);
  g_test_add_func("/versions/the-schema-has-every-terrain", test_the_schema_has_every_terrain);
  return g_test_run();
}
