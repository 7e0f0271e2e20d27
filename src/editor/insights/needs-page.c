#include "editor/insights/needs-page.h"

#include "document/signals.h"
#include "editor/insights/inquiry-bar.h"
#include "editor/insights/insight-list.h"
#include "editor/template.h"

#include <glib/gi18n.h>

#define N_TOPICS (SKB_TOPIC_MUST_MOVE + 1)

struct _NeedsPage {
  GtkBox parent;
  Needs *needs;
  Pins *pins;

  GtkLabel *notice_label;
  InsightList *mechanics;
  InsightList *terrains;
  InsightList *boxes;
};

G_DEFINE_FINAL_TYPE(NeedsPage, needs_page, GTK_TYPE_BOX)

static const SkbLevel *
get_level(NeedsPage *self)
{
  return document_get_level(inquiry_get_document(APP_INQUIRY(self->needs)));
}

static gboolean
is_shown(NeedsPage *self, const Finding *finding)
{
  return finding->question.topic != SKB_TOPIC_NEED || finding->pin != NULL ||
         skb_level_involves(get_level(self), finding->question.mechanic);
}

/* Returns NULL if the list of needs has no such row. */
static const Finding *
find_need(NeedsPage *self, guint row)
{
  for (guint i = 0; i < needs_get_n_findings(self->needs); i++) {
    const Finding *finding = needs_get_finding(self->needs, i);

    if (finding->question.topic == SKB_TOPIC_NEED && is_shown(self, finding) && row-- == 0)
      return finding;
  }
  return NULL;
}

static void
set_pin(GtkWidget *widget, const char *action, GVariant *parameter)
{
  NeedsPage *self = APP_NEEDS_PAGE(widget);
  guint row = 0;
  gboolean pinned = FALSE;

  g_variant_get(parameter, "(ub)", &row, &pinned);
  const Finding *finding = find_need(self, row);
  if (finding != NULL && finding->pin == NULL)
    pins_set(self->pins, finding->question.mechanic, pinned);
  else if (finding != NULL && !pinned)
    pins_remove(self->pins, finding->pin);
}

static void
needs_page_class_init(NeedsPageClass *klass)
{
  template_load(klass, "needs-page");
  template_child(klass, NeedsPage, notice_label);
  template_child(klass, NeedsPage, mechanics);
  template_child(klass, NeedsPage, terrains);
  template_child(klass, NeedsPage, boxes);
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "page.switch", "(ub)", set_pin);
}

static void
needs_page_init(NeedsPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  insight_list_set_heading(self->mechanics, _("Does every solution use it?"));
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
      .title = finding->pin != NULL ? finding->pin : subject,
      .subtitle = describe_answer(self, finding),
      .tone = finding->answer == SKB_ANSWER_YES ? TONE_GOOD : TONE_QUIET,
      /* A level that is won at the start has nothing to play. */
      .moves = finding->without != NULL && *finding->without != '\0' ? finding->without : NULL,
  };

  if (finding->question.topic == SKB_TOPIC_NEED) {
    row.switch_kind = SWITCH_PIN;
    row.switched_on =
        finding->pin != NULL || skb_level_get_pinned(get_level(self), finding->question.mechanic);
  }
  if (row.switched_on && finding->answer == SKB_ANSWER_NO) {
    row.subtitle = _("✗ Pinned, but not needed");
    row.tone = TONE_BAD;
  }
  insight_list_add(list, &row);
}

static void
refresh(NeedsPage *self)
{
  InsightList *lists[N_TOPICS] = {self->mechanics, self->terrains, self->boxes};
  guint counts[N_TOPICS] = {0};
  const char *obstacle = inquiry_describe_obstacle(APP_INQUIRY(self->needs));

  gtk_widget_set_visible(GTK_WIDGET(self->notice_label), obstacle != NULL);
  gtk_label_set_text(self->notice_label, obstacle);
  for (guint i = 0; i < needs_get_n_findings(self->needs); i++) {
    const Finding *finding = needs_get_finding(self->needs, i);

    if (!is_shown(self, finding))
      continue;
    counts[finding->question.topic]++;
    if (!insight_list_is_full(lists[finding->question.topic]))
      add_finding(self, lists[finding->question.topic], finding);
  }
  for (SkbTopic topic = 0; topic < N_TOPICS; topic++)
    insight_list_finish(lists[topic], counts[topic]);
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
