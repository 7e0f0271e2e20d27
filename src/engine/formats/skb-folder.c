/* Writes a pack as a folder: a file for each level, and an index. */

#include "config.h"

#include "formats/skb-format-private.h"
#include "formats/skb-staging-private.h"
#include "formats/skb-xml-private.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define LONGEST_SLUG 40
#define SLUG_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-"

typedef struct {
  SkbWriter *writer;
  const char *path;
  SkbFormat format;
  GCancellable *cancellable;
  SkbStaging *staging;
  GHashTable *earlier; /* the earlier export's files that are not taken over yet, to their ids */
  GHashTable *earlier_by_id; /* a level's id to its earlier map */
  GPtrArray *names;
} Folder;

static void
folder_clear(Folder *folder)
{
  g_clear_pointer(&folder->staging, skb_staging_free);
  g_hash_table_unref(folder->earlier);
  g_hash_table_unref(folder->earlier_by_id);
  g_ptr_array_unref(folder->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Folder, folder_clear)

/* An index may also name files that somebody added, or that lie elsewhere. Those are not ours. */
static gboolean
is_exported_name(const char *name)
{
  const char *end = name + strspn(name, SLUG_CHARACTERS);
  gsize n_digits = strspn(name, "0123456789");

  return n_digits >= 3 && name[n_digits] == '-' && *end == '.' &&
         skb_format_from_name(end + 1) != SKB_FORMAT_AUTO;
}

static void
note_earlier_file(Folder *folder, const char *name)
{
  g_autofree char *path = g_build_filename(folder->path, name, NULL);

  if (!is_exported_name(name) || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
      g_hash_table_contains(folder->earlier, name))
    return;

  g_autoptr(SkbPack) pack = folder->format == SKB_FORMAT_TMX ? skb_pack_load(path, NULL) : NULL;
  const char *id = pack != NULL ? skb_level_get_id(skb_pack_get_level(pack, 0)) : "";
  g_hash_table_insert(folder->earlier, g_strdup(name), g_strdup(id));
  if (*id != '\0')
    g_hash_table_insert(folder->earlier_by_id, g_strdup(id), g_strdup(name));
}

static gboolean
read_earlier_index(Folder *folder, GError **error)
{
  g_autofree char *path = g_build_filename(folder->path, SKB_INDEX_NAME, NULL);
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, NULL);
  g_autoptr(GBytes) text = bytes != NULL ? skb_text_decode(bytes, NULL, NULL) : NULL;
  const char *root_name = skb_format_get_info(SKB_FORMAT_XML)->xml_root;
  g_autoptr(SkbXmlNode) root =
      text != NULL ? skb_xml_parse(reader, skb_span_of_bytes(text), root_name, NULL, NULL, NULL)
                   : NULL;
  gboolean is_index =
      root != NULL && skb_reader_check_version(reader, skb_xml_get(root, "version", ""), 0, NULL);

  for (const SkbXmlNode *node = is_index ? root->first : NULL; is_index && node != NULL;
       node = node->next) {
    const char *source = skb_xml_get(node, "source", NULL);
    is_index = source != NULL || !skb_xml_is(node, "level");
    if (g_cancellable_set_error_if_cancelled(folder->cancellable, error))
      return FALSE;
    if (source != NULL)
      note_earlier_file(folder, source);
  }
  if (!is_index)
    g_set_error_literal(
        error, G_IO_ERROR, G_IO_ERROR_EXISTS,
        _("This is not the index of an exported pack, so it is left alone; pick another folder"));
  return is_index || skb_file_locate(path, 0, error);
}

static char *
dup_slug(const char *title)
{
  g_autofree char *ascii = g_str_to_ascii(title, "C");
  GString *slug = g_string_new(NULL);

  for (const char *at = ascii; *at != '\0' && slug->len < LONGEST_SLUG; at++) {
    if (!g_ascii_isalnum(*at))
      continue;
    if (slug->len > 0 && !g_ascii_isalnum(at[-1]))
      g_string_append_c(slug, '-');
    g_string_append_c(slug, g_ascii_tolower(*at));
  }
  return g_string_free(slug->len > 0 ? slug : g_string_append(slug, "level"), FALSE);
}

/* The number keeps equal titles apart, and a suffix steps around somebody else's file. */
static char *
choose_name(const Folder *folder, const SkbLevel *level, guint number)
{
  g_autofree char *slug = dup_slug(skb_level_get_title(level));
  const char *extension = skb_format_get_extensions(folder->format)[0];

  for (guint attempt = 1;; attempt++) {
    g_autofree char *name =
        attempt == 1 ? g_strdup_printf("%03u-%s.%s", number, slug, extension)
                     : g_strdup_printf("%03u-%s-%u.%s", number, slug, attempt, extension);
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    GStatBuf status;

    if (g_hash_table_contains(folder->earlier, name) || g_lstat(path, &status) != 0)
      return g_steal_pointer(&name);
  }
}

