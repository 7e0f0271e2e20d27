/* Finds, in the background, the cells from which the selected box can never reach its goals.
 *
 * Signal: "changed". */

#pragma once

#include "document/edits/selection.h"

#define TYPE_DEAD_CELLS (dead_cells_get_type())
G_DECLARE_FINAL_TYPE(DeadCells, dead_cells, APP, DEAD_CELLS, GObject)

/* It does nothing until it is enabled. */
DeadCells *dead_cells_new(Document *document, Selection *selection);
gboolean dead_cells_get_enabled(DeadCells *self);
void dead_cells_set_enabled(DeadCells *self, gboolean enabled);

/* An array of SkbPoint, or NULL while there is no answer. */
const GArray *dead_cells_get(DeadCells *self);
