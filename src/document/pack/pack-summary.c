#include "document/pack/pack-summary.h"

#include "common/chapter.h"
#include "common/level-status.h"
#include "document/job.h"
#include "document/signals.h"

#define RECOUNT_DELAY 300 /* ms */

typedef struct {
  SkbPack *pack;
  GArray *originals;
} DuplicateSearch;

struct _PackSummary {
  GObject parent;
  Document *document;
  HealthFinder *health_finder;
  ReportAnalysis *reports; /* or NULL */
  gboolean active;
  guint state; /* of the document, as last read */
  guint source;

  PackStats stats;
  GStrv chapters;
  GArray *originals; /* of guint; NULL until found */
  JobSlot duplicates_job;
};

G_DEFINE_FINAL_TYPE(PackSummary, pack_summary, G_TYPE_OBJECT)

static guint changed_signal;

static void
pack_summary_finalize(GObject *object)
{
  PackSummary *self = APP_PACK_SUMMARY(object);

  pack_summary_set_active(self, FALSE);
  job_cancel(&self->duplicates_job);
  g_clear_pointer(&self->originals, g_array_unref);
  g_strfreev(self->chapters);
  g_array_unref(self->stats.curve);
  g_clear_object(&self->reports);
  g_object_unref(self->health_finder);
  g_object_unref(self->document);
  G_OBJECT_CLASS(pack_summary_parent_class)->finalize(object);
}

static void
pack_summary_class_init(PackSummaryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = pack_summary_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
pack_summary_init(PackSummary *self)
{
  self->stats.curve = g_array_new(FALSE, FALSE, sizeof(double));
  self->chapters = g_new0(char *, 1);
}

static void
count_needs(PackStats *stats, guint index, const Health *health)
{
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
    SkbAnswer answer = health_get_need(health, mechanic);

    if (stats->first_needed[mechanic] != G_MAXUINT)
      continue;
    if (answer == SKB_ANSWER_YES)
      stats->first_needed[mechanic] = index;
    else if (answer == SKB_ANSWER_UNKNOWN && health->verdict.answer != SKB_VERDICT_UNSOLVABLE)
      stats->first_proved[mechanic] = FALSE;
  }
}

static void
count_level(PackSummary *self, guint index)
{
  LevelEntry *entry = level_list_get(document_get_levels(self->document), index);
  const Health *health = level_entry_get_health(entry);
  gboolean is_cut = level_get_status(level_entry_get_level(entry)) == STATUS_CUT;
  double difficulty = is_cut ? -1 : health_get_difficulty(health);
  PackStats *stats = &self->stats;

  stats->n_graded[health_get_grade(health)]++;
  stats->n_measured += health_reaches(health, DEPTH_DIFFICULTY);
  stats->n_duplicates += pack_summary_get_original(self, index) != index;
  stats->hardest = MAX(stats->hardest, difficulty);
  g_array_append_val(stats->curve, difficulty);
  if (!is_cut)
    count_needs(stats, index, health);
}

static void
recount(PackSummary *self)
{
  g_clear_handle_id(&self->source, g_source_remove);
  self->stats = (PackStats){.curve = g_array_set_size(self->stats.curve, 0)};
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++) {
    self->stats.first_needed[mechanic] = G_MAXUINT;
    self->stats.first_proved[mechanic] = TRUE;
  }
  for (guint i = 0; i < document_get_n_levels(self->document); i++)
    count_level(self, i);
  g_signal_emit(self, changed_signal, 0);
}

static void
on_delay_over(gpointer data)
{
  PackSummary *self = data;

  self->source = 0;
  recount(self);
}

void
pack_summary_recount_soon(PackSummary *self)
{
  if (self->active && self->source == 0)
    self->source = g_timeout_add_once(RECOUNT_DELAY, on_delay_over, self);
}

