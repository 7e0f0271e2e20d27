#include "document/reports/loss-finder.h"

#include "document/job.h"
#include "document/signals.h"
#include "reports/losing-moves.h"

#define SEARCH_SECONDS 10

struct _LossFinder {
  GObject parent;
  Document *document;
  ReportAnalysis *analysis;
  gboolean is_active;
  JobSlot job;

  /* What the search or its answer is about, or NULL. */
  SkbLevel *level;
  GPtrArray *testers;

  GPtrArray *moves;
  guint n_unjudged;
};

G_DEFINE_FINAL_TYPE(LossFinder, loss_finder, G_TYPE_OBJECT)

static guint changed_signal;

static void
forget(LossFinder *self)
{
  job_cancel(&self->job);
  g_clear_pointer(&self->level, skb_level_unref);
  g_clear_pointer(&self->testers, g_ptr_array_unref);
  g_clear_pointer(&self->moves, g_ptr_array_unref);
  self->n_unjudged = 0;
}

static void
loss_finder_finalize(GObject *object)
{
  LossFinder *self = APP_LOSS_FINDER(object);

  forget(self);
  g_object_unref(self->analysis);
  g_object_unref(self->document);
  G_OBJECT_CLASS(loss_finder_parent_class)->finalize(object);
}

static void
loss_finder_class_init(LossFinderClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = loss_finder_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
}

static void
loss_finder_init(LossFinder *self)
{
}

/* A job has findings of its own, which share the level and the testers with the analysis. */
static LevelFindings *
search_new(const LevelFindings *findings)
{
  LevelFindings *search = g_new0(LevelFindings, 1);

  search->level = skb_level_ref(findings->level);
  search->testers = g_ptr_array_ref(findings->testers);
  return search;
}

static void
search_free(gpointer data)
{
  g_autofree LevelFindings *search = data;

  skb_level_unref(search->level);
  g_ptr_array_unref(search->testers);
  g_clear_pointer(&search->losing_moves, g_ptr_array_unref);
}

static void
run_search(gpointer data, GCancellable *cancellable)
{
  g_autoptr(SkbSolver) solver = job_new_solver();

  skb_solver_set_time_limit(solver, SEARCH_SECONDS);
  losing_moves_find(data, solver, cancellable);
}

static void
adopt_search(gpointer owner, gpointer data)
{
  LossFinder *self = owner;
  LevelFindings *search = data;

  self->moves = g_steal_pointer(&search->losing_moves);
  self->n_unjudged = search->n_unjudged;
  g_signal_emit(self, changed_signal, 0);
}

static gboolean
have_same_attempts(const GPtrArray *testers, const GPtrArray *others)
{
  if (testers->len != others->len)
    return FALSE;
  for (guint i = 0; i < testers->len; i++) {
    const TesterFindings *tester = testers->pdata[i];
    const TesterFindings *other = others->pdata[i];

    if (tester->report != other->report || tester->attempts->len != other->attempts->len)
      return FALSE;
  }
  return TRUE;
}

/* An answer outlasts edits that leave the board alone. */
static void
update(LossFinder *self)
{
  const LevelFindings *findings =
      report_analysis_get_level(self->analysis, document_get_entry(self->document));
  gboolean is_known = findings != NULL && self->level != NULL &&
                      skb_level_same_puzzle(findings->level, self->level) &&
                      have_same_attempts(findings->testers, self->testers);

  if (is_known && (self->is_active || self->moves != NULL))
    return;
  forget(self);
  if (findings != NULL && self->is_active) {
    self->level = skb_level_ref(findings->level);
    self->testers = g_ptr_array_ref(findings->testers);
    job_start(&self->job, self, run_search, adopt_search, search_new(findings), search_free);
  }
  g_signal_emit(self, changed_signal, 0);
}

LossFinder *
loss_finder_new(Document *document, ReportAnalysis *analysis)
{
  LossFinder *self = g_object_new(TYPE_LOSS_FINDER, NULL);

  self->document = g_object_ref(document);
  self->analysis = g_object_ref(analysis);
  signal_follow(analysis, "changed", update, self);
  signal_follow(document, "board-changed", update, self);
  return self;
}

void
loss_finder_set_active(LossFinder *self, gboolean is_active)
{
  self->is_active = is_active;
  update(self);
}

gboolean
loss_finder_is_searching(LossFinder *self)
{
  return job_is_running(&self->job);
}

const GPtrArray *
loss_finder_get_moves(LossFinder *self)
{
  return self->moves;
}

guint
loss_finder_get_n_unjudged(LossFinder *self)
{
  return self->n_unjudged;
}
