/* Draws boards into images, and reads their pixels. Places are in cells, as in 1.5, 0.5. */

#pragma once

#include "render/picture.h"
#include "support.h"

#define CELL 50 /* pixels */

/* A transparent image. */
cairo_surface_t *pixels_new(int width, int height);

/* The rows are those of support_level_new(). */
cairo_surface_t *pixels_draw_rows(const char *rows, gboolean dark);
cairo_surface_t *pixels_draw_level(const SkbLevel *level, gboolean dark, double cell_size);

Colour pixels_get(cairo_surface_t *image, int x, int y);
Colour pixels_get_at(cairo_surface_t *image, double x, double y);

/* Counts the pixels that the eye can tell apart, in images of one size. */
int pixels_count_changes(cairo_surface_t *image, cairo_surface_t *other);
int pixels_count_changes_in_cell(cairo_surface_t *image, cairo_surface_t *other, int x, int y);
