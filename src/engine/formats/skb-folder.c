/* Writes a pack as a folder: a file for each level, and an index. */

#include "config.h"

#include "formats/native/skb-native-private.h"
#include "formats/skb-format-private.h"
#include "formats/skb-members-private.h"
#include "formats/skb-names-private.h"
#include "formats/skb-write-private.h"
#include "formats/tiled/skb-picture-private.h"
#include "formats/tiled/skb-tiled-private.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

typedef struct {
  SkbWriter *writer;
  const char *path;
  SkbFormat format;
  GCancellable *cancellable;
  SkbStaging *staging;
  SkbMembers *earlier; /* the files of the export that is replaced */
  SkbMembers *origin;  /* the maps that the pack came from */
  SkbFolderSize size;

  /* For each level. */
  GPtrArray *names;
  GPtrArray *earlier_files;
  GPtrArray *origin_files;
} Folder;

static void
folder_clear(Folder *folder)
{
  g_clear_pointer(&folder->staging, skb_staging_free);
  g_clear_pointer(&folder->earlier_files, g_ptr_array_unref);
  g_clear_pointer(&folder->origin_files, g_ptr_array_unref);
  skb_members_free(folder->earlier);
  skb_members_free(folder->origin);
  g_ptr_array_unref(folder->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Folder, folder_clear)

static gboolean
read_earlier_index(Folder *folder, GError **error)
{
  g_autofree char *path = g_build_filename(folder->path, SKB_INDEX_NAME, NULL);
  g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, NULL);

  return !g_file_test(path, G_FILE_TEST_EXISTS) ||
         skb_members_read(folder->earlier, bytes, path,
                          folder->writer->owns_id_names ? skb_name_is_by_title_or_id
                                                        : skb_name_is_by_title,
                          folder->cancellable, error);
}

/* A suffix steps around somebody else's file, and a name that an earlier level has taken. */
static char *
choose_name(const Folder *folder, const SkbLevel *level, guint number, GHashTable *taken)
{
  const char *extension = skb_format_get_extensions(folder->format)[0];
  g_autofree char *stem = skb_level_dup_file_stem(level, number, folder->writer->name_by_id);
  guint attempt = GPOINTER_TO_UINT(g_hash_table_lookup(taken, stem));

  for (;;) {
    g_autofree char *name = ++attempt == 1 ? g_strdup_printf("%s.%s", stem, extension)
                                           : g_strdup_printf("%s-%u.%s", stem, attempt, extension);
    g_autofree char *path = g_build_filename(folder->path, name, NULL);
    GStatBuf status;

    if (!g_hash_table_contains(taken, name) &&
        (g_hash_table_contains(folder->earlier->by_name, name) || g_lstat(path, &status) != 0)) {
      g_hash_table_insert(taken, g_steal_pointer(&stem), GUINT_TO_POINTER(attempt));
      g_hash_table_insert(taken, g_strdup(name), NULL);
      return g_steal_pointer(&name);
    }
  }
}

static void
assign_files(Folder *folder, const SkbPack *pack)
{
  /* Each name, and each name without its extension with the last suffix that it has had. */
  g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    char *name = choose_name(folder, skb_pack_get_level(pack, i), i + 1, taken);
    SkbMember *replaced = g_hash_table_lookup(folder->earlier->by_name, name);

    g_ptr_array_add(folder->names, name);
    if (replaced != NULL)
      replaced->keeps_name = TRUE;
  }
  if (skb_format_is_map(folder->format))
    skb_members_read_origins(folder->origin, folder->writer, folder->cancellable);
  folder->earlier_files = skb_members_match(folder->earlier, pack, folder->names);
  folder->origin_files = skb_members_match(folder->origin, pack, folder->names);
}

/* What was added in Tiled stays with its level. The map that the level came from goes first, unless
 * it has nothing to add. */
static void
choose_base(const Folder *folder, SkbWriter *writer, guint index)
{
  const SkbMember *origin = g_ptr_array_index(folder->origin_files, index);
  const SkbMember *earlier = g_ptr_array_index(folder->earlier_files, index);
  const SkbWriter *outer = folder->writer;

  if (earlier != NULL)
    skb_member_use_as_base(earlier, writer);
  if (origin != NULL)
    skb_member_use_as_base(origin, writer);
  else if (folder->names->len == 1 && outer->base != NULL)
    skb_tmx_offer_base(writer, outer->base, outer->base_path);
}

static gboolean
stage_file(Folder *folder, const char *name, GBytes *bytes, const char *model, GError **error)
{
  g_autofree char *path = g_build_filename(folder->path, name, NULL);

  skb_writer_lose_hard_links(folder->writer, path);
  return skb_staging_add(folder->staging, name, bytes, model, error);
}

