#include "document/insights/pins.h"

#include "document/edits/level-edits.h"
#include "document/history/command.h"
#include "document/signals.h"

struct _Pins {
  GObject parent;
  Document *document;
  GPtrArray *problems;
  LevelEntry *checked; /* the level that they are of; NULL until its check is done */
  char *first_moment;
};

G_DEFINE_FINAL_TYPE(Pins, pins, G_TYPE_OBJECT)

static guint changed_signal;
static guint broken_signal;

static void
pins_finalize(GObject *object)
{
  Pins *self = APP_PINS(object);

  g_object_unref(self->document);
  g_ptr_array_unref(self->problems);
  g_clear_object(&self->checked);
  g_free(self->first_moment);
  G_OBJECT_CLASS(pins_parent_class)->finalize(object);
}

static void
pins_class_init(PinsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = pins_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  broken_signal = signal_declare(klass, "broken", G_TYPE_STRING);
}

static void
pins_init(Pins *self)
{
  self->problems = g_ptr_array_new();
}

static gboolean
is_error(const SkbProblem *problem)
{
  return skb_problem_get_severity(problem) == SKB_SEVERITY_ERROR;
}

static gboolean
say_the_same(gconstpointer problem, gconstpointer other)
{
  return g_str_equal(skb_problem_get_message(problem), skb_problem_get_message(other));
}

static GPtrArray *
pick_pin_problems(const Health *health)
{
  const GPtrArray *all = health_get_problems(health);
  GPtrArray *picked = g_ptr_array_new_with_free_func((GDestroyNotify)skb_problem_unref);

  for (guint i = 0; health_reaches(health, DEPTH_CHECK) && i < all->len; i++)
    if (skb_problem_get_subject(all->pdata[i]) == SKB_SUBJECT_PIN)
      g_ptr_array_add(picked, skb_problem_ref(all->pdata[i]));
  return picked;
}

static void
follow_health(Pins *self)
{
  LevelEntry *entry = document_get_entry(self->document);
  const Health *health = level_entry_get_health(entry);
  gboolean same_level = entry == self->checked;
  gboolean is_checked = health_reaches(health, DEPTH_CHECK);

  if (same_level && !is_checked)
    return;

  g_autoptr(GPtrArray) before = self->problems;
  self->problems = pick_pin_problems(health);
  g_set_object(&self->checked, (is_checked ? entry : NULL));

  gboolean changed = before->len != self->problems->len;
  for (guint i = 0; i < self->problems->len; i++) {
    const SkbProblem *problem = self->problems->pdata[i];

    if (g_ptr_array_find_with_equal_func(before, problem, say_the_same, NULL))
      continue;
    changed = TRUE;
    if (same_level && is_error(problem))
      g_signal_emit(self, broken_signal, 0, skb_problem_get_message(problem));
  }
  if (changed)
    g_signal_emit(self, changed_signal, 0);
}

static void
on_step(Pins *self)
{
  g_signal_emit(self, changed_signal, 0);
}

static void
on_board_changed(Pins *self)
{
  pins_set_first_moment(self, NULL);
}

Pins *
pins_new(Workspace *workspace)
{
  Pins *self = g_object_new(TYPE_PINS, NULL);

  self->document = g_object_ref(workspace_get_document(workspace));
  signal_follow(workspace_get_health_finder(workspace), "changed", follow_health, self);
  signal_follow(self->document, "changed", on_step, self);
  signal_follow(self->document, "board-changed", on_board_changed, self);
  return self;
}

void
pins_set(Pins *self, const char *pin, gboolean pinned)
{
  g_autoptr(SkbLevel) metadata = metadata_new(document_get_level(self->document));

  skb_level_set_pin(metadata, pin, pinned);
  level_edit_set_needs(self->document, skb_level_get_needs(metadata));
}

void
pins_set_first_moment(Pins *self, const char *moment)
{
  g_free(self->first_moment);
  self->first_moment = g_strdup(moment);
  g_signal_emit(self, changed_signal, 0);
}

const char *
pins_get_first_moment(Pins *self)
{
  return self->first_moment;
}

const GPtrArray *
pins_get_problems(Pins *self)
{
  return self->problems;
}

gboolean
pins_are_broken(Pins *self)
{
  for (guint i = 0; i < self->problems->len; i++)
    if (is_error(self->problems->pdata[i]))
      return TRUE;
  return FALSE;
}
