/* Where the cells of a board go when it changes shape, for the pins and locks that follow them. */

#pragma once

#include <sokenban-internal.h>

/* A resize, or an insertion or deletion of lines. On each axis, the lines from the seam on move.
 * Those that would cross the seam are gone. */
typedef struct {
  SkbPoint seam;
  SkbPoint offset;
} CellShift;

/* The seam of a shift that moves every line. */
#define NO_SEAM G_MININT

static inline int
shift_line(int line, int seam, int offset)
{
  if (line < seam)
    return line;
  return line + offset >= seam ? line + offset : -1;
}

/* An SkbCellMap for a CellShift. */
static inline SkbPoint
cell_shift_map(SkbPoint cell, gconstpointer data)
{
  const CellShift *self = data;

  return (SkbPoint){shift_line(cell.x, self->seam.x, self->offset.x),
                    shift_line(cell.y, self->seam.y, self->offset.y)};
}

/* A turn or flip of a board of this size. */
typedef struct {
  SkbTransform transform;
  int width;
  int height;
} CellTurn;

/* An SkbCellMap for a CellTurn. */
static inline SkbPoint
cell_turn_map(SkbPoint cell, gconstpointer data)
{
  const CellTurn *self = data;

  return skb_transform_point(self->transform, cell, self->width, self->height);
}
