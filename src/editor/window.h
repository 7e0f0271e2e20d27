/* A window on one pack.
 *
 * Signal: "view-changed", when the grid takes the place of the level, or gives it back. */

#pragma once

#include "document/files/recovery.h"
#include "document/reports/report-analysis.h"
#include "editor/canvas/canvas.h"
#include "editor/grid/pack-grid.h"
#include "editor/insights/insights-panel.h"
#include "editor/notices.h"
#include "editor/panels/panel-layout.h"
#include "editor/panels/play-bar.h"
#include "editor/panels/selection-bar.h"
#include "editor/panels/sidebar.h"
#include "editor/panels/status-bar.h"

#include <adwaita.h>

#define TYPE_WINDOW (window_get_type())
G_DECLARE_FINAL_TYPE(Window, window, APP, WINDOW, AdwApplicationWindow)

/* The widgets alone: window_factory_create() makes a window that is ready for use. */
Window *window_new(GtkApplication *application, const SkbPack *pack);

Workspace *window_get_workspace(Window *self);
Document *window_get_document(Window *self);
Storage *window_get_storage(Window *self);
Recovery *window_get_recovery(Window *self);
Notices *window_get_notices(Window *self);
ReportStore *window_get_report_store(Window *self);
ReportAnalysis *window_get_report_analysis(Window *self);

Canvas *window_get_canvas(Window *self);
InsightsPanel *window_get_insights_panel(Window *self);
PanelLayout *window_get_panel_layout(Window *self);
PlayBar *window_get_play_bar(Window *self);
SelectionBar *window_get_selection_bar(Window *self);
Sidebar *window_get_sidebar(Window *self);
StatusBar *window_get_status_bar(Window *self);

/* What holds the grid, which is made when it is first shown. */
GtkWidget *window_get_grid_page(Window *self);

/* NULL while the level is on show. */
PackGrid *window_get_shown_grid(Window *self);

void window_show_grid(Window *self);
void window_show_ideas(Window *self);
void window_show_plan(Window *self);
void window_show_playtests(Window *self);

/* Leaves the grid, too. */
void window_focus_canvas(Window *self);
