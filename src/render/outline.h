/* Traces sets of cells as single rounded shapes. */

#pragma once

#include "render/painter.h"

/* A small value for each cell of a rectangle; 0 outside it. */
typedef struct {
  CellRect rect;
  guint8 *values;
} CellGrid;

CellGrid cell_grid_make(CellRect rect);
void cell_grid_clear(CellGrid *self);

static inline guint8
cell_grid_get(const CellGrid *self, SkbPoint cell)
{
  if (!cell_rect_contains(self->rect, cell))
    return 0;
  return self->values[(cell.y - self->rect.y) * self->rect.width + cell.x - self->rect.x];
}

static inline void
cell_grid_set(CellGrid *self, SkbPoint cell, guint8 value)
{
  if (cell_rect_contains(self->rect, cell))
    self->values[(cell.y - self->rect.y) * self->rect.width + cell.x - self->rect.x] = value;
}

/* Adds to the path the outline of the cells that hold @value, holes included. */
void outline_add(const Painter *painter, const CellGrid *grid, guint8 value, double inset,
                 double radius);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CellGrid, cell_grid_clear)
