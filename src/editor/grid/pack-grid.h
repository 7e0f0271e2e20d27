/* The whole pack as thumbnails or as a table, in place of the open level. */

#pragma once

#include "editor/grid/grid-model.h"

#define TYPE_PACK_GRID (pack_grid_get_type())
G_DECLARE_FINAL_TYPE(PackGrid, pack_grid, APP, PACK_GRID, GtkBox)

PackGrid *pack_grid_new(Workspace *workspace, ReportAnalysis *reports);

GridModel *pack_grid_get_model(PackGrid *self);

/* The list that is on show, which scrolls. */
GtkWidget *pack_grid_get_list(PackGrid *self);

void pack_grid_focus_filter(PackGrid *self);

/* FALSE if the open level is not in view. */
gboolean pack_grid_edit_title(PackGrid *self);
