/* One frame of the canvas, for whatever draws in it. */

#pragma once

#include "render/painter.h"

#include <gtk/gtk.h>

/* The snapshot's origin is the corner of cell 0,0. */
typedef struct {
  GtkSnapshot *snapshot;
  const Theme *theme;
  const SkbLevel *board;
  double cell_size;
  int scale;
  CellRect visible;
  const SkbLevel *start; /* of the game, or NULL */
  SkbDirection facing;
} Scene;

/* As painter_begin(), with all that the scene knows. */
Painter scene_begin_painter(const Scene *scene, cairo_t *cr);

/* A drawing over some cells. Small ones keep frames cheap. */
typedef struct {
  Painter painter;
  CellRect cells; /* those asked for that show */
} Sketch;

/* Returns FALSE if none of the cells shows. The drawing may stray one cell beyond them. */
gboolean sketch_begin(Sketch *self, const Scene *scene, CellRect cells);
void sketch_end(Sketch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sketch, sketch_end)

/* Fills a rectangle given in pixels, without a drawing. */
void scene_fill(const Scene *scene, graphene_rect_t area, Colour colour, float alpha);
void scene_fill_rounded(const Scene *scene, graphene_rect_t area, Colour colour, float alpha);

/* Outlines cells, likewise. */
void scene_frame(const Scene *scene, CellRect cells, float width, Colour colour, float alpha);

/* Centres a line of text, in the widget's font at a size in pixels. */
void scene_write(GtkSnapshot *snapshot, GtkWidget *widget, const char *text, int font_size,
                 graphene_rect_t place, GdkRGBA colour);

GdkRGBA colour_to_rgba(Colour colour, float alpha);
