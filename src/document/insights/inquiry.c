#include "document/insights/inquiry.h"

#include "document/job.h"
#include "document/signals.h"

#define ASK_DELAY 50        /* ms, so that a stroke is not asked about cell by cell */
#define COLLECT_INTERVAL 40 /* ms */
#define FIRST_TRY_SECONDS 0.1
#define USUAL_SECONDS 3.0
#define LONGER_FACTOR 5

typedef struct {
  InquiryTaskTakeFunc take;
  gpointer answer;
  GDestroyNotify free_answer;
} Post;

typedef struct {
  InquiryTask task;
  const InquiryClass *kind;
  Health health;
} Run;

typedef struct {
  Document *document;
  GSignalGroup *entry_signals;
  gboolean active;
  InquiryState state;
  double seconds;
  SkbLevel *level;
  guint n_answers; /* that the last run's analysis had in the end */

  JobSlot job;
  InquiryTask *task; /* valid while the job runs */
  guint source;      /* waits to ask, and then collects the posts */
} InquiryPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(Inquiry, inquiry, G_TYPE_OBJECT)

static guint changed_signal;
static guint continued_signal;

static InquiryPrivate *
get_private(Inquiry *self)
{
  return inquiry_get_instance_private(self);
}

static void
abandon_work(InquiryPrivate *priv)
{
  if (job_is_running(&priv->job))
    g_cancellable_cancel(priv->task->cancellable);
  job_cancel(&priv->job);
  g_clear_handle_id(&priv->source, g_source_remove);
}

static void
forget(Inquiry *self)
{
  InquiryPrivate *priv = get_private(self);

  abandon_work(priv);
  APP_INQUIRY_GET_CLASS(self)->forget(self);
  g_clear_pointer(&priv->level, skb_level_unref);
  priv->seconds = USUAL_SECONDS;
}

static void
inquiry_dispose(GObject *object)
{
  InquiryPrivate *priv = get_private(APP_INQUIRY(object));

  forget(APP_INQUIRY(object));
  g_clear_object(&priv->entry_signals);
  g_clear_object(&priv->document);
  G_OBJECT_CLASS(inquiry_parent_class)->dispose(object);
}

static gboolean
has_other_pins(Inquiry *self)
{
  const InquiryPrivate *priv = get_private(self);

  return !g_str_equal(skb_level_get_needs(priv->level),
                      skb_level_get_needs(document_get_level(priv->document)));
}

static void
inquiry_class_init(InquiryClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = inquiry_dispose;
  klass->is_stale = has_other_pins;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  continued_signal = signal_declare(klass, "continued", G_TYPE_NONE);
}

static void
inquiry_init(Inquiry *self)
{
  InquiryPrivate *priv = get_private(self);

  priv->seconds = USUAL_SECONDS;
}

static void
set_state(Inquiry *self, InquiryState state)
{
  InquiryPrivate *priv = get_private(self);

  priv->state = state;
  g_signal_emit(self, changed_signal, 0);
}

static void
post_free(gpointer data)
{
  g_autofree Post *post = data;

  post->free_answer(post->answer);
}

static void
run_free(gpointer data)
{
  g_autofree Run *run = data;

  if (run->task.question != NULL)
    run->kind->free_question(run->task.question);
  g_async_queue_unref(run->task.posts);
  g_object_unref(run->task.cancellable);
  g_clear_pointer(&run->task.analysis, skb_analysis_unref);
  skb_level_unref(run->task.level);
  health_clear(&run->health);
}

static void
work(gpointer data, GCancellable *job_cancellable)
{
  Run *run = data;
  g_autoptr(SkbSolver) solver = job_new_solver();

  skb_solver_set_time_limit(solver, run->task.seconds);
  run->task.solver = solver;
  run->task.analysis =
      health_dup_analysis(&run->health, run->task.level, solver, run->task.cancellable);
  run->kind->work(&run->task);
}

/* Returns whether there were any. */
static gboolean
take_posts(Inquiry *self, InquiryTask *task)
{
  int n_posts = g_async_queue_length(task->posts);

  for (int i = 0; i < n_posts; i++) {
    Post *post = g_async_queue_pop(task->posts);

    post->take(self, post->answer);
    post_free(post);
  }
  return n_posts > 0;
}

