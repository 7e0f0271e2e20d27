/* The levels that the grid shows, filtered and sorted, and which of them are selected. A level that
 * is selected alone is the open one.
 *
 * Signal: "changed", when the selection has, or the levels on show. */

#pragma once

#include "document/pack/level-filter.h"
#include "document/pack/pack-summary.h"

#include <gtk/gtk.h>

#define TYPE_GRID_MODEL (grid_model_get_type())
G_DECLARE_FINAL_TYPE(GridModel, grid_model, APP, GRID_MODEL, GObject)

GridModel *grid_model_new(Workspace *workspace);

/* It follows the document only while it is active. */
void grid_model_set_active(GridModel *self, gboolean active);

Workspace *grid_model_get_workspace(GridModel *self);
PackSummary *grid_model_get_summary(GridModel *self);

/* Of LevelEntry. */
GtkSelectionModel *grid_model_get_selection(GridModel *self);

/* Takes over what @filter holds. */
void grid_model_take_filter(GridModel *self, LevelFilter filter);

/* NULL for the order of the pack. */
void grid_model_set_sorter(GridModel *self, GtkSorter *sorter);
gboolean grid_model_is_sorted(GridModel *self);

/* Gives the pack the order on show, as chapter_edit_sort() does. */
void grid_model_apply_sort(GridModel *self);

/* The selected LevelEntry in the order of the pack. */
GPtrArray *grid_model_dup_selected(GridModel *self);
guint grid_model_count_selected(GridModel *self);

/* Selects those of a run of the pack's levels that are on show, and no others. */
void grid_model_select_run(GridModel *self, guint index, guint length);

/* Selects the level alone, unless it is selected already. */
void grid_model_include(GridModel *self, LevelEntry *entry);
