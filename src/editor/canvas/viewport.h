/* Which part of the board the canvas shows, and how large. */

#pragma once

#include "common/cell-rect.h"

#include <gtk/gtk.h>

/* Between the board and its rulers, for dragging an edge; in pixels. */
#define VIEWPORT_EDGE_WIDTH 10

typedef struct {
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  int size[2];                   /* of the canvas, in pixels */
  int n_cells[2];                /* of the board */
  double cell_size;              /* whole pixels from 1 up, so that edges are crisp */
  gboolean fitted;               /* the cell size follows the canvas's */
} Viewport;

void viewport_lay_out(Viewport *self, int width, int height, const SkbLevel *board);

/* Where the corner of cell 0,0 is on the canvas, in whole pixels. */
graphene_point_t viewport_get_origin(const Viewport *self);
graphene_rect_t viewport_get_board(const Viewport *self);

/* The pixels that a number on a ruler needs, and those across the ruler along an axis. */
int viewport_measure_number(int number);
int viewport_get_ruler_thickness(const Viewport *self, GtkOrientation axis);

/* A place on the canvas, in cells. */
graphene_point_t viewport_to_cells(const Viewport *self, double x, double y);

/* The cells that show, on the board or beyond it. */
CellRect viewport_get_cells(const Viewport *self);

/* Zooms in by @n_steps, or out if negative, and keeps what is at @x and @y there. */
void viewport_zoom(Viewport *self, int n_steps, double x, double y);

void viewport_pan(Viewport *self, double dx, double dy);
void viewport_reveal(Viewport *self, SkbPoint cell);
