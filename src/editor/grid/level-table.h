/* The grid as a table. */

#pragma once

#include "editor/grid/grid-model.h"

/* Gives @table the columns of columns.h, with their cells and sorters. */
void level_table_add_columns(GtkColumnView *table, GridModel *model);
