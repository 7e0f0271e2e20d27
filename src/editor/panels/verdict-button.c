#include "editor/panels/verdict-button.h"

#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/health-label.h"
#include "editor/label.h"
#include "editor/settings.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _VerdictButton {
  GtkBox parent;
  Workspace *workspace;

  GtkWidget *longer_button;
  GtkMenuButton *button;
  GtkLabel *label;
  GtkLabel *details_label;
  GtkWidget *watch_button;
  GtkWidget *keep_button;
  GtkWidget *stop_button;
};

G_DEFINE_FINAL_TYPE(VerdictButton, verdict_button, GTK_TYPE_BOX)

static void
close_popover(VerdictButton *self)
{
  gtk_menu_button_popdown(self->button);
}

static void
verdict_button_class_init(VerdictButtonClass *klass)
{
  template_load(klass, "verdict-button");
  template_child(klass, VerdictButton, longer_button);
  template_child(klass, VerdictButton, button);
  template_child(klass, VerdictButton, label);
  template_child(klass, VerdictButton, details_label);
  template_child(klass, VerdictButton, watch_button);
  template_child(klass, VerdictButton, keep_button);
  template_child(klass, VerdictButton, stop_button);
  template_callback(klass, close_popover);
}

static void
verdict_button_init(VerdictButton *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static char *
describe_search(HealthFinder *health_finder)
{
  double seconds = 0;
  guint64 n_positions = 0;

  if (!health_finder_get_progress(health_finder, &seconds, &n_positions))
    return g_strdup(_("Searching…"));

  gulong n = n_positions;
  return g_strdup_printf(
      ngettext("Searching… %.1f s, %lu position", "Searching… %.1f s, %lu positions", n), seconds,
      n);
}

static char *
summarize(const Health *health, HealthFinder *health_finder)
{
  const SkbVerdictInfo *verdict = &health->verdict;
  guint n = verdict->best.n_pushes;

  if (!health_has_verdict(health))
    return describe_search(health_finder);
  if (verdict->answer == SKB_VERDICT_UNSOLVABLE)
    return g_strdup(_("✗ Unsolvable"));
  if (verdict->answer != SKB_VERDICT_SOLVED)
    return g_strdup(_("? Unknown"));
  if (verdict->stored_wins && n < verdict->stored.n_pushes)
    return g_strdup_printf(ngettext("✓ Solvable in %u push, shorter than your solution",
                                    "✓ Solvable in %u pushes, shorter than your solution", n),
                           n);
  if (verdict->fewest)
    return g_strdup_printf(
        ngettext("✓ Solvable in %u push, the fewest", "✓ Solvable in %u pushes, the fewest", n), n);
  return g_strdup_printf(ngettext("✓ Solvable in %u push", "✓ Solvable in %u pushes", n), n);
}

static char *
explain_solution(const Health *health)
{
  const SkbVerdictInfo *verdict = &health->verdict;
  g_autofree char *best = label_dup_score(verdict->best.n_pushes, verdict->best.n_moves);
  g_autofree char *stored = label_dup_score(verdict->stored.n_pushes, verdict->stored.n_moves);
  GString *words = g_string_new(NULL);

  /* Translators: %s is a score, such as "12 pushes, 40 moves". */
  g_string_append_printf(words, _("The best solution found takes %s."), best);
  g_string_append_c(words, ' ');
  if (verdict->fewest)
    g_string_append(words, _("It is proved that none has fewer pushes."));
  else if (!health_reaches(health, DEPTH_FEWEST))
    g_string_append(words, _("The solver is looking for a shorter one."));
  else
    g_string_append(words, _("There may be a shorter one."));
  if (health_beats_stored(health)) {
    g_string_append(words, "\n\n");
    /* Translators: %s is a score, such as "12 pushes, 40 moves". */
    g_string_append_printf(
        words,
        _("Your stored solution takes %s. Watch the solver’s to see whether it skips your idea."),
        stored);
  }
  return g_string_free(words, FALSE);
}

static char *
explain(const Health *health)
{
  const SkbVerdictInfo *verdict = &health->verdict;

  if (!health_has_verdict(health))
    return g_strdup(_("The solver is searching. You can go on painting."));
  if (verdict->answer == SKB_VERDICT_SOLVED)
    return explain_solution(health);
  if (verdict->answer == SKB_VERDICT_UNSOLVABLE)
    return verdict->reason != NULL
               ? g_strdup_printf(_("The level cannot be won: %s"), verdict->reason)
               : g_strdup(_("It is proved that no moves win this level."));
  if (verdict->stop_cause == SKB_STOP_CAUSE_MEMORY)
    return g_strdup(_("The search used all the memory that it may."));
  if (verdict->stop_cause == SKB_STOP_CAUSE_SIZE)
    return g_strdup(_("The board is too large to search."));
  return g_strdup(_("The search ended before it found a solution or a proof that there is none."));
}

static void
refresh(VerdictButton *self)
{
  HealthFinder *health_finder = workspace_get_health_finder(self->workspace);
  const Health *health = workspace_get_health(self->workspace);
  const SkbVerdictInfo *verdict = &health->verdict;
  gboolean shown = !verdicts_are_hidden();
  gboolean has_moves = shown && verdict->answer == SKB_VERDICT_SOLVED && verdict->best.n_moves > 0;
  g_autofree char *summary =
      shown ? summarize(health, health_finder) : g_strdup(_("Verdict hidden"));
  g_autofree char *details =
      shown ? explain(health) : g_strdup(_("The solver’s verdicts are hidden."));

  accessible_set_menu_label(self->button, self->label, summary);
  gtk_label_set_text(self->details_label, details);
  style_by_verdict(GTK_WIDGET(self->label), shown ? verdict->answer : SKB_VERDICT_UNKNOWN);
  gtk_widget_set_visible(self->watch_button, has_moves);
  gtk_widget_set_visible(self->keep_button,
                         has_moves && workspace_get_idea(self->workspace) == NULL &&
                             (!verdict->stored_wins || health_beats_stored(health)));
  gtk_widget_set_visible(self->stop_button, shown && !health_reaches(health, DEPTH_FEWEST));
  gtk_widget_set_visible(self->longer_button,
                         shown && health_finder_can_search_longer(health_finder));
}

void
verdict_button_bind(VerdictButton *self, Workspace *workspace)
{
  self->workspace = workspace;
  signal_follow(workspace_get_health_finder(workspace), "changed", refresh, self);
  signal_follow(settings_get(), "changed::hide-verdicts", refresh, self);
  refresh(self);
}

void
verdict_button_popup(VerdictButton *self)
{
  gtk_menu_button_popup(self->button);
}