void
pack_summary_put_off_recount(PackSummary *self)
{
  if (self->source == 0)
    return;
  g_clear_handle_id(&self->source, g_source_remove);
  pack_summary_recount_soon(self);
}

static void
duplicate_search_free(gpointer data)
{
  g_autofree DuplicateSearch *search = data;

  skb_pack_unref(search->pack);
  g_clear_pointer(&search->originals, g_array_unref);
}

static void
run_duplicate_search(gpointer data, GCancellable *cancellable)
{
  DuplicateSearch *search = data;

  search->originals = skb_pack_find_duplicates(search->pack, cancellable);
}

static void
take_duplicates(gpointer owner, gpointer data)
{
  PackSummary *self = owner;
  DuplicateSearch *search = data;

  self->originals = g_steal_pointer(&search->originals);
  recount(self);
}

static GStrv
list_chapters(const SkbPack *pack)
{
  g_autoptr(GStrvBuilder) chapters = g_strv_builder_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < skb_pack_get_n_levels(pack); i++) {
    const char *chapter = level_get_chapter(skb_pack_get_level(pack, i));

    if (*chapter != '\0' && g_hash_table_add(seen, (gpointer)chapter))
      g_strv_builder_add(chapters, chapter);
  }
  return g_strv_builder_end(chapters);
}

static void
read_pack(PackSummary *self)
{
  g_autoptr(SkbPack) pack = document_dup_pack(self->document);
  DuplicateSearch *search = g_new0(DuplicateSearch, 1);

  self->state = document_get_state(self->document);
  g_strfreev(self->chapters);
  self->chapters = list_chapters(pack);
  g_clear_pointer(&self->originals, g_array_unref);
  search->pack = skb_pack_copy(pack);
  job_start(&self->duplicates_job, self, run_duplicate_search, take_duplicates, search,
            duplicate_search_free);
}

static void
follow_document(PackSummary *self)
{
  if (!self->active)
    return;
  if (self->state != document_get_state(self->document))
    read_pack(self);
  recount(self);
}

PackSummary *
pack_summary_new(Workspace *workspace)
{
  PackSummary *self = g_object_new(TYPE_PACK_SUMMARY, NULL);

  self->document = g_object_ref(workspace_get_document(workspace));
  self->health_finder = g_object_ref(workspace_get_health_finder(workspace));
  signal_follow(self->document, "changed", follow_document, self);
  signal_follow(self->health_finder, "level-checked", pack_summary_recount_soon, self);
  return self;
}

void
pack_summary_set_active(PackSummary *self, gboolean active)
{
  if (active == self->active)
    return;
  self->active = active;
  if (active) {
    health_finder_add_demand(self->health_finder, DEMAND_PACK_DIFFICULTY);
    follow_document(self);
  } else {
    health_finder_remove_demand(self->health_finder, DEMAND_PACK_DIFFICULTY);
    g_clear_handle_id(&self->source, g_source_remove);
  }
}

void
pack_summary_follow_reports(PackSummary *self, ReportAnalysis *analysis)
{
  self->reports = g_object_ref(analysis);
  signal_follow(analysis, "changed", follow_document, self);
}

gboolean
pack_summary_has_reports(PackSummary *self)
{
  return self->reports != NULL &&
         report_store_get_reports(report_analysis_get_store(self->reports))->len > 0;
}

const LevelFindings *
pack_summary_get_findings(PackSummary *self, LevelEntry *entry)
{
  return self->reports != NULL ? report_analysis_get_level(self->reports, entry) : NULL;
}

const PackStats *
pack_summary_get_stats(PackSummary *self)
{
  return &self->stats;
}

const char *const *
pack_summary_get_chapters(PackSummary *self)
{
  return (const char *const *)self->chapters;
}

guint
pack_summary_get_original(PackSummary *self, guint index)
{
  if (self->originals == NULL || index >= self->originals->len)
    return index;
  return g_array_index(self->originals, guint, index);
}
