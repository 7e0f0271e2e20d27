#include "editor/miniature.h"

#include "editor/style.h"
#include "render/ground.h"
#include "render/picture.h"

static void
draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Swatch *swatch = data;
  int size = MIN(width, height);

  if (!swatch->bare) {
    g_auto(Painter) painter = painter_begin(cr, style_get_theme(), size);

    painter_add_cell(&painter, (SkbPoint){0, 0}, 0, 0.18);
    painter_set_colour(
        &painter,
        swatch->terrain == SKB_TERRAIN_WALL ? painter.theme->wall : painter.theme->floor[0], 1);
    cairo_fill_preserve(cr);
    painter_set_colour(&painter, painter.theme->text, 0.25);
    cairo_clip_preserve(cr);
    painter_stroke(&painter, 2.0 / size, 0);
  }
  if (ground_has_symbol(swatch->terrain)) {
    g_auto(Painter) painter = painter_begin(cr, style_get_theme(), size);

    ground_draw_terrain(&painter, swatch->terrain, swatch->channel, (SkbPoint){0, 0});
  }
  if (swatch->goal != SKB_GOAL_NONE)
    picture_draw_goal(cr, style_get_theme(), swatch->goal, size);
  if (swatch->piece != SKB_PIECE_NONE)
    picture_draw_piece(cr, style_get_theme(), swatch->piece, size);
}

void
miniature_show_swatch(GtkDrawingArea *area, Swatch swatch)
{
  gtk_drawing_area_set_draw_func(area, draw_swatch, g_memdup2(&swatch, sizeof swatch), g_free);
}

void
miniature_draw_level(GtkWidget *widget, cairo_t *cr, const SkbLevel *level)
{
  int scale = gtk_widget_get_scale_factor(widget);
  int width = gtk_widget_get_width(widget) * scale;
  int height = gtk_widget_get_height(widget) * scale;
  g_autoptr(cairo_surface_t) pixels =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr(cairo_t) pixels_cr = cairo_create(pixels);

  picture_draw_fitted(pixels_cr, style_get_theme(), level, width, height);
  cairo_surface_set_device_scale(pixels, scale, scale);
  cairo_set_source_surface(cr, pixels, 0, 0);
  cairo_paint(cr);
}
