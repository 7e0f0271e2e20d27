#include "document/insights/needs.h"

struct _Needs {
  Inquiry parent;
  GArray *findings;
  GStrv about;
};

G_DEFINE_FINAL_TYPE(Needs, needs, TYPE_INQUIRY)

typedef struct {
  guint index;
  SkbAnswer answer;
  char *without;
} Reply;

static void
finding_clear(gpointer finding)
{
  g_free(((Finding *)finding)->without);
}

static void
add_finding(GArray *findings, Finding finding)
{
  g_array_append_val(findings, finding);
}

static GArray *
list_questions(const SkbLevel *level)
{
  GArray *findings = g_array_new(FALSE, FALSE, sizeof(Finding));

  g_array_set_clear_func(findings, finding_clear);
  for (SkbTopic topic = SKB_TOPIC_NEED; topic <= SKB_TOPIC_MUST_MOVE; topic++) {
    g_autoptr(GArray) questions = skb_level_list_questions(level, topic);

    for (guint i = 0; i < questions->len; i++) {
      SkbQuestion question = g_array_index(questions, SkbQuestion, i);
      if (topic != SKB_TOPIC_MATTERS || skb_level_has_terrain(level, question.terrain))
        add_finding(findings, (Finding){question});
    }
  }
  return findings;
}

static void
take_questions(gpointer inquiry, gpointer answer)
{
  Needs *self = inquiry;
  const GArray *questions = answer;

  for (guint i = self->findings->len; i < questions->len; i++)
    add_finding(self->findings, g_array_index(questions, Finding, i));
}

static void
reply_free(gpointer data)
{
  g_autofree Reply *reply = data;

  g_free(reply->without);
}

static void
take_reply(gpointer inquiry, gpointer answer)
{
  Reply *reply = answer;
  Finding *finding = &g_array_index(APP_NEEDS(inquiry)->findings, Finding, reply->index);

  if (finding->answer != SKB_ANSWER_UNKNOWN)
    return;
  finding->is_in = TRUE;
  finding->answer = reply->answer;
  finding->without = g_steal_pointer(&reply->without);
}

static void
take_about(gpointer inquiry, gpointer answer)
{
  Needs *self = inquiry;

  g_strfreev(self->about);
  self->about = g_strdupv(answer);
  for (char **pin = self->about; *pin != NULL; pin++)
    if (needs_find_pin(self, *pin) == NULL)
      add_finding(self->findings,
                  (Finding){{SKB_TOPIC_NEED, g_intern_string(*pin)}, TRUE, SKB_ANSWER_YES});
}

static gboolean
ask_what_it_is_about(InquiryTask *task)
{
  gboolean is_complete = FALSE;
  GStrv about = skb_analysis_find_about(task->analysis, &is_complete, task->cancellable);

  /* A search that is stopped must not take away what a shorter one found. */
  if (inquiry_task_is_cancelled(task))
    g_strfreev(about);
  else
    inquiry_task_post(task, take_about, about, (GDestroyNotify)g_strfreev);
  return is_complete;
}

/* The first question is what the level is about, and the others are those of the findings. */
static gboolean
ask(InquiryTask *task, guint index, gboolean is_last_try, gpointer questions)
{
  if (index == 0)
    return ask_what_it_is_about(task);

  Reply reply = {index - 1};
  const Finding *finding = &g_array_index((GArray *)questions, Finding, reply.index);

  reply.answer =
      skb_analysis_ask(task->analysis, &finding->question, &reply.without, task->cancellable);
  if (reply.answer != SKB_ANSWER_UNKNOWN || (is_last_try && !inquiry_task_is_cancelled(task)))
    inquiry_task_post(task, take_reply, g_memdup2(&reply, sizeof reply), reply_free);
  return reply.answer != SKB_ANSWER_UNKNOWN;
}

static void
work(InquiryTask *task)
{
  if (inquiry_task_find_verdict(task).answer != SKB_VERDICT_SOLVED)
    return;

  g_autoptr(GArray) questions = list_questions(task->level);
  inquiry_task_post(task, take_questions, g_array_ref(questions), (GDestroyNotify)g_array_unref);
  inquiry_task_ask_each(task, 1 + questions->len, ask, questions);
}

static void
forget(Inquiry *inquiry)
{
  Needs *self = APP_NEEDS(inquiry);
  g_autoptr(SkbLevel) bare = skb_level_new(1, 1);

  g_clear_pointer(&self->findings, g_array_unref);
  self->findings = list_questions(bare);
  g_strfreev(self->about);
  self->about = g_new0(char *, 1);
}

/* A pin that goes, or one that has been found already, is no reason to search again. */
static gboolean
is_stale(Inquiry *inquiry)
{
  g_auto(GStrv) pins = skb_level_list_pins(document_get_level(inquiry_get_document(inquiry)));

  for (char **pin = pins; *pin != NULL; pin++)
    if (needs_find_pin(APP_NEEDS(inquiry), *pin) == NULL &&
        !skb_level_has_pin(inquiry_get_level(inquiry), *pin))
      return TRUE;
  return FALSE;
}

static void
needs_finalize(GObject *object)
{
  g_array_unref(APP_NEEDS(object)->findings);
  g_strfreev(APP_NEEDS(object)->about);
  G_OBJECT_CLASS(needs_parent_class)->finalize(object);
}

static void
needs_class_init(NeedsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = needs_finalize;
  APP_INQUIRY_CLASS(klass)->forget = forget;
  APP_INQUIRY_CLASS(klass)->is_stale = is_stale;
  APP_INQUIRY_CLASS(klass)->work = work;
}

static void
needs_init(Needs *self)
{
  forget(APP_INQUIRY(self));
}

Needs *
needs_new(Document *document)
{
  return inquiry_new(TYPE_NEEDS, document);
}

guint
needs_get_n_findings(Needs *self)
{
  return self->findings->len;
}

const Finding *
needs_get_finding(Needs *self, guint index)
{
  return &g_array_index(self->findings, Finding, index);
}

const Finding *
needs_find_pin(Needs *self, const char *pin)
{
  for (guint i = 0; i < self->findings->len; i++)
    if (g_strcmp0(needs_get_finding(self, i)->question.pin, pin) == 0)
      return needs_get_finding(self, i);
  return NULL;
}

const char *const *
needs_get_about(Needs *self)
{
  return (const char *const *)self->about;
}
