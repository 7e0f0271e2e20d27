#include "export/file-changes.h"

#include <glib/gi18n.h>
#include <sokenban-internal.h>

static void
change_clear(gpointer data)
{
  FileChange *change = data;

  g_free(change->name);
  g_bytes_unref(change->bytes);
  g_free(change->model);
  g_clear_pointer(&change->entry, record_entry_free);
}

FileChanges *
file_changes_new(const char *folder, gboolean is_recorded)
{
  FileChanges *self = g_new(FileChanges, 1);

  *self =
      (FileChanges){g_strdup(folder), g_array_new(FALSE, FALSE, sizeof(FileChange)), is_recorded};
  g_array_set_clear_func(self->all, change_clear);
  return self;
}

void
file_changes_free(FileChanges *self)
{
  g_free(self->folder);
  g_array_unref(self->all);
  g_free(self);
}

void
file_changes_write(FileChanges *self, const char *name, GBytes *bytes, const char *model,
                   const RecordEntry *entry)
{
  FileChange change = {g_strdup(name), bytes != NULL ? g_bytes_ref(bytes) : NULL, FALSE,
                       g_strdup(model), entry != NULL ? record_entry_copy(entry) : NULL};

  g_array_append_val(self->all, change);
}

void
file_changes_remove(FileChanges *self, const char *name)
{
  FileChange change = {g_strdup(name), .removes = TRUE};

  g_array_append_val(self->all, change);
}

/* Other targets may have written to the folder meanwhile, so the record is read anew. */
static gboolean
add_record(FileChanges *self, GError **error)
{
  g_autofree char *path = g_build_filename(self->folder, RECORD_NAME, NULL);

  if (g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                        _("This is not a regular file"));
    return skb_file_locate(path, 0, error);
  }

  g_autoptr(GHashTable) record = record_load(self->folder);
  g_autoptr(GBytes) before = record_encode(record);
  for (guint i = 0; i < self->all->len; i++) {
    const FileChange *change = &g_array_index(self->all, FileChange, i);

    if (change->entry != NULL)
      g_hash_table_insert(record, g_strdup(change->name), record_entry_copy(change->entry));
    else
      g_hash_table_remove(record, change->name);
  }

  g_autoptr(GBytes) after = record_encode(record);
  if (g_bytes_equal(before, after))
    return TRUE;
  if (g_hash_table_size(record) > 0)
    file_changes_write(self, RECORD_NAME, after, NULL, NULL);
  else
    file_changes_remove(self, RECORD_NAME);
  return TRUE;
}

static gboolean
touches_files(const FileChanges *self)
{
  for (guint i = 0; i < self->all->len; i++)
    if (g_array_index(self->all, FileChange, i).bytes != NULL ||
        g_array_index(self->all, FileChange, i).removes)
      return TRUE;
  return FALSE;
}

/* Waiting for the disk is slow, and only matters where a crash could cost an earlier file. */
static gboolean
has_files(const char *folder)
{
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

  return entries != NULL && g_dir_read_name(entries) != NULL;
}

static gboolean
stage(SkbStaging *staging, const FileChange *change, GError **error)
{
  if (change->removes)
    return skb_staging_remove(staging, change->name, error);
  return change->bytes == NULL ||
         skb_staging_add(staging, change->name, change->bytes, change->model, error);
}

gboolean
file_changes_commit(FileChanges *self, GCancellable *cancellable, GError **error)
{
  if (self->is_recorded && self->all->len > 0 && !add_record(self, error))
    return FALSE;
  if (!touches_files(self))
    return TRUE;

  g_autoptr(SkbStaging) staging = skb_staging_new(self->folder, has_files(self->folder), error);
  if (staging == NULL)
    return FALSE;
  for (guint i = 0; i < self->all->len; i++)
    if (!stage(staging, &g_array_index(self->all, FileChange, i), error) ||
        g_cancellable_set_error_if_cancelled(cancellable, error))
      return FALSE;
  return skb_staging_commit(staging, error);
}
