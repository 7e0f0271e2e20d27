#include "render/painter.h"

#include <math.h>

#define SMALLEST_TEXT 5.5 /* pixels */
#define HALO_WIDTH 0.24   /* of the text's size */
#define LIFT 0.125

Painter
painter_begin(cairo_t *cr, const Theme *theme, double cell_size)
{
  double scale;

  cairo_surface_get_device_scale(cairo_get_target(cr), &scale, NULL);
  cairo_save(cr);
  cairo_scale(cr, cell_size, cell_size);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  return (Painter){cr, theme, cell_size, .scale = scale, .facing = SKB_DIRECTION_DOWN};
}

void
painter_end(Painter *self)
{
  g_clear_object(&self->layout);
  cairo_restore(self->cr);
}

double
painter_snap(const Painter *self, double length)
{
  return MAX(1, round(length * self->cell_size)) / self->cell_size;
}

void
painter_lift(const Painter *self)
{
  cairo_translate(self->cr, 0, -painter_snap(self, LIFT));
}

void
painter_set_colour(const Painter *self, Colour colour, double alpha)
{
  cairo_set_source_rgba(self->cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                        (colour & 0xff) / 255.0, alpha);
}

void
painter_add_rounded(const Painter *self, double x, double y, double width, double height,
                    double radius)
{
  cairo_new_sub_path(self->cr);
  cairo_arc(self->cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_arc(self->cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc(self->cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc(self->cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_close_path(self->cr);
}

void
painter_add_cell(const Painter *self, SkbPoint cell, double inset, double radius)
{
  painter_add_rounded(self, cell.x + inset, cell.y + inset, 1 - 2 * inset, 1 - 2 * inset, radius);
}

void
painter_add_circle(const Painter *self, double x, double y, double radius)
{
  cairo_new_sub_path(self->cr);
  cairo_arc(self->cr, x, y, radius, 0, 2 * G_PI);
}

void
painter_stroke(const Painter *self, double width, double dash)
{
  const double pattern[] = {dash * 0.6, dash * 0.4};

  cairo_set_line_width(self->cr, painter_snap(self, width));
  cairo_set_dash(self->cr, pattern, dash * self->cell_size >= 3 ? 2 : 0, 0);
  cairo_stroke(self->cr);
}

void
painter_set_font(PangoLayout *layout, double pixels)
{
  PangoFontDescription *font = pango_font_description_from_string("Cantarell,Sans Bold");

  pango_font_description_set_absolute_size(font, round(pixels) * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_font_description_free(font);
}

static void
draw_halo(const Painter *self, Colour halo, double pixels)
{
  double x;
  double y;

  cairo_get_current_point(self->cr, &x, &y);
  cairo_save(self->cr);
  pango_cairo_layout_path(self->cr, self->layout);
  painter_set_colour(self, halo, 1);
  cairo_set_line_width(self->cr, HALO_WIDTH * pixels);
  cairo_set_dash(self->cr, NULL, 0, 0);
  cairo_stroke(self->cr);
  cairo_restore(self->cr);
  cairo_move_to(self->cr, x, y);
}

static void
draw_text(Painter *self, const char *text, Colour halo, double x, double y, double size)
{
  double pixels = size * self->cell_size;
  if (pixels < SMALLEST_TEXT)
    return;

  /* Text is laid out in pixels: at a size below one unit, Pango would round its metrics away. */
  cairo_save(self->cr);
  cairo_scale(self->cr, 1 / self->cell_size, 1 / self->cell_size);
  if (self->layout == NULL)
    self->layout = pango_cairo_create_layout(self->cr);

  painter_set_font(self->layout, pixels);
  pango_layout_set_text(self->layout, text, -1);

  PangoRectangle ink;
  pango_layout_get_pixel_extents(self->layout, &ink, NULL);
  cairo_move_to(self->cr, round(x * self->cell_size - ink.x - ink.width / 2.0),
                round(y * self->cell_size - ink.y - ink.height / 2.0));
  if (halo != NO_TINT)
    draw_halo(self, halo, pixels);
  pango_cairo_show_layout(self->cr, self->layout);
  cairo_new_path(self->cr);
  cairo_restore(self->cr);
}

void
painter_draw_text(Painter *self, const char *text, double x, double y, double size)
{
  draw_text(self, text, NO_TINT, x, y, size);
}

void
painter_draw_haloed(Painter *self, const char *text, Colour colour, Colour halo, double x, double y,
                    double size)
{
  painter_set_colour(self, colour, 1);
  draw_text(self, text, halo, x, y, size);
}

void
painter_draw_label(Painter *self, char sign, Colour colour, Colour halo, double x, double y,
                   double size)
{
  painter_draw_haloed(self, (const char[]){sign, '\0'}, colour, halo, x, y, size);
}

void
painter_draw_number(Painter *self, guint number, double x, double y, double size)
{
  g_autofree char *text = g_strdup_printf("%u", number);

  painter_draw_text(self, text, x, y, size);
}
