#include "editor/insights/needs-page.h"

#include "document/signals.h"
#include "editor/insights/inquiry-bar.h"
#include "editor/insights/insight-list.h"
#include "editor/template.h"

#include <glib/gi18n.h>

#define N_TOPICS (SKB_TOPIC_MUST_MOVE + 1)
#define PINS_KEY "pins" /* on a list: a GPtrArray with the interned pin of each row */

struct _NeedsPage {
  GtkBox parent;
  Needs *needs;
  Pins *pins;

  GtkLabel *notice_label;
  InsightList *about;
  InsightList *other_needs;
  InsightList *terrains;
  InsightList *boxes;
};

G_DEFINE_FINAL_TYPE(NeedsPage, needs_page, GTK_TYPE_BOX)

static const SkbLevel *
get_level(NeedsPage *self)
{
  return document_get_level(inquiry_get_document(APP_INQUIRY(self->needs)));
}

static void
needs_page_class_init(NeedsPageClass *klass)
{
  template_load(klass, "needs-page");
  template_child(klass, NeedsPage, notice_label);
  template_child(klass, NeedsPage, about);
  template_child(klass, NeedsPage, other_needs);
  template_child(klass, NeedsPage, terrains);
  template_child(klass, NeedsPage, boxes);
}

static GPtrArray *
get_row_pins(InsightList *list)
{
  return g_object_get_data(G_OBJECT(list), PINS_KEY);
}

static void
on_switched(GSimpleAction *action, GVariant *parameter, gpointer list)
{
  NeedsPage *self = APP_NEEDS_PAGE(gtk_widget_get_ancestor(list, TYPE_NEEDS_PAGE));
  guint row = 0;
  gboolean pinned = FALSE;

  g_variant_get(parameter, "(ub)", &row, &pinned);
  if (row < get_row_pins(list)->len)
    pins_set(self->pins, get_row_pins(list)->pdata[row], pinned);
}

static void
set_up_pin_list(InsightList *list, const char *heading)
{
  static const GActionEntry actions[] = {{"switch", on_switched, "(ub)"}};
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();

  g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), list);
  gtk_widget_insert_action_group(GTK_WIDGET(list), "page", G_ACTION_GROUP(group));
  g_object_set_data_full(G_OBJECT(list), PINS_KEY, g_ptr_array_new(),
                         (GDestroyNotify)g_ptr_array_unref);
  insight_list_set_heading(list, heading);
}

static void
needs_page_init(NeedsPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  set_up_pin_list(self->about, _("What is the level about?"));
  set_up_pin_list(self->other_needs, _("Does every solution do this?"));
  insight_list_set_heading(self->terrains, _("What would plain floor change?"));
  insight_list_set_heading(self->boxes, _("Must each box move?"));
}

static const char *
describe_answer(NeedsPage *self, const Finding *finding)
{
  static const char *const words[N_TOPICS][2] = {
      [SKB_TOPIC_NEED] = {N_("Not needed"), N_("✓ Needed")},
      [SKB_TOPIC_MATTERS] = {N_("Keeps the fewest pushes"), N_("✓ Changes the fewest pushes")},
      [SKB_TOPIC_MUST_MOVE] = {N_("Need not move"), N_("✓ Must move")},
  };
  Inquiry *inquiry = APP_INQUIRY(self->needs);

  if (finding->answer != SKB_ANSWER_UNKNOWN)
    return _(words[finding->question.topic][finding->answer == SKB_ANSWER_YES]);
  if (inquiry_get_verdict(inquiry)->answer == SKB_VERDICT_UNSOLVABLE)
    return _("There is no solution");
  if (!finding->is_in && inquiry_get_state(inquiry) == INQUIRY_STATE_WORKING)
    return _("Searching…");
  return _("Unknown");
}

static void
add_finding(NeedsPage *self, InsightList *list, const Finding *finding)
{
  g_autofree char *subject = skb_question_describe(&finding->question, get_level(self));
  RowContent row = {
      .title = subject,
      .subtitle = describe_answer(self, finding),
      .tone = finding->answer == SKB_ANSWER_YES ? TONE_GOOD : TONE_QUIET,
      /* A level that is won at the start has nothing to play. */
      .moves = finding->without != NULL && *finding->without != '\0' ? finding->without : NULL,
  };

  if (finding->question.topic == SKB_TOPIC_NEED) {
    row.switch_kind = SWITCH_PIN;
    row.switched_on = skb_level_has_pin(get_level(self), finding->question.pin);
    g_ptr_array_add(get_row_pins(list), (gpointer)finding->question.pin);
  }
  if (row.switched_on && finding->answer == SKB_ANSWER_NO) {
    row.subtitle = _("✗ Pinned, but not needed");
    row.tone = TONE_BAD;
  }
  insight_list_add(list, &row);
}

static void
show_about(NeedsPage *self)
{
  g_ptr_array_set_size(get_row_pins(self->about), 0);
  for (const char *const *pin = needs_get_about(self->needs); *pin != NULL; pin++)
    add_finding(self, self->about,
                &(Finding){{SKB_TOPIC_NEED, g_intern_string(*pin)}, TRUE, SKB_ANSWER_YES});
  insight_list_finish(self->about, get_row_pins(self->about)->len);
}

/* The rows come from the level, so that a pin can be removed before it has an answer. */
static void
show_other_needs(NeedsPage *self)
{
  g_autoptr(GArray) questions = skb_level_list_questions(get_level(self), SKB_TOPIC_NEED);

  g_ptr_array_set_size(get_row_pins(self->other_needs), 0);
  for (guint i = 0; i < questions->len; i++) {
    Finding open = {g_array_index(questions, SkbQuestion, i)};
    const Finding *finding = needs_find_pin(self->needs, open.question.pin);

    if (skb_question_is_worth_listing(&open.question, get_level(self),
                                      needs_get_about(self->needs)))
      add_finding(self, self->other_needs, finding != NULL ? finding : &open);
  }
  insight_list_finish(self->other_needs, get_row_pins(self->other_needs)->len);
}

static void
show_topic(NeedsPage *self, InsightList *list, SkbTopic topic)
{
  guint count = 0;

  for (guint i = 0; i < needs_get_n_findings(self->needs); i++) {
    const Finding *finding = needs_get_finding(self->needs, i);

    count += finding->question.topic == topic;
    if (finding->question.topic == topic && !insight_list_is_full(list))
      add_finding(self, list, finding);
  }
  insight_list_finish(list, count);
}

static void
refresh(NeedsPage *self)
{
  const char *obstacle = inquiry_describe_obstacle(APP_INQUIRY(self->needs));

  gtk_widget_set_visible(GTK_WIDGET(self->notice_label), obstacle != NULL);
  gtk_label_set_text(self->notice_label, obstacle);
  show_about(self);
  show_other_needs(self);
  show_topic(self, self->terrains, SKB_TOPIC_MATTERS);
  show_topic(self, self->boxes, SKB_TOPIC_MUST_MOVE);
}

void
needs_page_bind(NeedsPage *self, Needs *needs, Pins *pins)
{
  self->needs = needs;
  self->pins = pins;
  signal_follow(needs, "changed", refresh, self);
  signal_follow(pins, "changed", refresh, self);
  refresh(self);
}
