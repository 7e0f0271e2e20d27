/* The grid as a table. */

#pragma once

#include "editor/grid/grid-model.h"

/* Gives @table the columns of columns.h, with their cells and sorters. */
void level_table_add_columns(GtkColumnView *table, GridModel *model);

/* Brings the chapters' headings up to date. A table that is out of the pack's order has none. */
void level_table_show_headings(GtkColumnView *table, gboolean is_sorted);
