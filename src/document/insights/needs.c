#include "document/insights/needs.h"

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
    add_finding(findings, (Finding){TOPIC_MECHANIC, .mechanic = mechanic});
  return findings;
}

static gboolean
has_part(const GArray *parts, SkbPartKind kind)
{
  for (guint i = 0; i < parts->len; i++)
    if (g_array_index(parts, SkbPart, i).kind == kind)
      return TRUE;
  return FALSE;
}

static GArray *
list_questions(const SkbLevel *level)
{
  g_autoptr(GArray) parts = skb_level_list_parts(level);
  GArray *findings = list_mechanics();

  if (has_part(parts, SKB_PART_KIND_SPIKES))
    add_finding(findings, (Finding){TOPIC_TERRAIN, .terrain = SKB_TERRAIN_SPIKES});
  if (has_part(parts, SKB_PART_KIND_POST))
    add_finding(findings, (Finding){TOPIC_TERRAIN, .terrain = SKB_TERRAIN_POST});
  for (guint i = 0; i < parts->len; i++)
    if (g_array_index(parts, SkbPart, i).kind == SKB_PART_KIND_BOX)
      add_finding(findings, (Finding){TOPIC_BOX, .box = g_array_index(parts, SkbPart, i)});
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

static SkbAnswer
put_question(InquiryTask *task, const Finding *question, char **without)
{
  switch (question->topic) {
  case TOPIC_MECHANIC:
    return skb_analysis_check_need(task->analysis, question->mechanic, without, task->cancellable);
  case TOPIC_TERRAIN:
    return skb_analysis_check_matters(task->analysis, question->terrain, without,
                                      task->cancellable);
  default:
    return skb_analysis_check_must_move(task->analysis, question->box.cell.x, question->box.cell.y,
                                        without, task->cancellable);
  }
}

static gboolean
ask(InquiryTask *task, guint index, gboolean is_last_try, gpointer questions)
{
  Reply reply = {index};

  reply.answer =
      put_question(task, &g_array_index((GArray *)questions, Finding, index), &reply.without);
  if (reply.answer != SKB_ANSWER_UNKNOWN || (is_last_try && !inquiry_task_is_cancelled(task)))
    inquiry_task_post(task, take_reply, g_memdup2(&reply, sizeof reply), reply_free);
  return reply.answer != SKB_ANSWER_UNKNOWN;
}

static void
work(InquiryTask *task)
{
  if (inquiry_task_find_verdict(task) != SKB_VERDICT_SOLVED)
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
