/* A cairo context in which one unit is one cell, with the shapes that all drawings share. */

#pragma once

#include "common/cell-rect.h"
#include "render/sheet.h"

#include <pango/pangocairo.h>

typedef struct {
  cairo_t *cr;
  const Theme *theme;
  double cell_size;    /* in the units that the context had before */
  PangoLayout *layout; /* made when there is text to draw */

  /* For the caller to set, where it knows better. */
  double scale;          /* pixels in one of those units */
  const SkbLevel *board; /* what pieces stand on, and their weights; or NULL */
  const SkbLevel *start; /* the board before the game filled any pit; or NULL */
  guint32 high_letters;  /* a bit for each box that has a tile on high ground, maybe out of sight */
  SkbDirection facing;   /* of the pusher */
} Painter;

/* Scales the context so that cell 0,0 lies at its origin. painter_end() restores it. */
Painter painter_begin(cairo_t *cr, const Theme *theme, double cell_size);
void painter_end(Painter *self);

/* Rounds a length to whole pixels, and to one at least, so that edges are crisp. */
double painter_snap(const Painter *self, double length);

/* Moves the origin up, for what stands on high ground. */
void painter_lift(const Painter *self);

void painter_set_colour(const Painter *self, Colour colour, double alpha);
void painter_add_rounded(const Painter *self, double x, double y, double width, double height,
                         double radius);
void painter_add_cell(const Painter *self, SkbPoint cell, double inset, double radius);
void painter_add_circle(const Painter *self, double x, double y, double radius);
void painter_stroke(const Painter *self, double width, double dash);

/* The one font of all drawings. */
void painter_set_font(PangoLayout *layout, double pixels);

/* Draws bold text around a centre, in the present colour, unless it would be too small to read. */
void painter_draw_text(Painter *self, const char *text, double x, double y, double size);
void painter_draw_number(Painter *self, guint number, double x, double y, double size);

/* Likewise, with a rim that keeps it readable on any art. @halo may be NO_TINT. */
void painter_draw_haloed(Painter *self, const char *text, Colour colour, Colour halo, double x,
                         double y, double size);
void painter_draw_label(Painter *self, char sign, Colour colour, Colour halo, double x, double y,
                        double size);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Painter, painter_end)
