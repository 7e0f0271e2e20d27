#include "document/judge.h"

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
} Hearing;

struct _Judge {
  GObject parent;
  Document *document;
  GPtrArray *watched;
  JobSlot open_job;
  JobSlot other_job;

  Hearing *open_hearing; /* valid while its job runs */
  gint64 open_since;
  guint progress_source;
  double patience; /* multiplies the time limits */
};

G_DEFINE_FINAL_TYPE(Judge, judge, G_TYPE_OBJECT)

static guint changed_signal;

static void
stop_open_job(Judge *self)
{
  job_cancel(&self->open_job);
  g_clear_handle_id(&self->progress_source, g_source_remove);
}

static void
judge_finalize(GObject *object)
{
  Judge *self = APP_JUDGE(object);

  stop_open_job(self);
  job_cancel(&self->other_job);
  g_ptr_array_unref(self->watched);
  g_object_unref(self->document);
  G_OBJECT_CLASS(judge_parent_class)->finalize(object);
}

static void
judge_class_init(JudgeClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = judge_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
judge_init(Judge *self)
{
  self->watched = g_ptr_array_new_with_free_func(g_object_unref);
  self->patience = 1;
}

static Hearing *
hearing_new(LevelEntry *entry, double seconds)
{
  Hearing *hearing = g_new0(Hearing, 1);

  hearing->entry = g_object_ref(entry);
  hearing->revision = level_entry_get_revision(entry);
  hearing->level = skb_level_copy(level_entry_get_level(entry));
  hearing->verdict = verdict_copy(level_entry_get_verdict(entry));
  hearing->seconds = seconds;
  return hearing;
}

static void
hearing_free(gpointer data)
{
  g_autofree Hearing *hearing = data;

  g_object_unref(hearing->entry);
  skb_level_unref(hearing->level);
  verdict_clear(&hearing->verdict);
}

static void
note_progress(guint64 n_positions, double seconds, gpointer data)
{
  Hearing *hearing = data;

  hearing->n_positions = n_positions;
}

static void
hear(gpointer data, GCancellable *cancellable)
{
  Hearing *hearing = data;
  g_autoptr(SkbSolver) solver = skb_solver_new();

  skb_solver_set_time_limit(solver, hearing->seconds);
  skb_solver_set_progress_func(solver, note_progress, hearing, NULL);
  verdict_advance(&hearing->verdict, hearing->level, solver, cancellable);
}

static const Verdict *
get_open_verdict(Judge *self)
{
  return level_entry_get_verdict(document_get_entry(self->document));
}

static void
deliver(gpointer owner, gpointer data)
{
  const Hearing *hearing = data;

  if (hearing->revision == level_entry_get_revision(hearing->entry))
    level_entry_set_verdict(hearing->entry, &hearing->verdict);
  judge_resume(owner);
}

static gboolean
announce_progress(gpointer self)
{
  g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
judge_open_level(Judge *self)
{
  VerdictStage stage = get_open_verdict(self)->next;

  g_clear_handle_id(&self->progress_source, g_source_remove);
  if (stage == VERDICT_STAGE_DONE)
    return;

  gboolean known = verdict_is_in(get_open_verdict(self));
  self->open_hearing = hearing_new(document_get_entry(self->document),
                                   self->patience * (known ? FEWEST_SECONDS : OPEN_SECONDS));
  self->open_since = g_get_monotonic_time();
  self->progress_source = g_timeout_add(PROGRESS_INTERVAL, announce_progress, self);
  job_start(&self->open_job, self, hear, deliver, self->open_hearing, hearing_free);
}

static void
judge_another_level(Judge *self)
{
  if (job_is_running(&self->other_job) || !verdict_is_in(get_open_verdict(self)))
    return;
  for (guint i = 0; i < self->watched->len; i++) {
    LevelEntry *entry = g_ptr_array_index(self->watched, i);

    if (!verdict_is_in(level_entry_get_verdict(entry))) {
      job_start(&self->other_job, self, hear, deliver, hearing_new(entry, OTHER_SECONDS),
                hearing_free);
      return;
    }
  }
}

void
judge_resume(Judge *self)
{
  if (!job_is_running(&self->open_job))
    judge_open_level(self);
  judge_another_level(self);
  g_signal_emit(self, changed_signal, 0);
}

static void
set_open_stage(Judge *self, VerdictStage stage)
{
  g_auto(Verdict) verdict = verdict_copy(get_open_verdict(self));

  verdict.next = stage;
  verdict.stop_cause = SKB_STOP_CAUSE_CANCELLED;
  level_entry_set_verdict(document_get_entry(self->document), &verdict);
}

static void
on_edited(Judge *self)
{
  if (job_is_running(&self->open_job) &&
      self->open_hearing->entry == document_get_entry(self->document) &&
      self->open_hearing->revision == level_entry_get_revision(self->open_hearing->entry))
    return;
  stop_open_job(self);
  if (get_open_verdict(self)->next == VERDICT_STAGE_REPLAY)
    self->patience = 1;
  g_signal_emit(self, changed_signal, 0);
}

static void
on_board_changed(Judge *self)
{
  job_cancel(&self->other_job);
  self->patience = 1;
  /* In the list it had less time than an open level gets. */
  if (get_open_verdict(self)->answer == SKB_VERDICT_UNKNOWN && judge_can_search_longer(self))
    set_open_stage(self, VERDICT_STAGE_SEARCH);
  on_edited(self);
}

Judge *
judge_new(Document *document)
{
  Judge *self = g_object_new(TYPE_JUDGE, NULL);

  self->document = g_object_ref(document);
  signal_follow(document, "cells-changed", on_edited, self);
  signal_follow(document, "changed", on_edited, self);
  signal_follow(document, "board-changed", on_board_changed, self);
  return self;
}

void
judge_watch(Judge *self, LevelEntry *entry)
{
  g_ptr_array_add(self->watched, g_object_ref(entry));
  judge_another_level(self);
}

void
judge_unwatch(Judge *self, LevelEntry *entry)
{
  g_ptr_array_remove(self->watched, entry);
}

gboolean
judge_can_search_longer(Judge *self)
{
  const Verdict *verdict = get_open_verdict(self);

  return verdict->next == VERDICT_STAGE_DONE && (verdict->stop_cause == SKB_STOP_CAUSE_TIME ||
                                                 verdict->stop_cause == SKB_STOP_CAUSE_CANCELLED);
}

void
judge_search_longer(Judge *self)
{
  if (!judge_can_search_longer(self))
    return;
  self->patience *= LONGER_FACTOR;
  set_open_stage(self, get_open_verdict(self)->answer == SKB_VERDICT_SOLVED ? VERDICT_STAGE_FEWEST
                                                                            : VERDICT_STAGE_SEARCH);
  judge_resume(self);
}

void
judge_stop(Judge *self)
{
  if (!job_is_running(&self->open_job))
    return;
  stop_open_job(self);
  set_open_stage(self, VERDICT_STAGE_DONE);
  judge_resume(self);
}

gboolean
judge_get_progress(Judge *self, double *seconds, guint64 *n_positions)
{
  if (!job_is_running(&self->open_job))
    return FALSE;
  *seconds = (double)(g_get_monotonic_time() - self->open_since) / G_USEC_PER_SEC;
  *n_positions = self->open_hearing->n_positions;
  return *seconds * 1000 >= PROGRESS_INTERVAL;
}
