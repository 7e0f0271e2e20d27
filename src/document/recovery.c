#include "document/recovery.h"

#include "document/job.h"
#include "document/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define WRITE_DELAY 800 /* ms */
#define ORIGIN_SUFFIX ".origin"
#define ORIGIN_GROUP "Origin"

struct _Leftover {
  char *pack_path;
  char *origin_path;
  int lock;
  char *name;
};

struct _Recovery {
  GObject parent;
  Document *document;
  Storage *storage;
  Leftover *copy; /* NULL while there is no unsaved work */
  guint write_source;
  JobSlot job;
  gboolean has_failed;
};

typedef struct {
  SkbPack *pack;
  char *path;
  GError *error;
} Writing;

G_DEFINE_FINAL_TYPE(Recovery, recovery, G_TYPE_OBJECT)

static guint failed_signal;

static char *
dup_folder(void)
{
  return g_build_filename(g_get_user_state_dir(), "sokenban", "recovery", NULL);
}

/* Returns NULL, with errno set, if the copy is locked or cannot be made. */
static Leftover *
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

  Leftover *self = g_new(Leftover, 1);
  *self = (Leftover){g_strconcat(stem, ".xml", NULL), g_steal_pointer(&origin_path), lock, NULL};
  return self;
}

void
leftover_free(Leftover *self)
{
  if (self->lock >= 0)
    close(self->lock);
  g_free(self->pack_path);
  g_free(self->origin_path);
  g_free(self->name);
  g_free(self);
}

void
leftover_delete(Leftover *self)
{
  g_unlink(self->pack_path);
  g_unlink(self->origin_path);
}

static char *
read_origin(const Leftover *self, const char *key)
{
  g_autoptr(GKeyFile) origin = g_key_file_new();

  g_key_file_load_from_file(origin, self->origin_path, G_KEY_FILE_NONE, NULL);
  return g_key_file_get_string(origin, ORIGIN_GROUP, key, NULL);
}

const char *
leftover_get_name(const Leftover *self)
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
leftovers_find(void)
{
  GPtrArray *leftovers = g_ptr_array_new_with_free_func((GDestroyNotify)leftover_free);
  g_autofree char *folder = dup_folder();
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

  for (const char *name; files != NULL && (name = g_dir_read_name(files)) != NULL;) {
    g_autofree char *id = g_strndup(name, strcspn(name, "."));
    Leftover *leftover = g_str_has_suffix(name, ORIGIN_SUFFIX) ? claim(id, 0) : NULL;

    if (leftover != NULL && g_file_test(leftover->pack_path, G_FILE_TEST_EXISTS)) {
      leftover->name = read_origin(leftover, "Name");
      g_ptr_array_add(leftovers, leftover);
    } else if (leftover != NULL) {
      leftover_delete(leftover);
      leftover_free(leftover);
    } else {
      delete_if_stray(folder, id, name);
    }
  }
  return leftovers;
}

static void
recovery_finalize(GObject *object)
{
  Recovery *self = APP_RECOVERY(object);

  job_cancel(&self->job);
  g_clear_handle_id(&self->write_source, g_source_remove);
  g_clear_pointer(&self->copy, leftover_free);
  g_object_unref(self->document);
  g_object_unref(self->storage);
  G_OBJECT_CLASS(recovery_parent_class)->finalize(object);
}

static void
recovery_class_init(RecoveryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = recovery_finalize;
  failed_signal = signal_declare(klass, "failed", G_TYPE_STRING);
}

static void
recovery_init(Recovery *self)
{
}

static void
fail(Recovery *self, const char *reason)
{
  g_autofree char *message = g_strdup_printf(_("No recovery copy can be kept: %s"), reason);

  if (!self->has_failed)
    g_signal_emit(self, failed_signal, 0, message);
  self->has_failed = TRUE;
}

static void
writing_free(gpointer data)
{
  g_autofree Writing *writing = data;

  skb_pack_unref(writing->pack);
  g_free(writing->path);
  g_clear_error(&writing->error);
}

