/* Puts the input among the files of a folder, as a tileset, a template or the index, and reads the
 * whole. What is read must survive an export. */

#include "fuzz.h"

#include <glib/gstdio.h>

static const char *const files[][2] = {
    {"index.xml", "<sokenban-pack version='1'><level source='001-a.tmx'/></sokenban-pack>"},
    {"001-a.tmx",
     "<map width='3' height='2'><tileset firstgid='1' source='tileset'/>"
     "<layer><data encoding='csv'>1,2,3,0,0,0</data></layer><objectgroup>"
     "<object gid='4' x='0' y='64'/><object template='template' x='32' y='64'/></objectgroup></map>"},
    {"002-b.skb", "Id: b\n@$.\n"},
    {"tileset", "<tileset name='sokenban'><tile id='0' type='wall'/><tile id='1' type='goal'/>"
                "<tile id='2' type='crate'/><tile id='3' type='pusher'/></tileset>"},
    {"template", "<template><tileset firstgid='9' source='tileset'/><object gid='11'/></template>"},
};

static void
put_file(const char *folder, const char *name, const char *content, gsize size)
{
  g_autofree char *path = g_build_filename(folder, name, NULL);

  g_assert_true(
      g_file_set_contents_full(path, content, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
remove_folder(const char *folder)
{
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_assert_no_errno(g_unlink(path));
  }
  g_rmdir(folder);
}

static void
check_export(const SkbPack *pack, const char *origin)
{
  g_autofree char *folder = g_build_filename(origin, "out", NULL);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(GError) error = NULL;

  skb_writer_add_origin(writer, origin, NULL);
  gboolean written = skb_writer_write_folder(writer, pack, folder, NULL, NULL, NULL, &error);
  if (fuzz_check_outcome(written, error)) {
    g_autoptr(SkbPack) again = skb_pack_load(folder, &error);

    g_assert_no_error(error);
    g_assert_cmpuint(skb_pack_get_n_levels(again), ==, skb_pack_get_n_levels(pack));
    for (guint i = 0; i < skb_pack_get_n_levels(pack); i++)
      g_assert_true(
          skb_level_same_puzzle(skb_pack_get_level(again, i), skb_pack_get_level(pack, i)));
  }
  remove_folder(folder);
}

static void
check_folder(const char *folder)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GError) error = NULL;

  skb_reader_set_skip_bad_levels(reader, TRUE);
  g_autoptr(SkbPack) pack = skb_reader_read_path(reader, folder, &error);
  fuzz_check_reader(reader);
  if (fuzz_check_outcome(pack != NULL, error) && fuzz_is_small(pack))
    check_export(pack, folder);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
  const char *fuzzed = g_str_equal(FUZZ_FORMAT, "folder") ? "index.xml" : FUZZ_FORMAT;
  g_autofree char *folder = g_dir_make_tmp("sokenban-fuzz-XXXXXX", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
    if (!g_str_equal(files[i][0], fuzzed))
      put_file(folder, files[i][0], files[i][1], strlen(files[i][1]));
  put_file(folder, fuzzed, size > 0 ? (const char *)data : "", size);
  check_folder(folder);
  remove_folder(folder);
  return 0;
}
