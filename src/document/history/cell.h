/* A cell's three layers as one value, and what painting does to them. */

#pragma once

#include "document/history/channels.h"

#include <sokenban-internal.h>

typedef SkbCellContent Cell;

typedef enum {
  LAYER_TERRAIN,
  LAYER_GOAL,
  LAYER_PIECE,
} Layer;

/* A value for one layer. The value 0 erases that layer. */
typedef struct {
  Layer layer;
  guint8 value;
  guint8 channel; /* for a terrain that has one; 0 means the first */
} Ink;

Cell cell_read(const SkbLevel *level, SkbPoint at);
void cell_write(SkbLevel *level, SkbPoint at, Cell cell);
gboolean cell_equal(Cell a, Cell b);
Layer cell_get_top_layer(Cell cell);

/* As in a board row; 0 for no piece. */
char ink_get_glyph(Ink ink);

/* The other layers stay, unless they cannot share the cell with the ink. */
Cell cell_paint(Cell cell, Ink ink);

/* What is on a cell, from the top down: "7,2: Box A, Goal, Spikes". @channels, which are the
 * level's, spare a read of the whole board for a gate or a portal; they may be NULL. */
char *cell_describe(const SkbLevel *level, SkbPoint at, Channels *channels);

/* "Pusher", "Crate" or "Box A". */
char *piece_dup_name(SkbPiece piece);

/* An empty array of SkbPoint. */
GArray *points_new(void);

#define points_at(points, index) g_array_index(points, SkbPoint, index)

CellRect points_get_bounds(const GArray *points);