static void
write_pack(gpointer data, GCancellable *cancellable)
{
  Writing *writing = data;
  g_autofree char *stem = g_strndup(writing->path, strlen(writing->path) - strlen(".xml"));
  g_autofree char *origin_path = g_strconcat(stem, ORIGIN_SUFFIX, NULL);

  skb_pack_save(writing->pack, writing->path, &writing->error);
  /* The work was saved or given up meanwhile. */
  if (!g_file_test(origin_path, G_FILE_TEST_EXISTS))
    g_unlink(writing->path);
}

static void
finish_writing(gpointer owner, gpointer data)
{
  const Writing *writing = data;

  if (writing->error != NULL)
    fail(owner, writing->error->message);
}

/* In place, since replacing the file would drop its lock. */
static gboolean
write_origin(Recovery *self)
{
  g_autoptr(GKeyFile) origin = g_key_file_new();
  g_autofree char *name = storage_dup_name(self->storage);
  const char *path = storage_get_path(self->storage);
  gsize length = 0;

  g_key_file_set_string(origin, ORIGIN_GROUP, "Name", name);
  if (path != NULL) {
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);

    g_key_file_set_string(origin, ORIGIN_GROUP, "File", uri);
  }
  if (storage_get_stamp(self->storage) != NULL)
    g_key_file_set_string(origin, ORIGIN_GROUP, "Stamp", storage_get_stamp(self->storage));

  g_autofree char *text = g_key_file_to_data(origin, &length, NULL);
  return pwrite(self->copy->lock, text, length, 0) == (gssize)length &&
         ftruncate(self->copy->lock, (off_t)length) == 0;
}

static gboolean
write_copy(gpointer data)
{
  Recovery *self = data;

  if (job_is_running(&self->job))
    return G_SOURCE_CONTINUE;
  self->write_source = 0;

  if (self->copy == NULL) {
    g_autofree char *folder = dup_folder();
    g_autofree char *id = g_uuid_string_random();

    self->copy = g_mkdir_with_parents(folder, 0700) == 0 ? claim(id, O_CREAT) : NULL;
  }
  if (self->copy == NULL || !write_origin(self)) {
    fail(self, g_strerror(errno));
    return G_SOURCE_REMOVE;
  }

  g_autoptr(SkbPack) pack = document_dup_pack(self->document);
  Writing *writing = g_new(Writing, 1);
  *writing = (Writing){skb_pack_copy(pack), g_strdup(self->copy->pack_path), NULL};
  job_start(&self->job, self, write_pack, finish_writing, writing, writing_free);
  return G_SOURCE_REMOVE;
}

void
recovery_discard(Recovery *self)
{
  job_cancel(&self->job);
  g_clear_handle_id(&self->write_source, g_source_remove);
  if (self->copy == NULL)
    return;
  /* The origin goes first, so that a write under way either sees that or is deleted after it. */
  g_unlink(self->copy->origin_path);
  leftover_delete(self->copy);
  g_clear_pointer(&self->copy, leftover_free);
}

/* The timer is not put off by further edits, so that a long run of them is copied too. */
static void
write_soon(Recovery *self)
{
  if (self->write_source == 0)
    self->write_source = g_timeout_add(WRITE_DELAY, write_copy, self);
}

static void
on_changed(Recovery *self)
{
  if (document_is_modified(self->document))
    write_soon(self);
  else
    recovery_discard(self);
}

Recovery *
recovery_new(Document *document, Storage *storage)
{
  Recovery *self = g_object_new(TYPE_RECOVERY, NULL);

  self->document = g_object_ref(document);
  self->storage = g_object_ref(storage);
  signal_follow(document, "cells-changed", write_soon, self);
  signal_follow(document, "changed", on_changed, self);
  return self;
}

gboolean
recovery_restore(Recovery *self, Leftover *leftover, GError **error)
{
  g_autoptr(SkbPack) pack = skb_pack_load(leftover->pack_path, error);

  if (pack == NULL)
    return FALSE;

  g_autofree char *uri = read_origin(leftover, "File");
  g_autofree char *path = uri != NULL ? g_filename_from_uri(uri, NULL, NULL) : NULL;
  g_autofree char *stamp = read_origin(leftover, "Stamp");
  storage_open_recovered(self->storage, pack, path, stamp);

  self->copy = g_memdup2(leftover, sizeof *leftover);
  *leftover = (Leftover){.lock = -1};
  return TRUE;
}
