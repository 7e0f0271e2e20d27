#include "editor/insights/difficulty-page.h"

#include "document/signals.h"
#include "editor/insights/choice-strip.h"
#include "editor/insights/insight-list.h"
#include "editor/insights/push-preview.h"
#include "editor/label.h"
#include "editor/template.h"

#include <glib/gi18n.h>

#define MOST_SOLUTIONS 50 /* the engine counts no further */
#define LONGEST_ODDS 1e6
#define STALE_OPACITY 0.45

struct _DifficultyPage {
  GtkBox parent;
  Canvas *canvas;
  Workspace *workspace;
  gboolean is_demanding;
  PushPreview *preview;

  GtkLabel *notice_label;
  GtkWidget *results;
  GtkLabel *estimate_label;
  GtkLabel *basis_label;
  GtkWidget *choices;
  ChoiceStrip *strip;
  GtkLabel *push_label;
  InsightList *facts;
};

G_DEFINE_FINAL_TYPE(DifficultyPage, difficulty_page, GTK_TYPE_BOX)

static void
show_push(DifficultyPage *self)
{
  if (self->canvas == NULL)
    return;

  const SkbDifficulty *difficulty = health_get_estimate(workspace_get_health(self->workspace));
  g_autofree char *words = NULL;
  guint push;

  g_clear_pointer(&self->preview, push_preview_free);
  if (difficulty != NULL && choice_strip_get_push(self->strip, &push)) {
    LevelEntry *entry = health_finder_get_entry(workspace_get_health_finder(self->workspace));

    words = choice_strip_describe(self->strip, push);
    self->preview = push_preview_new(level_entry_get_level(entry),
                                     skb_difficulty_get_solution(difficulty), push);
  }
  gtk_label_set_text(
      self->push_label,
      words != NULL ? words : _("Blue choices keep the level alive. Point at a push to see it."));
  gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static gboolean
draw_overlay(DifficultyPage *self, const Scene *scene)
{
  if (self->preview == NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return FALSE;
  push_preview_draw(self->preview, scene);
  return TRUE;
}

static char *
describe_count(double count)
{
  return g_strdup_printf("%.0f", count);
}

static char *
describe_solutions(double count)
{
  return count < MOST_SOLUTIONS ? describe_count(count) : g_strdup_printf("≥ %d", MOST_SOLUTIONS);
}

static char *
describe_share(double share)
{
  /* Translators: a percentage. */
  return g_strdup_printf(_("%.0f%%"), 100 * share);
}

static char *
describe_chance(double chance)
{
  if (chance >= 0.1)
    return describe_share(chance);
  if (chance * LONGEST_ODDS < 1)
    return g_strdup(_("Almost none"));
  return g_strdup_printf(_("1 in %.0f"), 1 / chance);
}

static void
show_facts(DifficultyPage *self, const SkbDifficulty *difficulty)
{
  static const struct {
    SkbMeasure measure;
    const char *title;
    char *(*describe)(double value);
  } facts[] = {
      {SKB_MEASURE_SOLUTIONS, N_("Different shortest solutions"), describe_solutions},
      {SKB_MEASURE_BOX_CHANGES, N_("Changes of box"), describe_count},
      {SKB_MEASURE_AWAY_PUSHES, N_("Pushes away from the goals"), describe_count},
      {SKB_MEASURE_LOST_SHARE, N_("Positions already lost"), describe_share},
      {SKB_MEASURE_WIN_CHANCE, N_("Chance to win at random"), describe_chance},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(facts); i++) {
    g_autofree char *figure = facts[i].describe(skb_difficulty_get(difficulty, facts[i].measure));

    insight_list_add(self->facts, &(RowContent){_(facts[i].title), .figure = figure});
  }
  insight_list_finish(self->facts, G_N_ELEMENTS(facts));
}

static void
show_estimate(DifficultyPage *self, const SkbDifficulty *difficulty)
{
  g_autofree char *estimate = g_strdup_printf(
      _("Difficulty: about %.1f"), skb_difficulty_get(difficulty, SKB_MEASURE_DIFFICULTY));

  gtk_label_set_text(self->estimate_label, estimate);
  gtk_label_set_text(
      self->basis_label,
      skb_difficulty_is_sampled(difficulty)
          ? _("An estimate, sampled near one solution. More choices may be alive than it shows.")
          : _("An estimate. Most small levels lie between 0 and 10."));
}

/* After an edit the last figures stay, faded, until the new ones are in. */
static void
refresh(DifficultyPage *self)
{
  if (!self->is_demanding)
    return;

  const Health *health = workspace_get_health(self->workspace);
  SkbDifficulty *difficulty = health_get_estimate(health);
  gboolean is_unsolvable = health->verdict.answer == SKB_VERDICT_UNSOLVABLE;
  const char *notice = NULL;

  if (difficulty != NULL) {
    show_estimate(self, difficulty);
    show_facts(self, difficulty);
    gtk_widget_set_visible(self->choices, skb_difficulty_get(difficulty, SKB_MEASURE_PUSHES) > 0);
  } else if (is_unsolvable) {
    notice = _("The level cannot be won. What If looks for edits that repair it.");
  } else if (health_reaches(health, DEPTH_DIFFICULTY)) {
    notice = _("There is no estimate until a solution is found.");
  } else if (!gtk_widget_get_visible(self->results)) {
    notice = _("Searching…");
  }
  label_show_text(self->notice_label, notice);
  gtk_widget_set_visible(self->results, notice == NULL);
  gtk_widget_set_opacity(self->results, difficulty != NULL ? 1 : STALE_OPACITY);
  choice_strip_set_difficulty(self->strip, difficulty);
}

/* The estimate is worked out only while the page shows. */
static void
follow_mapping(DifficultyPage *self)
{
  HealthFinder *finder = workspace_get_health_finder(self->workspace);

  if (self->is_demanding == gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  self->is_demanding = !self->is_demanding;
  if (self->is_demanding)
    health_finder_add_demand(finder, DEMAND_OPEN_DIFFICULTY);
  else
    health_finder_remove_demand(finder, DEMAND_OPEN_DIFFICULTY);
  refresh(self);
}

static void
difficulty_page_finalize(GObject *object)
{
  DifficultyPage *self = APP_DIFFICULTY_PAGE(object);

  g_clear_pointer(&self->preview, push_preview_free);
  g_clear_object(&self->workspace);
  g_clear_weak_pointer(&self->canvas);
  G_OBJECT_CLASS(difficulty_page_parent_class)->finalize(object);
}

static void
difficulty_page_class_init(DifficultyPageClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = difficulty_page_finalize;
  g_type_ensure(TYPE_CHOICE_STRIP);
  template_load(klass, "difficulty-page");
  template_child(klass, DifficultyPage, notice_label);
  template_child(klass, DifficultyPage, results);
  template_child(klass, DifficultyPage, estimate_label);
  template_child(klass, DifficultyPage, basis_label);
  template_child(klass, DifficultyPage, choices);
  template_child(klass, DifficultyPage, strip);
  template_child(klass, DifficultyPage, push_label);
  template_child(klass, DifficultyPage, facts);
}

static void
difficulty_page_init(DifficultyPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  insight_list_set_heading(self->facts, _("What makes it hard"));
}

void
difficulty_page_bind(DifficultyPage *self, Canvas *canvas)
{
  g_set_weak_pointer(&self->canvas, canvas);
  self->workspace = g_object_ref(canvas_get_workspace(canvas));
  signal_follow(workspace_get_health_finder(self->workspace), "changed", refresh, self);
  signal_follow(self->workspace, "board-changed", refresh, self);
  signal_follow(self->strip, "changed", show_push, self);
  signal_follow(canvas, "overlay", draw_overlay, self);
  g_signal_connect_after(self, "map", G_CALLBACK(follow_mapping), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(follow_mapping), NULL);
}
