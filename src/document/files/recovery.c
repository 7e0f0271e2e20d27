#include "document/files/recovery.h"

#include "document/job.h"
#include "document/signals.h"

#include <errno.h>
#include <glib/gi18n.h>

#define WRITE_DELAY 800 /* ms */

struct _Recovery {
  GObject parent;
  Document *document;
  Storage *storage;
  RecoveryCopy *copy; /* NULL while there is no unsaved work */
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

static void
recovery_finalize(GObject *object)
{
  Recovery *self = APP_RECOVERY(object);

  job_cancel(&self->job);
  g_clear_handle_id(&self->write_source, g_source_remove);
  g_clear_pointer(&self->copy, recovery_copy_free);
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
  recovery_copy_write_pack(writing->path, writing->pack, &writing->error);
}

static void
finish_writing(gpointer owner, gpointer data)
{
  const Writing *writing = data;

  if (writing->error != NULL)
    fail(owner, writing->error->message);
}

static gboolean
write_copy(gpointer data)
{
  Recovery *self = data;

  if (job_is_running(&self->job))
    return G_SOURCE_CONTINUE;
  self->write_source = 0;

  if (self->copy == NULL)
    self->copy = recovery_copy_new();
  if (self->copy == NULL || !recovery_copy_write_origin(self->copy, self->storage)) {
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

  recovery_copy_delete(self->copy);
  g_clear_pointer(&self->copy, recovery_copy_free);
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
  if (storage_has_unsaved_work(self->storage))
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
  signal_follow(storage, "changed", on_changed, self);
  return self;
}

gboolean
recovery_restore(Recovery *self, RecoveryCopy *copy, GError **error)
{
  recovery_copy_read(copy, NULL);
  if (copy->error != NULL) {
    g_propagate_error(error, g_steal_pointer(&copy->error));
    return FALSE;
  }

  g_autoptr(SkbPack) pack = g_steal_pointer(&copy->pack);
  g_autoptr(Opening) opening = g_steal_pointer(&copy->opening);
  g_autofree char *stamp = recovery_copy_read_origin(copy, "Stamp");

  recovery_discard(self);
  storage_open_recovered(self->storage, pack, opening, stamp);

  self->copy = g_memdup2(copy, sizeof *copy);
  *copy = (RecoveryCopy){.lock = -1};
  return TRUE;
}
