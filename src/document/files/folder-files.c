#include "document/files/folder-files.h"

#include "common/file-stamp.h"

FolderFiles *
folder_files_new(const Opening *opening)
{
  FolderFiles *self = g_new(FolderFiles, 1);
  gboolean is_folder = g_file_test(opening->path, G_FILE_TEST_IS_DIR);
  g_auto(GStrv) sources = skb_reader_dup_sources(opening->reader);

  self->index = g_build_filename(opening->path, is_folder ? SKB_INDEX_NAME : NULL, NULL);
  self->folder = g_path_get_dirname(self->index);
  self->index_stamp = file_read_stamp(self->index);
  self->levels = g_ptr_array_new_with_free_func(g_free);
  for (char **path = sources; *path != NULL; path++)
    if (g_file_test(*path, G_FILE_TEST_EXISTS))
      g_ptr_array_add(self->levels, g_strdup(*path));
  return self;
}

void
folder_files_free(FolderFiles *self)
{
  g_free(self->folder);
  g_free(self->index);
  g_free(self->index_stamp);
  g_ptr_array_unref(self->levels);
  g_free(self);
}

gboolean
folder_files_lack_one(const FolderFiles *self)
{
  g_autofree char *stamp = file_read_stamp(self->index);

  /* A new export has files of other names. */
  if (g_strcmp0(stamp, self->index_stamp) != 0)
    return stamp == NULL;
  for (guint i = 0; i < self->levels->len; i++)
    if (!g_file_test(self->levels->pdata[i], G_FILE_TEST_EXISTS))
      return TRUE;
  return stamp == NULL;
}