static gboolean
collect(gpointer self)
{
  InquiryPrivate *priv = get_private(self);

  if (take_posts(self, priv->task))
    g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static LevelEntry *
get_entry(Inquiry *self)
{
  return document_get_entry(get_private(self)->document);
}

static void
merge_back(gpointer self, gpointer analysis)
{
  level_entry_merge_analysis(get_entry(self), analysis);
}

/* Other work on the level may find what a run did not. */
static void
ask_again_if_more_is_known(Inquiry *self)
{
  InquiryPrivate *priv = get_private(self);
  const SkbAnalysis *analysis = level_entry_get_health(get_entry(self))->analysis;

  if (priv->state == INQUIRY_STATE_INCOMPLETE && analysis != NULL &&
      skb_analysis_count_answers(analysis) > priv->n_answers)
    inquiry_ask_again(self);
}

static void
finish(gpointer self, gpointer data)
{
  InquiryPrivate *priv = get_private(self);
  InquiryTask *task = &((Run *)data)->task;

  g_clear_handle_id(&priv->source, g_source_remove);
  take_posts(self, task);
  merge_back(self, task->analysis);
  priv->n_answers = skb_analysis_count_answers(task->analysis);
  if (inquiry_task_is_cancelled(task))
    set_state(self, INQUIRY_STATE_STOPPED);
  else
    set_state(self, task->incomplete ? INQUIRY_STATE_INCOMPLETE : INQUIRY_STATE_DONE);
  ask_again_if_more_is_known(self);
}

static void
start(gpointer self)
{
  InquiryPrivate *priv = get_private(self);
  Run *run = g_new0(Run, 1);

  if (priv->level == NULL)
    priv->level = skb_level_copy(document_get_level(priv->document));
  run->kind = APP_INQUIRY_GET_CLASS(self);
  run->health = health_copy(level_entry_get_health(get_entry(self)));
  run->task = (InquiryTask){
      .level = skb_level_ref(priv->level),
      .needs_fewest = run->kind->needs_fewest,
      .seconds = priv->seconds,
      .question = run->kind->prepare != NULL ? run->kind->prepare(self) : NULL,
      /* Apart from the job's own, since a stopped task must still deliver its answers. */
      .cancellable = g_cancellable_new(),
      .posts = g_async_queue_new_full(post_free),
  };
  priv->task = &run->task;
  priv->source = g_timeout_add(COLLECT_INTERVAL, collect, self);
  job_start(&priv->job, self, work, finish, run, run_free);
}

void
inquiry_ask_again(Inquiry *self)
{
  InquiryPrivate *priv = get_private(self);

  abandon_work(priv);
  if (priv->active)
    priv->source = g_timeout_add_once(ASK_DELAY, start, self);
  set_state(self, priv->active ? INQUIRY_STATE_WORKING : INQUIRY_STATE_UNASKED);
}

void
inquiry_reset(Inquiry *self)
{
  forget(self);
  inquiry_ask_again(self);
}

/* A new title, or a save, is no reason to search again. */
static void
on_document_changed(Inquiry *self)
{
  InquiryPrivate *priv = get_private(self);
  const InquiryClass *kind = APP_INQUIRY_GET_CLASS(self);
  const SkbLevel *level = document_get_level(priv->document);
  g_autoptr(LevelEntry) followed = g_signal_group_dup_target(priv->entry_signals);

  g_signal_group_set_target(priv->entry_signals, get_entry(self));
  if (priv->level == NULL && !priv->active)
    return;
  if (priv->level == NULL || followed != get_entry(self) ||
      !skb_level_same_puzzle(level, priv->level) ||
      !g_str_equal(skb_level_get_solution(level), skb_level_get_solution(priv->level)) ||
      kind->is_stale(self))
    inquiry_reset(self);
}

gpointer
inquiry_new(GType type, Document *document)
{
  Inquiry *self = g_object_new(type, NULL);
  InquiryPrivate *priv = get_private(self);

  priv->document = g_object_ref(document);
  priv->entry_signals = g_signal_group_new(TYPE_LEVEL_ENTRY);
  g_signal_group_connect_swapped(priv->entry_signals, "health-changed",
                                 G_CALLBACK(ask_again_if_more_is_known), self);
  g_signal_group_set_target(priv->entry_signals, get_entry(self));
  signal_follow(document, "cells-changed", on_document_changed, self);
  signal_follow(document, "board-changed", on_document_changed, self);
  signal_follow(document, "changed", on_document_changed, self);
  return self;
}

void
inquiry_set_active(Inquiry *self, gboolean active)
{
  InquiryPrivate *priv = get_private(self);

  if (priv->active == active)
    return;
  priv->active = active;
  if (priv->state == INQUIRY_STATE_UNASKED || priv->state == INQUIRY_STATE_WORKING)
    inquiry_ask_again(self);
  else
    g_signal_emit(self, changed_signal, 0);
}

void
inquiry_stop(Inquiry *self)
{
  InquiryPrivate *priv = get_private(self);

  if (job_is_running(&priv->job)) {
    g_cancellable_cancel(priv->task->cancellable);
  } else if (priv->state == INQUIRY_STATE_WORKING) {
    abandon_work(priv);
    set_state(self, INQUIRY_STATE_STOPPED);
  }
}

void
inquiry_continue(Inquiry *self)
{
  InquiryPrivate *priv = get_private(self);

  if (priv->state == INQUIRY_STATE_INCOMPLETE)
    priv->seconds *= LONGER_FACTOR;
  if (priv->state == INQUIRY_STATE_INCOMPLETE || priv->state == INQUIRY_STATE_STOPPED)
    inquiry_ask_again(self);
  g_signal_emit(self, continued_signal, 0);
}

InquiryState
inquiry_get_state(Inquiry *self)
{
  return get_private(self)->state;
}

Document *
inquiry_get_document(Inquiry *self)
{
  return get_private(self)->document;
}

const SkbVerdictInfo *
inquiry_get_verdict(Inquiry *self)
{
  return level_entry_get_verdict(get_entry(self));
}

const SkbLevel *
inquiry_get_level(Inquiry *self)
{
  return get_private(self)->level;
}

void
inquiry_task_post(InquiryTask *self, InquiryTaskTakeFunc take, gpointer answer,
                  GDestroyNotify free_answer)
{
  Post post = {take, answer, free_answer};

  g_async_queue_push(self->posts, g_memdup2(&post, sizeof post));
}

gboolean
inquiry_task_is_cancelled(const InquiryTask *self)
{
  return g_cancellable_is_cancelled(self->cancellable);
}

SkbVerdictInfo
inquiry_task_find_verdict(InquiryTask *self)
{
  SkbVerdict answer = skb_analysis_find_verdict(self->analysis, self->cancellable);

  if (answer == SKB_VERDICT_SOLVED && self->needs_fewest)
    answer = skb_analysis_find_fewest(self->analysis, NULL, NULL, self->cancellable);
  self->incomplete |= answer == SKB_VERDICT_UNKNOWN;
  inquiry_task_post(self, merge_back, skb_analysis_copy(self->analysis, NULL),
                    (GDestroyNotify)skb_analysis_unref);
  return skb_analysis_get_verdict(self->analysis);
}

void
inquiry_task_ask_each(InquiryTask *self, guint n_questions, InquiryTaskAskFunc ask, gpointer data)
{
  g_autofree gboolean *answered = g_new0(gboolean, n_questions);

  skb_solver_set_time_limit(self->solver, FIRST_TRY_SECONDS);
  for (guint i = 0; i < n_questions && !inquiry_task_is_cancelled(self); i++)
    answered[i] = ask(self, i, FALSE, data);

  skb_solver_set_time_limit(self->solver, self->seconds);
  for (guint i = 0; i < n_questions && !inquiry_task_is_cancelled(self); i++)
    if (!answered[i] && !ask(self, i, TRUE, data))
      self->incomplete = TRUE;
}
