#include "document/solving/verdict-finder.h"

#include "document/job.h"
#include "document/signals.h"

#include <stdatomic.h>

#define OPEN_SECONDS 5.0
#define FEWEST_SECONDS 2.0
#define OTHER_SECONDS 1.0
#define LONGER_FACTOR 6
#define PROGRESS_INTERVAL 250 /* ms */

typedef struct {
  LevelEntry *entry;
  guint revision;
  SkbLevel *level;
  Verdict verdict;
  double seconds;
  atomic_uint_least64_t n_positions;
} Search;

struct _VerdictFinder {
  GObject parent;
  Document *document;
  GPtrArray *watched;
  JobSlot open_job;
  JobSlot other_job;

  Search *open_search; /* valid while its job runs */
  gint64 open_since;
  guint progress_source;
  double patience; /* multiplies the time limits */
};

G_DEFINE_FINAL_TYPE(VerdictFinder, verdict_finder, G_TYPE_OBJECT)

static guint changed_signal;

static void
stop_open_job(VerdictFinder *self)
{
  job_cancel(&self->open_job);
  g_clear_handle_id(&self->progress_source, g_source_remove);
}

static void
verdict_finder_finalize(GObject *object)
{
  VerdictFinder *self = APP_VERDICT_FINDER(object);

  stop_open_job(self);
  job_cancel(&self->other_job);
  g_ptr_array_unref(self->watched);
  g_object_unref(self->document);
  G_OBJECT_CLASS(verdict_finder_parent_class)->finalize(object);
}

