#include "editor/playtests/playtests-page.h"

#include "document/signals.h"
#include "editor/playtests/move-lists-section.h"
#include "editor/playtests/playtest-list.h"
#include "editor/playtests/reports-section.h"
#include "editor/playtests/testers-section.h"
#include "editor/template.h"

struct _PlaytestsPage {
  AdwBin parent;
  ReportStore *store;

  TestersSection *testers;
  MoveListsSection *move_lists;
  ReportsSection *reports;
};

G_DEFINE_FINAL_TYPE(PlaytestsPage, playtests_page, ADW_TYPE_BIN)

static void
playtests_page_class_init(PlaytestsPageClass *klass)
{
  g_type_ensure(TYPE_PLAYTEST_LIST);
  g_type_ensure(TYPE_MOVE_LISTS_SECTION);
  g_type_ensure(TYPE_TESTERS_SECTION);
  g_type_ensure(TYPE_REPORTS_SECTION);
  template_load(klass, "playtests-page");
  template_child(klass, PlaytestsPage, testers);
  template_child(klass, PlaytestsPage, move_lists);
  template_child(klass, PlaytestsPage, reports);
}

static void
playtests_page_init(PlaytestsPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
show_testers(PlaytestsPage *self)
{
  gtk_widget_set_visible(GTK_WIDGET(self->testers), report_store_get_reports(self->store)->len > 0);
}

void
playtests_page_bind(PlaytestsPage *self, Canvas *canvas, ReportAnalysis *analysis)
{
  self->store = report_analysis_get_store(analysis);
  signal_follow(analysis, "changed", show_testers, self);
  show_testers(self);
  testers_section_bind(self->testers, canvas, analysis);
  reports_section_bind(self->reports, analysis);
  move_lists_section_bind(self->move_lists, canvas_get_workspace(canvas));
}
