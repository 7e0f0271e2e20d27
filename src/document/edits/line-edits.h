/* Edits that add or remove whole rows or columns, which are both called lines. Each is one undo
 * step. */

#pragma once

#include "document/history/document.h"

/* Adds a line on one side of @area. What lies on both sides of it runs through it: a wall stays
 * closed and a box stays whole. A line beyond the outer wall goes inside it instead. */
gboolean line_edit_insert(Document *document, CellRect area, SkbDirection side, GError **error);

gboolean line_edit_delete_rows(Document *document, CellRect area, GError **error);
gboolean line_edit_delete_columns(Document *document, CellRect area, GError **error);

/* What moving an edge of the board outwards by some lines, or inwards if negative, would do. */
typedef struct {
  SkbDirection side;
  int n_lines;    /* cut down to what is possible */
  CellRect frame; /* the new board, in the cells of the old */
  CellRect lost;
  gboolean carries_wall;
} EdgeMove;

EdgeMove edge_move_make(const SkbLevel *level, SkbDirection side, int n_lines);
void line_edit_move_edge(Document *document, const EdgeMove *move);
