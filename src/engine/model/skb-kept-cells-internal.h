/* The property in which a level lists the cells of its scenery and decoys, as in "3,2 4,2". */

#pragma once

#include "model/skb-cell-map-internal.h"

/* The property's text, or "". */
SKB_API const char *skb_level_get_kept_cells(const SkbLevel *self);

/* Of SkbPoint, in reading order. Those beyond the board are left out. */
SKB_API GArray *skb_level_read_kept_cells(const SkbLevel *self);
SKB_API void skb_level_write_kept_cells(SkbLevel *self, const GArray *cells);

/* For a board that has its new shape already. */
void skb_level_move_kept_cells(SkbLevel *self, SkbCellMap map, gconstpointer data);

/* Reading order, for two of SkbPoint. */
int skb_compare_cells(gconstpointer first, gconstpointer second);
