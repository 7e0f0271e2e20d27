#include "editor/playtests/testers-section.h"

#include "document/play/move-lists.h"
#include "document/reports/loss-finder.h"
#include "document/signals.h"
#include "editor/label.h"
#include "editor/playtests/finding-words.h"
#include "editor/playtests/loss-map.h"
#include "editor/playtests/playtest-list.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _TestersSection {
  GtkBox parent;
  Canvas *canvas;
  Workspace *workspace;
  ReportAnalysis *analysis;
  LossFinder *loss_finder;

  GtkLabel *heading_label;
  GtkLabel *summary_label;
  PlaytestList *shortcuts;
  PlaytestList *losses;
  PlaytestList *attempts;
};

G_DEFINE_FINAL_TYPE(TestersSection, testers_section, GTK_TYPE_BOX)

static void
testers_section_finalize(GObject *object)
{
  TestersSection *self = APP_TESTERS_SECTION(object);

  g_clear_weak_pointer(&self->canvas);
  g_clear_object(&self->loss_finder);
  G_OBJECT_CLASS(testers_section_parent_class)->finalize(object);
}

static void
testers_section_class_init(TestersSectionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = testers_section_finalize;
  template_load(klass, "testers-section");
  template_child(klass, TestersSection, heading_label);
  template_child(klass, TestersSection, summary_label);
  template_child(klass, TestersSection, shortcuts);
  template_child(klass, TestersSection, losses);
  template_child(klass, TestersSection, attempts);
}

static void
testers_section_init(TestersSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static const LevelFindings *
get_findings(TestersSection *self)
{
  return report_analysis_get_level(self->analysis,
                                   document_get_entry(workspace_get_document(self->workspace)));
}

static void
show_shortcuts(TestersSection *self, const LevelFindings *findings)
{
  for (guint i = 0; findings != NULL && i < findings->shortcuts->len; i++) {
    const Shortcut *shortcut = findings->shortcuts->pdata[i];
    g_autofree char *title = shortcut_dup_title(shortcut);
    g_autofree char *subtitle = shortcut_describe(shortcut);
    PlaytestRow row = {title, subtitle, TONE_BAD, "win.watch-moves", shortcut->moves};

    if (!move_lists_forbid(findings->level, shortcut->moves))
      row.buttons[0] = (RowButton){"action-unavailable-symbolic", _("Keep as “Must Not Win”"),
                                   "win.keep-shortcut"};
    playtest_list_add(self->shortcuts, &row);
  }
  playtest_list_finish(self->shortcuts, _("Shortcuts"), NULL);
}

static void
show_attempts(TestersSection *self, const LevelFindings *findings)
{
  gboolean has_given_up = FALSE;

  for (guint i = 0; findings != NULL && i < findings->testers->len; i++) {
    const TesterFindings *tester = findings->testers->pdata[i];

    for (guint j = 0; j < tester->attempts->len; j++) {
      const PlayedAttempt *attempt = tester->attempts->pdata[j];
      g_autofree char *title = attempt_dup_title(tester, j);
      g_autofree char *subtitle = attempt_describe(tester, j);
      PlaytestRow row = {title, subtitle, attempt->is_won ? TONE_GOOD : TONE_QUIET,
                         *attempt->moves != '\0' ? "win.watch-moves" : NULL, attempt->moves};

      if (attempt == tester->given_up)
        row.tone = TONE_BAD;
      playtest_list_add(self->attempts, &row);
    }
    has_given_up |= tester->given_up != NULL;
  }
  playtest_list_finish(self->attempts, _("Attempts"),
                       has_given_up ? _("In Edit, flags on the board count who gave up there.")
                                    : NULL);
}

static void
show_findings(TestersSection *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  const LevelFindings *findings = get_findings(self);
  g_autofree char *heading = findings != NULL ? findings_dup_heading(findings) : NULL;
  g_autofree char *summary = findings != NULL ? findings_describe(findings) : NULL;

  gtk_label_set_text(self->heading_label,
                     heading != NULL ? heading : _("No tester has played this level"));
  label_show_text(self->summary_label, summary);
  show_shortcuts(self, findings);
  show_attempts(self, findings);
  gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static char *
describe_search(LossFinder *finder)
{
  const GPtrArray *moves = loss_finder_get_moves(finder);
  guint n = loss_finder_get_n_unjudged(finder);

  if (loss_finder_is_searching(finder))
    return g_strdup(_("Searching…"));
  if (n > 0)
    return g_strdup_printf(ngettext("The solver ran out of time for %u line of play.",
                                    "The solver ran out of time for %u lines of play.", n),
                           n);
  if (moves != NULL && moves->len > 0)
    return g_strdup(_("In Edit, arrows on the board count who lost there."));
  return NULL;
}

static void
show_losses(TestersSection *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  const GPtrArray *moves = loss_finder_get_moves(self->loss_finder);
  g_autofree char *note = describe_search(self->loss_finder);

  for (guint i = 0; moves != NULL && i < moves->len; i++) {
    const LosingMove *move = moves->pdata[i];
    g_autofree char *title = losing_move_dup_title(move);
    g_autofree char *subtitle = losing_move_describe(move);

    playtest_list_add(self->losses,
                      &(PlaytestRow){title, subtitle, TONE_QUIET, "win.watch-moves", move->moves});
  }
  playtest_list_finish(self->losses, _("Pushes that lost the level"), note);
  gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void
fold_lists(TestersSection *self)
{
  playtest_list_fold(self->shortcuts);
  playtest_list_fold(self->losses);
  playtest_list_fold(self->attempts);
}

static void
on_board_changed(TestersSection *self)
{
  fold_lists(self);
  show_findings(self);
}

static gboolean
draw_overlay(TestersSection *self, const Scene *scene)
{
  const LevelFindings *findings = get_findings(self);

  return gtk_widget_get_mapped(GTK_WIDGET(self)) && !workspace_is_playing(self->workspace) &&
         findings != NULL &&
         loss_map_draw(scene, findings, loss_finder_get_moves(self->loss_finder));
}

static void
follow_mapping(TestersSection *self)
{
  loss_finder_set_active(self->loss_finder, gtk_widget_get_mapped(GTK_WIDGET(self)));
  show_findings(self);
  show_losses(self);
  if (self->canvas != NULL)
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

void
testers_section_bind(TestersSection *self, Canvas *canvas, ReportAnalysis *analysis)
{
  g_set_weak_pointer(&self->canvas, canvas);
  self->workspace = canvas_get_workspace(canvas);
  self->analysis = analysis;
  self->loss_finder = loss_finder_new(workspace_get_document(self->workspace), analysis);
  fold_lists(self);

  signal_follow(analysis, "changed", show_findings, self);
  signal_follow(workspace_get_document(self->workspace), "board-changed", on_board_changed, self);
  signal_follow(self->shortcuts, "unfolded", show_findings, self);
  signal_follow(self->attempts, "unfolded", show_findings, self);
  signal_follow(self->losses, "unfolded", show_losses, self);
  signal_follow(self->loss_finder, "changed", show_losses, self);
  signal_follow(canvas, "overlay", draw_overlay, self);
  g_signal_connect_after(self, "map", G_CALLBACK(follow_mapping), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(follow_mapping), NULL);
}
