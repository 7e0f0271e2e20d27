/* Small pictures in widgets: one cell, or a whole level. */

#pragma once

#include "render/theme.h"

#include <gtk/gtk.h>

/* Gives a GtkDrawingArea a piece, a goal or a terrain to show. */
typedef struct {
  SkbTerrain terrain;
  SkbGoal goal;
  SkbPiece piece;
  gboolean bare; /* no ground behind it */
  guint channel;
} Swatch;

void miniature_show_swatch(GtkDrawingArea *area, Swatch swatch);

/* Fills @widget with a level. It is drawn as pixels, so showing it again costs next to nothing. */
void miniature_draw_level(GtkWidget *widget, cairo_t *cr, const SkbLevel *level);
void miniature_draw_level_in(GtkWidget *widget, cairo_t *cr, const SkbLevel *level,
                             const Theme *theme);
