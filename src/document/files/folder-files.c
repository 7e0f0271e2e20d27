#include "document/files/folder-files.h"

static void
note_source(GMarkupParseContext *context, const char *element, const char **names,
            const char **values, gpointer data, GError **error)
{
  FolderFiles *self = data;

  for (guint i = 0; names[i] != NULL; i++) {
    g_autofree char *path =
        g_str_equal(names[i], "source") ? g_canonicalize_filename(values[i], self->folder) : NULL;

    if (path != NULL && g_file_test(path, G_FILE_TEST_EXISTS))
      g_ptr_array_add(self->levels, g_steal_pointer(&path));
  }
}

FolderFiles *
folder_files_new(const Opening *opening)
{
  static const GMarkupParser parser = {.start_element = note_source};
  FolderFiles *self = g_new(FolderFiles, 1);
  g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, self, NULL);
  gboolean is_folder = g_file_test(opening->path, G_FILE_TEST_IS_DIR);
  gsize size = 0;
  const char *text = g_bytes_get_data(skb_reader_get_bytes(opening->reader), &size);
  const char *start = memchr(text, '<', size); /* GMarkup refuses a byte order mark */

  self->index = g_build_filename(opening->path, is_folder ? INDEX_NAME : NULL, NULL);
  self->folder = g_path_get_dirname(self->index);
  self->index_stamp = file_read_stamp(self->index);
  self->levels = g_ptr_array_new_with_free_func(g_free);
  if (start != NULL)
    g_markup_parse_context_parse(context, start, text + size - start, NULL);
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