/* What was added in Tiled to the level's earlier map stays with the level. A map is known by its
 * level's id, and only for want of one by its name. */
static void
use_earlier_map(const Folder *folder, SkbWriter *writer, const SkbLevel *level, const char *name)
{
  const char *earlier = g_hash_table_lookup(folder->earlier_by_id, skb_level_get_id(level));

  if (earlier == NULL && g_strcmp0(g_hash_table_lookup(folder->earlier, name), "") == 0)
    earlier = name;
  if (earlier != NULL && folder->format == SKB_FORMAT_TMX) {
    g_autofree char *path = g_build_filename(folder->path, earlier, NULL);
    g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, NULL);
    skb_writer_set_base(writer, bytes, path);
  }
}

static gboolean
stage_level(Folder *folder, const SkbPack *pack, guint index, GError **error)
{
  SkbLevel *level = skb_pack_get_level(pack, index);
  char *name = choose_name(folder, level, index + 1);
  g_autofree char *path = g_build_filename(folder->path, name, NULL);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(SkbPack) alone = skb_pack_new();

  g_ptr_array_add(folder->names, name);
  skb_pack_add_level(alone, level);
  skb_writer_set_format(writer, folder->format);
  writer->first_number = index + 1;
  if (skb_pack_get_n_levels(pack) == 1)
    skb_writer_set_base(writer, folder->writer->base, folder->writer->base_path);
  if (writer->base == NULL)
    use_earlier_map(folder, writer, level, name);
  g_hash_table_remove(folder->earlier, name);

  g_autoptr(GBytes) bytes = skb_writer_write_bytes(writer, alone, path, error);
  for (const char *const *loss = skb_writer_get_losses(writer); *loss != NULL; loss++)
    skb_writer_lose(folder->writer, "%s", *loss);
  return bytes != NULL && skb_staging_add(folder->staging, name, bytes, error);
}

static gboolean
stage_picture_and_index(Folder *folder, const SkbPack *pack, GError **error)
{
  if (folder->format == SKB_FORMAT_TMX && skb_writer_owes_picture(folder->writer, folder->path) &&
      !skb_staging_add(folder->staging, SKB_TILESET_PICTURE, folder->writer->tileset_picture,
                       error))
    return FALSE;

  GString *text = g_string_new(NULL);
  skb_xml_pack_write_index(folder->writer, pack, folder->names, text);
  g_autoptr(GBytes) index = g_string_free_to_bytes(text);
  if (!skb_file_check_size(g_bytes_get_size(index), error))
    return skb_file_locate(folder->path, 0, error);
  return skb_staging_add(folder->staging, SKB_INDEX_NAME, index, error);
}

static void
remove_stale_file(gpointer name, gpointer unused, gpointer folder_path)
{
  g_autofree char *path = g_build_filename(folder_path, name, NULL);
  g_unlink(path);
}

/**
 * skb_writer_write_folder:
 * @self: a writer
 * @pack: a pack
 * @path: (type filename): the folder, which is made if need be
 * @progress: (scope call) (closure user_data) (nullable): called after each level
 * @user_data: passed to @progress
 * @cancellable: (nullable): stops the work
 * @error: return location for an error
 *
 * Writes a file for each level, a Tiled map unless a format is set, and `index.xml`.
 *
 * It replaces an earlier export, whose maps keep what was added to them in Tiled, and touches no
 * other file. After an error or a cancellation, the folder is as it was.
 *
 * Returns: whether it was written
 */
gboolean
skb_writer_write_folder(SkbWriter *self, const SkbPack *pack, const char *path,
                        SkbWriterProgressFunc progress, gpointer user_data,
                        GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail(self != NULL && pack != NULL && path != NULL, FALSE);

  guint n_levels = skb_pack_get_n_levels(pack);
  g_auto(Folder) folder = {
      .writer = self,
      .path = path,
      .cancellable = cancellable,
      .format = skb_format_get_info(self->format)->write != NULL ? self->format : SKB_FORMAT_TMX,
      .earlier = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
      .earlier_by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
      .names = g_ptr_array_new_with_free_func(g_free),
  };

  g_ptr_array_set_size(self->losses, 0);
  if (!skb_writer_check_pack(pack, error))
    return skb_file_locate(path, 0, error);
  if (!read_earlier_index(&folder, error))
    return FALSE;
  folder.staging = skb_staging_new(path, error);
  if (folder.staging == NULL)
    return FALSE;

  for (guint i = 0; i < n_levels; i++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
        !stage_level(&folder, pack, i, error))
      return FALSE;
    if (progress != NULL)
      progress(i + 1, n_levels, user_data);
  }
  if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
      !stage_picture_and_index(&folder, pack, error) || !skb_staging_commit(folder.staging, error))
    return FALSE;
  g_hash_table_foreach(folder.earlier, remove_stale_file, (gpointer)path);
  return TRUE;
}