static gboolean
stage_level(Folder *folder, const SkbPack *pack, guint index, GError **error)
{
  SkbLevel *level = skb_pack_get_level(pack, index);
  const char *name = g_ptr_array_index(folder->names, index);
  const SkbMember *earlier = g_ptr_array_index(folder->earlier_files, index);
  g_autofree char *path = g_build_filename(folder->path, name, NULL);
  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(SkbPack) alone = skb_pack_new();

  skb_pack_add_level(alone, level);
  skb_writer_set_format(writer, folder->format);
  writer->first_number = index + 1;
  g_ptr_array_unref(writer->picture_sources);
  writer->picture_sources = g_ptr_array_ref(folder->writer->picture_sources);
  if (skb_format_is_map(folder->format))
    choose_base(folder, writer, index);

  g_autoptr(GBytes) bytes = skb_writer_encode(writer, alone, path, error);
  if (bytes == NULL)
    return FALSE;
  if (!skb_folder_size_add(&folder->size, level, bytes, error))
    return skb_file_locate(folder->path, 0, error);
  if (earlier != NULL)
    skb_tmx_lose_replaced(writer, earlier->path, bytes);
  skb_writer_copy_losses(folder->writer, writer);
  folder->writer->needs_all_tiles |= writer->needs_all_tiles;
  return stage_file(folder, name, bytes, earlier != NULL ? earlier->path : NULL, error);
}

static gboolean
stage_picture_and_index(Folder *folder, const SkbPack *pack, GError **error)
{
  g_autoptr(GBytes) picture =
      skb_format_is_map(folder->format) ? skb_picture_choose(folder->writer, folder->path) : NULL;
  if (picture != NULL &&
      !skb_staging_add(folder->staging, SKB_TILESET_PICTURE, picture, NULL, error))
    return FALSE;

  GString *text = g_string_new(NULL);
  g_autofree char *path = g_build_filename(folder->path, SKB_INDEX_NAME, NULL);
  folder->writer->path = path;
  skb_xml_pack_write_index(folder->writer, pack, folder->names, text);
  folder->writer->path = NULL;
  g_autoptr(GBytes) index = g_string_free_to_bytes(text);
  if (!skb_file_check_size(g_bytes_get_size(index), error))
    return skb_file_locate(folder->path, 0, error);
  return stage_file(folder, SKB_INDEX_NAME, index, NULL, error);
}

static gboolean
stage_removal(Folder *folder, const SkbMember *file, GError **error)
{
  g_autofree char *name = g_path_get_basename(file->path);

  if (g_file_test(file->path, G_FILE_TEST_IS_SYMLINK))
    skb_writer_lose(folder->writer,
                    _("The symbolic link “%s” is removed, and its target keeps the old content."),
                    name);
  else if (file->is_matched)
    skb_writer_lose_hard_links(folder->writer, file->path);
  return skb_staging_remove(folder->staging, name, error);
}

static gboolean
stage_removals(Folder *folder, GError **error)
{
  for (guint i = 0; i < folder->earlier->all->len; i++) {
    const SkbMember *file = g_ptr_array_index(folder->earlier->all, i);

    if (!file->is_matched)
      skb_tmx_lose_replaced(folder->writer, file->path, NULL);
    if (g_cancellable_set_error_if_cancelled(folder->cancellable, error) ||
        (!file->keeps_name && !stage_removal(folder, file, error)))
      return FALSE;
  }
  return TRUE;
}

/**
 * skb_writer_prepare_folder:
 * @self: a writer
 * @pack: a pack
 * @path: (type filename): the folder, which is made if need be
 * @progress: (scope call) (closure user_data) (nullable): called after each level
 * @user_data: passed to @progress
 * @cancellable: (nullable): stops the work
 * @error: return location for an error
 *
 * Does all of [method@Writer.write_folder] but the last step, so that [method@Writer.get_losses]
 * can be asked first. The new files wait in a hidden folder for [method@Writer.commit]. They are
 * removed if the writer is freed or used for another write instead.
 *
 * Returns: whether it is ready
 *
 * Since: 1.1
 */
gboolean
skb_writer_prepare_folder(SkbWriter *self, const SkbPack *pack, const char *path,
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
      .earlier = skb_members_new(),
      .origin = skb_members_new(),
      .names = g_ptr_array_new_with_free_func(g_free),
  };

  skb_writer_reset(self);
  skb_staging_recover(path);
  if (!skb_writer_check_pack(pack, error))
    return skb_file_locate(path, 0, error);
  if (!read_earlier_index(&folder, error))
    return FALSE;
  assign_files(&folder, pack);
  folder.staging = skb_staging_new(path, folder.earlier->all->len > 0, error);
  if (folder.staging == NULL)
    return FALSE;

  for (guint i = 0; i < n_levels; i++) {
    if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
        !stage_level(&folder, pack, i, error))
      return FALSE;
    if (progress != NULL)
      progress(i + 1, n_levels, user_data);
  }
  if (!stage_picture_and_index(&folder, pack, error) || !stage_removals(&folder, error) ||
      g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;
  self->prepared.staging = g_steal_pointer(&folder.staging);
  return TRUE;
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
 * other file. What a map had gained is among the losses if no level takes it over. After an
 * error or a cancellation, the folder is as it was.
 *
 * Returns: whether it was written
 */
gboolean
skb_writer_write_folder(SkbWriter *self, const SkbPack *pack, const char *path,
                        SkbWriterProgressFunc progress, gpointer user_data,
                        GCancellable *cancellable, GError **error)
{
  return skb_writer_prepare_folder(self, pack, path, progress, user_data, cancellable, error) &&
         skb_writer_commit(self, error);
}