static void
verdict_finder_class_init(VerdictFinderClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = verdict_finder_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
verdict_finder_init(VerdictFinder *self)
{
  self->watched = g_ptr_array_new_with_free_func(g_object_unref);
  self->patience = 1;
}

static Search *
search_new(LevelEntry *entry, double seconds)
{
  Search *search = g_new0(Search, 1);

  search->entry = g_object_ref(entry);
  search->revision = level_entry_get_revision(entry);
  search->level = skb_level_copy(level_entry_get_level(entry));
  search->verdict = verdict_copy(level_entry_get_verdict(entry));
  search->seconds = seconds;
  return search;
}

static void
search_free(gpointer data)
{
  g_autofree Search *search = data;

  g_object_unref(search->entry);
  skb_level_unref(search->level);
  verdict_clear(&search->verdict);
}

static void
note_progress(guint64 n_positions, double seconds, gpointer data)
{
  Search *search = data;

  search->n_positions = n_positions;
}

static void
run_search(gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  g_autoptr(SkbSolver) solver = job_new_solver();

  skb_solver_set_time_limit(solver, search->seconds);
  skb_solver_set_progress_func(solver, note_progress, search, NULL);
  verdict_advance(&search->verdict, search->level, solver, cancellable);
}

static const Verdict *
get_open_verdict(VerdictFinder *self)
{
  return level_entry_get_verdict(document_get_entry(self->document));
}

static void
deliver(gpointer owner, gpointer data)
{
  const Search *search = data;

  if (search->revision == level_entry_get_revision(search->entry))
    level_entry_set_verdict(search->entry, &search->verdict);
  verdict_finder_resume(owner);
}

static gboolean
announce_progress(gpointer self)
{
  g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
search_open_level(VerdictFinder *self)
{
  VerdictStage stage = get_open_verdict(self)->next;

  g_clear_handle_id(&self->progress_source, g_source_remove);
  if (stage == VERDICT_STAGE_DONE && !get_open_verdict(self)->own_is_stale)
    return;

  gboolean known = verdict_is_in(get_open_verdict(self));
  self->open_search = search_new(document_get_entry(self->document),
                                 self->patience * (known ? FEWEST_SECONDS : OPEN_SECONDS));
  self->open_since = g_get_monotonic_time();
  self->progress_source = g_timeout_add(PROGRESS_INTERVAL, announce_progress, self);
  job_start(&self->open_job, self, run_search, deliver, self->open_search, search_free);
}

static void
search_another_level(VerdictFinder *self)
{
  if (job_is_running(&self->other_job) || !verdict_is_in(get_open_verdict(self)))
    return;
  for (guint i = 0; i < self->watched->len; i++) {
    LevelEntry *entry = g_ptr_array_index(self->watched, i);

    if (!verdict_is_in(level_entry_get_verdict(entry))) {
      job_start(&self->other_job, self, run_search, deliver, search_new(entry, OTHER_SECONDS),
                search_free);
      return;
    }
  }
}

void
verdict_finder_resume(VerdictFinder *self)
{
  if (!job_is_running(&self->open_job))
    search_open_level(self);
  search_another_level(self);
  g_signal_emit(self, changed_signal, 0);
}

static void
set_open_stage(VerdictFinder *self, VerdictStage stage)
{
  g_auto(Verdict) verdict = verdict_copy(get_open_verdict(self));

  verdict.next = stage;
  verdict.own_is_stale &= stage != VERDICT_STAGE_DONE;
  verdict.stop_cause = SKB_STOP_CAUSE_CANCELLED;
  level_entry_set_verdict(document_get_entry(self->document), &verdict);
}

static void
on_edited(VerdictFinder *self)
{
  if (job_is_running(&self->open_job) &&
      self->open_search->entry == document_get_entry(self->document) &&
      self->open_search->revision == level_entry_get_revision(self->open_search->entry))
    return;
  stop_open_job(self);
  if (get_open_verdict(self)->next == VERDICT_STAGE_REPLAY)
    self->patience = 1;
  g_signal_emit(self, changed_signal, 0);
}

static void
on_board_changed(VerdictFinder *self)
{
  job_cancel(&self->other_job);
  self->patience = 1;
  /* In the list it had less time than an open level gets. */
  if (get_open_verdict(self)->answer == SKB_VERDICT_UNKNOWN &&
      verdict_finder_can_search_longer(self))
    set_open_stage(self, VERDICT_STAGE_SEARCH);
  on_edited(self);
}

VerdictFinder *
verdict_finder_new(Document *document)
{
  VerdictFinder *self = g_object_new(TYPE_VERDICT_FINDER, NULL);

  self->document = g_object_ref(document);
  signal_follow(document, "cells-changed", on_edited, self);
  signal_follow(document, "changed", on_edited, self);
  signal_follow(document, "board-changed", on_board_changed, self);
  return self;
}

void
verdict_finder_watch(VerdictFinder *self, LevelEntry *entry)
{
  g_ptr_array_add(self->watched, g_object_ref(entry));
  search_another_level(self);
}

void
verdict_finder_unwatch(VerdictFinder *self, LevelEntry *entry)
{
  g_ptr_array_remove(self->watched, entry);
}

gboolean
verdict_finder_can_search_longer(VerdictFinder *self)
{
  const Verdict *verdict = get_open_verdict(self);

  return verdict->next == VERDICT_STAGE_DONE && (verdict->stop_cause == SKB_STOP_CAUSE_TIME ||
                                                 verdict->stop_cause == SKB_STOP_CAUSE_CANCELLED);
}

void
verdict_finder_search_longer(VerdictFinder *self)
{
  if (!verdict_finder_can_search_longer(self))
    return;
  self->patience *= LONGER_FACTOR;
  set_open_stage(self, get_open_verdict(self)->answer == SKB_VERDICT_SOLVED ? VERDICT_STAGE_FEWEST
                                                                            : VERDICT_STAGE_SEARCH);
  verdict_finder_resume(self);
}

void
verdict_finder_stop(VerdictFinder *self)
{
  if (!job_is_running(&self->open_job))
    return;
  stop_open_job(self);
  set_open_stage(self, VERDICT_STAGE_DONE);
  verdict_finder_resume(self);
}

gboolean
verdict_finder_get_progress(VerdictFinder *self, double *seconds, guint64 *n_positions)
{
  if (!job_is_running(&self->open_job))
    return FALSE;
  *seconds = (double)(g_get_monotonic_time() - self->open_since) / G_USEC_PER_SEC;
  *n_positions = self->open_search->n_positions;
  return *seconds * 1000 >= PROGRESS_INTERVAL;
}
