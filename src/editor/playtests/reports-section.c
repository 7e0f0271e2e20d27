#include "editor/playtests/reports-section.h"

#include "document/signals.h"
#include "editor/playtests/finding-words.h"
#include "editor/playtests/playtest-list.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _ReportsSection {
  GtkBox parent;
  ReportAnalysis *analysis;

  PlaytestList *list;
};

G_DEFINE_FINAL_TYPE(ReportsSection, reports_section, GTK_TYPE_BOX)

static void
reports_section_class_init(ReportsSectionClass *klass)
{
  template_load(klass, "reports-section");
  template_child(klass, ReportsSection, list);
}

static void
reports_section_init(ReportsSection *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static char *
make_note(guint n_reports, guint n_strays)
{
  if (n_reports == 0)
    return g_strdup(
        _("Export a web game and send it to testers. Paste or drop the reports that come back."));
  if (n_strays == 0)
    return NULL;
  return g_strdup_printf(
      ngettext("%u attempt fits no level: its own was removed, or edited without an id.",
               "%u attempts fit no level: theirs were removed, or edited without an id.", n_strays),
      n_strays);
}

static void
refresh(ReportsSection *self)
{
  const GPtrArray *reports = report_store_get_reports(report_analysis_get_store(self->analysis));
  g_autofree char *note = make_note(reports->len, report_analysis_get_n_strays(self->analysis));

  for (guint i = 0; i < reports->len; i++) {
    const Report *report = reports->pdata[i];
    g_autofree char *title = report_dup_title(report);
    g_autofree char *subtitle = report_describe(report);
    PlaytestRow row = {title, subtitle, .target = report->tester};

    row.buttons[0] = (RowButton){"user-trash-symbolic", _("Remove"), "win.remove-report"};
    playtest_list_add(self->list, &row);
  }
  playtest_list_finish(self->list, NULL, note);
}

void
reports_section_bind(ReportsSection *self, ReportAnalysis *analysis)
{
  self->analysis = analysis;
  signal_follow(analysis, "changed", refresh, self);
  signal_follow(self->list, "unfolded", refresh, self);
  refresh(self);
}
