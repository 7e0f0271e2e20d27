#include "document/reports/report-store.h"

#include "document/job.h"
#include "document/reports/report-update.h"
#include "document/signals.h"
#include "reports/report-set.h"

#include <glib/gi18n.h>

struct _ReportStore {
  GObject parent;
  Document *document;
  Storage *storage;
  char *file; /* NULL for an untitled pack */
  GPtrArray *reports;
  ReportUpdate *next; /* or NULL */
  guint start_source;
  JobSlot job;
};

G_DEFINE_FINAL_TYPE(ReportStore, report_store, G_TYPE_OBJECT)

static guint changed_signal;
static guint added_signal;
static guint failed_signal;

static void
drop_updates(ReportStore *self)
{
  job_cancel(&self->job);
  g_clear_handle_id(&self->start_source, g_source_remove);
  g_clear_pointer(&self->next, report_update_free);
}

static void
report_store_finalize(GObject *object)
{
  ReportStore *self = APP_REPORT_STORE(object);

  drop_updates(self);
  g_ptr_array_unref(self->reports);
  g_free(self->file);
  g_object_unref(self->storage);
  g_object_unref(self->document);
  G_OBJECT_CLASS(report_store_parent_class)->finalize(object);
}

static void
report_store_class_init(ReportStoreClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = report_store_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  added_signal = signal_declare(klass, "added", G_TYPE_STRING);
  failed_signal = signal_declare(klass, "failed", G_TYPE_STRING);
}

static void
report_store_init(ReportStore *self)
{
  self->reports = g_ptr_array_new();
}

/* Takes over @reports. */
static void
set_reports(ReportStore *self, GPtrArray *reports)
{
  g_ptr_array_unref(self->reports);
  self->reports = reports;
  g_signal_emit(self, changed_signal, 0);
}

static void
prepare(ReportStore *self, ReportUpdate *update)
{
  update->file = g_strdup(self->file);
  update->reports = g_ptr_array_ref(self->reports);
  if (update->paths->len + update->texts->len > 0) {
    g_autoptr(SkbPack) pack = document_dup_pack(self->document);

    update->pack = skb_pack_copy(pack);
  }
}

static void
adopt(ReportStore *self, const ReportUpdate *update)
{
  g_autofree char *outcome = report_update_describe(update);
  gboolean is_unsaved = self->file == NULL && update->n_added + update->n_merged > 0;

  set_reports(self, g_ptr_array_ref(update->reports));
  /* Closing the window must then ask. */
  if (is_unsaved)
    document_set_modified(self->document, TRUE);
  if (outcome != NULL) {
    g_autofree char *words =
        g_strjoin(" ", outcome, is_unsaved ? _("Save the pack to keep its reports.") : NULL, NULL);

    g_signal_emit(self, added_signal, 0, words);
  }
  if (update->failures->len > 0)
    g_signal_emit(self, failed_signal, 0, update->failures->str);
}

static gboolean start_next(gpointer data);

/* It starts when the main loop is idle, so that files that come together make one update. */
static ReportUpdate *
get_next(ReportStore *self)
{
  if (self->next == NULL)
    self->next = report_update_new();
  if (self->start_source == 0 && !job_is_running(&self->job))
    self->start_source = g_idle_add(start_next, self);
  return self->next;
}

static void
finish_update(gpointer owner, gpointer data)
{
  ReportStore *self = owner;

  if (self->next != NULL)
    get_next(self);
  adopt(self, data);
}

static gboolean
start_next(gpointer data)
{
  ReportStore *self = data;

  self->start_source = 0;
  prepare(self, self->next);
  job_start(&self->job, self, report_update_run, finish_update, g_steal_pointer(&self->next),
            report_update_free);
  return G_SOURCE_REMOVE;
}

/* Returns whether the reports belong in another file now. */
static gboolean
follow_file(ReportStore *self)
{
  const char *path = storage_get_path(self->storage);
  g_autofree char *before = self->file;

  self->file = path != NULL ? report_set_dup_path(path) : NULL;
  return g_strcmp0(before, self->file) != 0;
}

static void
on_opened(ReportStore *self)
{
  if (follow_file(self) || self->file == NULL) {
    drop_updates(self);
    set_reports(self, g_ptr_array_new());
  }
  if (self->file != NULL)
    get_next(self);
}

static void
on_saved(ReportStore *self)
{
  if (!follow_file(self))
    return;

  /* Not in a job, since the program may end right after a save. */
  g_autoptr(ReportUpdate) update = report_update_new();
  prepare(self, update);
  report_update_run(update, NULL);
  adopt(self, update);
  /* What a running update brings must reach the new file too. */
  if (job_is_running(&self->job))
    get_next(self);
}

ReportStore *
report_store_new(Document *document, Storage *storage)
{
  ReportStore *self = g_object_new(TYPE_REPORT_STORE, NULL);

  self->document = g_object_ref(document);
  self->storage = g_object_ref(storage);
  signal_follow(storage, "opened", on_opened, self);
  signal_follow(storage, "saved", on_saved, self);
  on_opened(self);
  return self;
}

GPtrArray *
report_store_get_reports(ReportStore *self)
{
  return self->reports;
}

void
report_store_add_path(ReportStore *self, const char *path)
{
  g_ptr_array_add(get_next(self)->paths, g_strdup(path));
}

void
report_store_add_text(ReportStore *self, const char *text)
{
  g_ptr_array_add(get_next(self)->texts, g_strdup(text));
}

void
report_store_remove(ReportStore *self, const char *tester)
{
  g_ptr_array_add(get_next(self)->removed, g_strdup(tester));
}
