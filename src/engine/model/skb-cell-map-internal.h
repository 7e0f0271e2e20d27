/* Where the cells of a board go when it changes shape, for all that follows them. */

#pragma once

#include "model/skb-level-internal.h"

/* Gives the new place of a cell, or a negative one if it is gone. */
typedef SkbPoint (*SkbCellMap)(SkbPoint cell, gconstpointer data);

/* A resize, or an insertion or deletion of lines. On each axis, the lines from the seam on move.
 * Those that would cross the seam are gone. */
typedef struct {
  SkbPoint seam;
  SkbPoint offset;
} SkbCellShift;

/* The seam of a shift that moves every line. */
#define SKB_NO_SEAM G_MININT

static inline int
skb_shift_line(int line, int seam, int offset)
{
  if (line < seam)
    return line;
  return line + offset >= seam ? line + offset : -1;
}

/* An SkbCellMap for an SkbCellShift. */
static inline SkbPoint
skb_cell_shift_map(SkbPoint cell, gconstpointer data)
{
  const SkbCellShift *self = data;

  return (SkbPoint){skb_shift_line(cell.x, self->seam.x, self->offset.x),
                    skb_shift_line(cell.y, self->seam.y, self->offset.y)};
}

/* skb_level_resize(), for a caller that then moves the cells as @shift says. */
SKB_API void skb_level_resize_with_shift(SkbLevel *self, int x, int y, int width, int height,
                                         SkbCellShift shift);

/* A turn or flip of a board of this size. */
typedef struct {
  SkbTransform transform;
  int width;
  int height;
} SkbCellTurn;

/* An SkbCellMap for an SkbCellTurn. */
static inline SkbPoint
skb_cell_turn_map(SkbPoint cell, gconstpointer data)
{
  const SkbCellTurn *self = data;

  return skb_transform_point(self->transform, cell, self->width, self->height);
}
