/* The levels of a grid model in rows of one length, with each chapter on rows of its own. GTK 4.8's
 * grid has no sections, so blanks fill up a chapter's last row.
 *
 * It is a selection model of cells: LevelEntry, or a plain GObject for a blank. To select a blank is
 * to select the level before it.
 *
 * Signal: "arranged", when a cell may have another heading. */

#pragma once

#include "editor/grid/grid-model.h"

#define TYPE_CARD_ROWS (card_rows_get_type())
G_DECLARE_FINAL_TYPE(CardRows, card_rows, APP, CARD_ROWS, GObject)

CardRows *card_rows_new(GtkSelectionModel *levels, Document *document, guint n_columns);

void card_rows_set_n_columns(CardRows *self, guint n_columns);

/* What stands over a cell in the first row of a chapter: the heading over the first, and "" over
 * the others. NULL in any other row. */
char *card_rows_dup_heading(CardRows *self, guint cell);
