#include "editor/miniature.h"

#include "editor/style.h"
#include "render/ground.h"
#include "render/picture.h"
#include "render/pieces.h"

static void
draw_backdrop(Painter *painter, SkbTerrain terrain)
{
  cairo_save(painter->cr);
  painter_add_cell(painter, (SkbPoint){0, 0}, 0, 0.18);
  cairo_clip(painter->cr);
  ground_draw_terrain(painter, SKB_TERRAIN_FLOOR, 0, (SkbPoint){0, 0});
  if (terrain == SKB_TERRAIN_WALL)
    ground_draw_terrain(painter, terrain, 0, (SkbPoint){0, 0});
  painter_add_cell(painter, (SkbPoint){0, 0}, 0, 0.18);
  painter_set_colour(painter, painter->theme->text, 0.25);
  painter_stroke(painter, 2.0 / painter->cell_size, 0);
  cairo_restore(painter->cr);
}

static void
draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Swatch *swatch = data;
  g_auto(Painter) painter =
      painter_begin(cr, style_get_theme(GTK_WIDGET(area)), MIN(width, height));
  SkbPoint cell = {0, 0};

  painter.scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
  if (!swatch->bare)
    draw_backdrop(&painter, swatch->terrain);
  if (ground_has_symbol(swatch->terrain))
    ground_draw_terrain(&painter, swatch->terrain, swatch->channel, cell);
  if (swatch->goal != SKB_GOAL_NONE)
    ground_draw_goal(&painter, swatch->goal, cell);
  if (swatch->piece != SKB_PIECE_NONE)
    pieces_draw_one(&painter, swatch->piece, cell, PIECE_STYLE_SOLID);
}

void
miniature_show_swatch(GtkDrawingArea *area, Swatch swatch)
{
  gtk_drawing_area_set_draw_func(area, draw_swatch, g_memdup2(&swatch, sizeof swatch), g_free);
}

void
miniature_draw_level(GtkWidget *widget, cairo_t *cr, const SkbLevel *level)
{
  miniature_draw_level_in(widget, cr, level, style_get_theme(widget));
}

void
miniature_draw_level_in(GtkWidget *widget, cairo_t *cr, const SkbLevel *level, const Theme *theme)
{
  int scale = gtk_widget_get_scale_factor(widget);
  int width = gtk_widget_get_width(widget) * scale;
  int height = gtk_widget_get_height(widget) * scale;
  g_autoptr(cairo_surface_t) pixels =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr(cairo_t) pixels_cr = cairo_create(pixels);

  picture_draw_fitted(pixels_cr, theme, level, width, height);
  cairo_surface_set_device_scale(pixels, scale, scale);
  cairo_set_source_surface(cr, pixels, 0, 0);
  cairo_paint(cr);
}
