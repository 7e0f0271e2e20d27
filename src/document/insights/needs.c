#include "document/insights/needs.h"

#include "document/history/command.h"

struct _Needs {
  Inquiry parent;
  GArray *findings;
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
list_mechanics(void)
{
  GArray *findings = g_array_new(FALSE, FALSE, sizeof(Finding));

  g_array_set_clear_func(findings, finding_clear);
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    add_finding(findings, (Finding){{SKB_TOPIC_NEED, mechanic}});
  return findings;
}

/* Those that name no mechanic. */
static GStrv
list_other_pins(const SkbLevel *level)
{
  g_autoptr(SkbLevel) metadata = metadata_new(level);

  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    skb_level_set_pinned(metadata, mechanic, FALSE);
  return skb_level_list_pins(metadata);
}

static GArray *
list_questions(const SkbLevel *level)
{
  GArray *findings = list_mechanics();

  for (SkbTopic topic = SKB_TOPIC_MATTERS; topic <= SKB_TOPIC_MUST_MOVE; topic++) {
    g_autoptr(GArray) questions = skb_level_list_questions(level, topic);

    for (guint i = 0; i < questions->len; i++) {
      SkbQuestion question = g_array_index(questions, SkbQuestion, i);
      if (topic != SKB_TOPIC_MATTERS || skb_level_has_terrain(level, question.terrain))
        add_finding(findings, (Finding){question});
    }
  }

  g_auto(GStrv) pins = list_other_pins(level);
  for (char **pin = pins; *pin != NULL; pin++)
    add_finding(findings, (Finding){{SKB_TOPIC_NEED}, g_intern_string(*pin)});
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

static gboolean
ask(InquiryTask *task, guint index, gboolean is_last_try, gpointer questions)
{
  const Finding *finding = &g_array_index((GArray *)questions, Finding, index);
  Reply reply = {index};

  reply.answer =
      finding->pin != NULL
          ? skb_analysis_check_pin(task->analysis, finding->pin, &reply.without, task->cancellable)
          : skb_analysis_ask(task->analysis, &finding->question, &reply.without, task->cancellable);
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
  inquiry_task_ask_each(task, questions->len, ask, questions);
}

static void
forget(Inquiry *inquiry)
{
  Needs *self = APP_NEEDS(inquiry);

  g_array_unref(self->findings);
  self->findings = list_mechanics();
}

static gboolean
is_stale(Inquiry *inquiry)
{
  g_auto(GStrv) asked = list_other_pins(inquiry_get_level(inquiry));
  g_auto(GStrv) pins = list_other_pins(document_get_level(inquiry_get_document(inquiry)));

  return !g_strv_equal((const char *const *)asked, (const char *const *)pins);
}

static void
needs_finalize(GObject *object)
{
  g_array_unref(APP_NEEDS(object)->findings);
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
  self->findings = list_mechanics();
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
