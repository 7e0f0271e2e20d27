/* Writes a pack as a folder, in place of whatever an index there lists. */

#include "formats/common/skb-writer-private.h"
#include "formats/skb-folder-internal.h"

typedef struct {
  SkbWriter *writer;
  SkbFolder *folder;
  const char *path;
  SkbStaging *staging;
  GCancellable *cancellable;
} Stager;

static gboolean
stage_file(const Stager *self, const char *name, GBytes *bytes, const char *model, GError **error)
{
  g_autofree char *path = g_build_filename(self->path, name, NULL);

  skb_writer_lose_hard_links(self->writer, path);
  return skb_staging_add(self->staging, name, bytes, model, error);
}

static gboolean
stage_level(const Stager *self, guint index, GError **error)
{
  const SkbMember *earlier = skb_folder_get_match(self->folder, index);
  g_autoptr(GBytes) bytes = skb_folder_encode_level(self->folder, index, error);

  return bytes != NULL && stage_file(self, skb_folder_get_name(self->folder, index), bytes,
                                     earlier != NULL ? earlier->path : NULL, error);
}

static gboolean
stage_picture_and_index(const Stager *self, GError **error)
{
  g_autoptr(GBytes) picture = skb_folder_choose_picture(self->folder);
  if (picture != NULL && !skb_staging_add(self->staging, SKB_TILESET_PICTURE, picture, NULL, error))
    return FALSE;

  g_autoptr(GBytes) index = skb_folder_encode_index(self->folder, error);
  return index != NULL && stage_file(self, SKB_INDEX_NAME, index, NULL, error);
}

static gboolean
stage_removals(const Stager *self, GError **error)
{
  const GPtrArray *earlier = skb_folder_get_earlier(self->folder);

  for (guint i = 0; i < earlier->len; i++) {
    const SkbMember *file = g_ptr_array_index(earlier, i);
    g_autofree char *name = g_path_get_basename(file->path);

    if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
      return FALSE;
    if (!file->is_matched)
      skb_writer_lose_map(self->writer, file->path);
    if (file->keeps_name)
      continue;
    skb_writer_lose_removed(self->writer, file->path, file->is_matched);
    if (!skb_staging_remove(self->staging, name, error))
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

  g_autoptr(SkbFolder) folder = skb_folder_new(self, pack, path, cancellable, error);
  if (folder == NULL || !skb_folder_read_index(folder, error))
    return FALSE;
  skb_folder_assign_files(folder, TRUE);

  g_autoptr(SkbStaging) staging =
      skb_staging_new(path, skb_folder_get_earlier(folder)->len > 0, error);
  const Stager stager = {self, folder, path, staging, cancellable};
  guint n_levels = skb_pack_get_n_levels(pack);

  if (staging == NULL)
    return FALSE;
  for (guint i = 0; i < n_levels; i++) {
    if (!stage_level(&stager, i, error))
      return FALSE;
    if (progress != NULL)
      progress(i + 1, n_levels, user_data);
  }
  if (!stage_picture_and_index(&stager, error) || !stage_removals(&stager, error) ||
      g_cancellable_set_error_if_cancelled(cancellable, error))
    return FALSE;
  self->prepared.staging = g_steal_pointer(&staging);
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
