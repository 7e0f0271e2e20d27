/* One cell of the pack overview's table. */

#pragma once

#include "document/insights/pack-analysis.h"

#include <gtk/gtk.h>

#define TYPE_PACK_CELL (pack_cell_get_type())
G_DECLARE_FINAL_TYPE(PackCell, pack_cell, APP, PACK_CELL, GtkBox)

typedef enum {
  PACK_COLUMN_LEVEL,
  PACK_COLUMN_SIZE,
  PACK_COLUMN_BOXES,
  PACK_COLUMN_PUSHES,
  PACK_COLUMN_MOVES,
  PACK_COLUMN_NEEDS, /* the first of one for each mechanic */
  N_PACK_COLUMNS = PACK_COLUMN_NEEDS + SKB_N_MECHANICS,
} PackColumn;

const char *pack_column_get_title(PackColumn column);

GtkWidget *pack_cell_new(PackAnalysis *pack_analysis, PackColumn column);
void pack_cell_set_entry(PackCell *self, LevelEntry *entry);
