#include "document/insights/pins.h"

#include "document/edits/level-edits.h"
#include "document/history/command.h"
#include "document/signals.h"

struct _Pins {
  Inquiry parent;
  GPtrArray *problems;
  LevelEntry *checked; /* the level of the last check */
  GStrv broken;        /* the messages of that check's errors */
};

G_DEFINE_FINAL_TYPE(Pins, pins, TYPE_INQUIRY)

static guint broken_signal;

static const SkbLevel *
get_open_level(Pins *self)
{
  return document_get_level(inquiry_get_document(APP_INQUIRY(self)));
}

static void
take_problems(gpointer inquiry, gpointer problems)
{
  Pins *self = inquiry;
  gboolean same_level =
      !g_set_object(&self->checked, document_get_entry(inquiry_get_document(inquiry)));
  g_auto(GStrv) before = self->broken;
  g_autoptr(GStrvBuilder) broken = g_strv_builder_new();

  g_ptr_array_unref(self->problems);
  self->problems = g_ptr_array_ref(problems);
  for (guint i = 0; i < self->problems->len; i++)
    if (skb_problem_get_severity(self->problems->pdata[i]) == SKB_SEVERITY_ERROR)
      g_strv_builder_add(broken, skb_problem_get_message(self->problems->pdata[i]));
  self->broken = g_strv_builder_end(broken);
  for (char **message = self->broken; same_level && *message != NULL; message++)
    if (!g_strv_contains((const char *const *)before, *message))
      g_signal_emit(self, broken_signal, 0, *message);
}

static void
work(InquiryTask *task)
{
  GPtrArray *problems = skb_analysis_check_pins(task->analysis, task->cancellable);

  for (guint i = 0; i < problems->len; i++)
    task->incomplete |= g_str_equal(skb_problem_get_code(problems->pdata[i]), "need-unproved");
  inquiry_task_post(task, take_problems, problems, (GDestroyNotify)g_ptr_array_unref);
}

static void
forget(Inquiry *inquiry)
{
  g_ptr_array_set_size(APP_PINS(inquiry)->problems, 0);
}

static gboolean
is_stale(Inquiry *inquiry)
{
  return !g_str_equal(skb_level_get_needs(get_open_level(APP_PINS(inquiry))),
                      skb_level_get_needs(inquiry_get_level(inquiry)));
}

static void
pins_finalize(GObject *object)
{
  Pins *self = APP_PINS(object);

  g_ptr_array_unref(self->problems);
  g_clear_object(&self->checked);
  g_strfreev(self->broken);
  G_OBJECT_CLASS(pins_parent_class)->finalize(object);
}

static void
pins_class_init(PinsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = pins_finalize;
  APP_INQUIRY_CLASS(klass)->forget = forget;
  APP_INQUIRY_CLASS(klass)->is_stale = is_stale;
  APP_INQUIRY_CLASS(klass)->work = work;
  broken_signal = signal_declare(klass, "broken", G_TYPE_STRING);
}

static void
pins_init(Pins *self)
{
  self->problems = g_ptr_array_new();
}

static void
follow_level(Pins *self)
{
  inquiry_set_active(APP_INQUIRY(self), *skb_level_get_needs(get_open_level(self)) != '\0');
}

Pins *
pins_new(Document *document)
{
  Pins *self = inquiry_new(TYPE_PINS, document);

  signal_follow(document, "changed", follow_level, self);
  signal_follow(document, "board-changed", follow_level, self);
  follow_level(self);
  return self;
}

void
pins_set(Pins *self, SkbMechanic mechanic, gboolean pinned)
{
  g_autoptr(SkbLevel) metadata = metadata_new(get_open_level(self));

  skb_level_set_pinned(metadata, mechanic, pinned);
  level_edit_set_needs(inquiry_get_document(APP_INQUIRY(self)), skb_level_get_needs(metadata));
}

const GPtrArray *
pins_get_problems(Pins *self)
{
  return self->problems;
}

gboolean
pins_are_broken(Pins *self)
{
  return self->problems->len > 0 && *self->broken != NULL;
}

gboolean
pins_are_of_another_level(Pins *self)
{
  return self->checked != document_get_entry(inquiry_get_document(APP_INQUIRY(self)));
}
