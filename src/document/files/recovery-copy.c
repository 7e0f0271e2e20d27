#include "document/files/recovery-copy.h"

#include "document/files/pack-parts.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define ORIGIN_SUFFIX ".origin"
#define ORIGIN_GROUP "Origin"

static char *
dup_folder(void)
{
  return g_build_filename(g_get_user_state_dir(), "sokenban", "recovery", NULL);
}

/* Returns NULL, with errno set, if the copy is locked or cannot be made. */
static RecoveryCopy *
claim(const char *id, int flags)
{
  g_autofree char *folder = dup_folder();
  g_autofree char *stem = g_build_filename(folder, id, NULL);
  g_autofree char *origin_path = g_strconcat(stem, ORIGIN_SUFFIX, NULL);
  int lock = g_open(origin_path, O_RDWR | O_CLOEXEC | flags, 0600);

  if (lock < 0)
    return NULL;
  if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(lock);
    return NULL;
  }

  RecoveryCopy *self = g_new(RecoveryCopy, 1);
  *self =
      (RecoveryCopy){g_strconcat(stem, ".xml", NULL), g_steal_pointer(&origin_path), lock, NULL};
  return self;
}

RecoveryCopy *
recovery_copy_new(void)
{
  g_autofree char *folder = dup_folder();
  g_autofree char *id = g_uuid_string_random();

  return g_mkdir_with_parents(folder, 0700) == 0 ? claim(id, O_CREAT) : NULL;
}

void
recovery_copy_free(RecoveryCopy *self)
{
  if (self->lock >= 0)
    close(self->lock);
  g_free(self->pack_path);
  g_free(self->origin_path);
  g_free(self->name);
  g_clear_pointer(&self->pack, skb_pack_unref);
  g_clear_error(&self->error);
  g_clear_pointer(&self->opening, opening_free);
  g_free(self);
}

/* The origin goes first, so that a write under way either sees that or is deleted after it. */
void
recovery_copy_delete(RecoveryCopy *self)
{
  g_unlink(self->origin_path);
  g_unlink(self->pack_path);
}

char *
recovery_copy_read_origin(const RecoveryCopy *self, const char *key)
{
  g_autoptr(GKeyFile) origin = g_key_file_new();

  g_key_file_load_from_file(origin, self->origin_path, G_KEY_FILE_NONE, NULL);
  return g_key_file_get_string(origin, ORIGIN_GROUP, key, NULL);
}

char *
recovery_copy_read_path(const RecoveryCopy *self)
{
  g_autofree char *uri = recovery_copy_read_origin(self, "File");

  return uri != NULL ? g_filename_from_uri(uri, NULL, NULL) : NULL;
}

gboolean
recovery_copy_is_large(const RecoveryCopy *self)
{
  g_autofree char *path = recovery_copy_read_path(self);

  return opening_is_large(self->pack_path) || (path != NULL && opening_is_large(path));
}

void
recovery_copy_read(RecoveryCopy *self, GCancellable *cancellable)
{
  if (self->pack != NULL || self->error != NULL)
    return;

  g_autofree char *path = recovery_copy_read_path(self);
  g_autofree char *encoding = recovery_copy_read_origin(self, "Encoding");

  self->pack = pack_parts_load(self->pack_path, &self->error);
  if (self->pack == NULL || path == NULL)
    return;
  self->opening = opening_new(path, encoding);
  opening_run(self->opening, cancellable);
}

const char *
recovery_copy_get_name(const RecoveryCopy *self)
{
  return self->name != NULL ? self->name : _("Untitled");
}

/* An editor that ends in the middle of a write leaves a file that belongs to no origin. */
static void
delete_if_stray(const char *folder, const char *id, const char *name)
{
  g_autofree char *origin_path = g_strconcat(folder, G_DIR_SEPARATOR_S, id, ORIGIN_SUFFIX, NULL);
  g_autofree char *path = g_build_filename(folder, name, NULL);

  if (g_uuid_string_is_valid(id) && !g_file_test(origin_path, G_FILE_TEST_EXISTS))
    g_unlink(path);
}

GPtrArray *
recovery_copy_find_abandoned(void)
{
  GPtrArray *copies = g_ptr_array_new_with_free_func((GDestroyNotify)recovery_copy_free);
  g_autofree char *folder = dup_folder();
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

  for (const char *name; files != NULL && (name = g_dir_read_name(files)) != NULL;) {
    g_autofree char *id = g_strndup(name, strcspn(name, "."));
    RecoveryCopy *copy = g_str_has_suffix(name, ORIGIN_SUFFIX) ? claim(id, 0) : NULL;

    if (copy != NULL && g_file_test(copy->pack_path, G_FILE_TEST_EXISTS)) {
      copy->name = recovery_copy_read_origin(copy, "Name");
      g_ptr_array_add(copies, copy);
    } else if (copy != NULL) {
      recovery_copy_delete(copy);
      recovery_copy_free(copy);
    } else {
      delete_if_stray(folder, id, name);
    }
  }
  return copies;
}

/* In place, since replacing the file would drop its lock. */
gboolean
recovery_copy_write_origin(RecoveryCopy *self, Storage *storage)
{
  g_autoptr(GKeyFile) origin = g_key_file_new();
  g_autofree char *name = storage_dup_name(storage);
  const char *path = storage_get_path(storage);
  gsize length = 0;

  g_key_file_set_string(origin, ORIGIN_GROUP, "Name", name);
  if (path != NULL) {
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);

    g_key_file_set_string(origin, ORIGIN_GROUP, "File", uri);
  }
  if (storage_get_stamp(storage) != NULL)
    g_key_file_set_string(origin, ORIGIN_GROUP, "Stamp", storage_get_stamp(storage));
  if (storage_get_encoding(storage) != NULL)
    g_key_file_set_string(origin, ORIGIN_GROUP, "Encoding", storage_get_encoding(storage));

  g_autofree char *text = g_key_file_to_data(origin, &length, NULL);
  return pwrite(self->lock, text, length, 0) == (gssize)length &&
         ftruncate(self->lock, (off_t)length) == 0;
}

void
recovery_copy_write_pack(const char *pack_path, const SkbPack *pack, GError **error)
{
  g_autofree char *stem = g_strndup(pack_path, strlen(pack_path) - strlen(".xml"));
  g_autofree char *origin_path = g_strconcat(stem, ORIGIN_SUFFIX, NULL);

  pack_parts_save(pack, pack_path, error);
  /* The work was saved or given up meanwhile. */
  if (!g_file_test(origin_path, G_FILE_TEST_EXISTS))
    g_unlink(pack_path);
}
