#include "document/reports/report-analysis.h"

#include "document/job.h"
#include "document/signals.h"

#define EDIT_DELAY 250 /* ms */

/* The data of a job. */
typedef struct {
  SkbPack *pack;
  GPtrArray *entries; /* one for each level */
  GPtrArray *reports;
  Findings *findings;
} Replays;

struct _ReportAnalysis {
  GObject parent;
  Document *document;
  ReportStore *store;
  guint state; /* the document's, that the latest work is about */
  guint start_source;
  JobSlot job;
  Findings *findings; /* or NULL */
  GHashTable *levels; /* LevelEntry → LevelFindings */
};

G_DEFINE_FINAL_TYPE(ReportAnalysis, report_analysis, G_TYPE_OBJECT)

static guint changed_signal;

static void
stop(ReportAnalysis *self)
{
  job_cancel(&self->job);
  g_clear_handle_id(&self->start_source, g_source_remove);
}

static void
forget_findings(ReportAnalysis *self)
{
  g_hash_table_remove_all(self->levels);
  g_clear_pointer(&self->findings, findings_free);
}

static void
report_analysis_finalize(GObject *object)
{
  ReportAnalysis *self = APP_REPORT_ANALYSIS(object);

  stop(self);
  forget_findings(self);
  g_hash_table_unref(self->levels);
  g_object_unref(self->store);
  g_object_unref(self->document);
  G_OBJECT_CLASS(report_analysis_parent_class)->finalize(object);
}

static void
report_analysis_class_init(ReportAnalysisClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = report_analysis_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
report_analysis_init(ReportAnalysis *self)
{
  self->levels = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
}

static void
replays_free(gpointer data)
{
  g_autofree Replays *replays = data;

  skb_pack_unref(replays->pack);
  g_ptr_array_unref(replays->entries);
  g_ptr_array_unref(replays->reports);
  g_clear_pointer(&replays->findings, findings_free);
}

static void
run_replays(gpointer data, GCancellable *cancellable)
{
  Replays *replays = data;

  replays->findings = findings_new(replays->pack, replays->reports, cancellable);
}

static void
adopt_replays(gpointer owner, gpointer data)
{
  ReportAnalysis *self = owner;
  Replays *replays = data;

  forget_findings(self);
  self->findings = g_steal_pointer(&replays->findings);
  for (guint i = 0; i < self->findings->levels->len; i++) {
    LevelFindings *level = self->findings->levels->pdata[i];

    g_hash_table_insert(self->levels, g_object_ref(replays->entries->pdata[level->index]), level);
  }
  g_signal_emit(self, changed_signal, 0);
}

static gboolean
start(gpointer data)
{
  ReportAnalysis *self = data;
  g_autoptr(SkbPack) pack = document_dup_pack(self->document);
  Replays *replays = g_new(Replays, 1);

  *replays = (Replays){skb_pack_copy(pack), g_ptr_array_new_with_free_func(g_object_unref),
                       g_ptr_array_ref(report_store_get_reports(self->store))};
  for (guint i = 0; i < document_get_n_levels(self->document); i++)
    g_ptr_array_add(replays->entries,
                    g_object_ref(level_list_get(document_get_levels(self->document), i)));
  self->start_source = 0;
  job_start(&self->job, self, run_replays, adopt_replays, replays, replays_free);
  return G_SOURCE_REMOVE;
}

static void
restart(ReportAnalysis *self, guint delay)
{
  stop(self);
  self->state = document_get_state(self->document);
  if (report_store_get_reports(self->store)->len > 0) {
    self->start_source = g_timeout_add(delay, start, self);
  } else if (self->findings != NULL) {
    forget_findings(self);
    g_signal_emit(self, changed_signal, 0);
  }
}

static void
on_reports_changed(ReportAnalysis *self)
{
  restart(self, 0);
}

static void
on_document_changed(ReportAnalysis *self)
{
  if (self->state != document_get_state(self->document))
    restart(self, EDIT_DELAY);
}

ReportAnalysis *
report_analysis_new(Document *document, ReportStore *store)
{
  ReportAnalysis *self = g_object_new(TYPE_REPORT_ANALYSIS, NULL);

  self->document = g_object_ref(document);
  self->store = g_object_ref(store);
  signal_follow(store, "changed", on_reports_changed, self);
  signal_follow(document, "changed", on_document_changed, self);
  on_reports_changed(self);
  return self;
}

ReportStore *
report_analysis_get_store(ReportAnalysis *self)
{
  return self->store;
}

const LevelFindings *
report_analysis_get_level(ReportAnalysis *self, LevelEntry *entry)
{
  return g_hash_table_lookup(self->levels, entry);
}

guint
report_analysis_get_n_strays(ReportAnalysis *self)
{
  return self->findings != NULL ? self->findings->n_strays : 0;
}
