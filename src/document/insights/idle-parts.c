#include "document/insights/idle-parts.h"

struct _IdleParts {
  Inquiry parent;
  GArray *idle;
  GArray *unknown;
};

G_DEFINE_FINAL_TYPE(IdleParts, idle_parts, TYPE_INQUIRY)

static void
take_idle(gpointer inquiry, gpointer part)
{
  g_array_append_vals(APP_IDLE_PARTS(inquiry)->idle, part, 1);
}

static void
take_unknown(gpointer inquiry, gpointer part)
{
  g_array_append_vals(APP_IDLE_PARTS(inquiry)->unknown, part, 1);
}

static gboolean
ask(InquiryTask *task, guint index, gboolean is_last_try, gpointer parts)
{
  const SkbPart *part = &g_array_index((GArray *)parts, SkbPart, index);
  SkbAnswer idle = skb_analysis_check_idle(task->analysis, part, task->cancellable);

  if (idle == SKB_ANSWER_YES)
    inquiry_task_post_copy(task, take_idle, part);
  else if (idle == SKB_ANSWER_UNKNOWN && is_last_try && !inquiry_task_is_cancelled(task))
    inquiry_task_post_copy(task, take_unknown, part);
  return idle != SKB_ANSWER_UNKNOWN;
}

static void
work(InquiryTask *task)
{
  if (!inquiry_task_find_verdict(task).fewest)
    return;

  g_autoptr(GArray) parts = skb_level_list_parts(task->level);
  inquiry_task_ask_each(task, parts->len, ask, parts);
}

static void
forget(Inquiry *inquiry)
{
  g_array_set_size(APP_IDLE_PARTS(inquiry)->idle, 0);
  g_array_set_size(APP_IDLE_PARTS(inquiry)->unknown, 0);
}

/* Each run lists the parts anew. */
static gpointer
prepare(Inquiry *inquiry)
{
  forget(inquiry);
  return NULL;
}

static void
idle_parts_finalize(GObject *object)
{
  g_array_unref(APP_IDLE_PARTS(object)->idle);
  g_array_unref(APP_IDLE_PARTS(object)->unknown);
  G_OBJECT_CLASS(idle_parts_parent_class)->finalize(object);
}

static void
idle_parts_class_init(IdlePartsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = idle_parts_finalize;
  APP_INQUIRY_CLASS(klass)->needs_fewest = TRUE;
  APP_INQUIRY_CLASS(klass)->forget = forget;
  APP_INQUIRY_CLASS(klass)->prepare = prepare;
  APP_INQUIRY_CLASS(klass)->work = work;
}

static void
idle_parts_init(IdleParts *self)
{
  self->idle = g_array_new(FALSE, FALSE, sizeof(SkbPart));
  self->unknown = g_array_new(FALSE, FALSE, sizeof(SkbPart));
}

IdleParts *
idle_parts_new(Document *document)
{
  return inquiry_new(TYPE_IDLE_PARTS, document);
}

const GArray *
idle_parts_get_idle(IdleParts *self)
{
  return self->idle;
}

const GArray *
idle_parts_get_unknown(IdleParts *self)
{
  return self->unknown;
}
