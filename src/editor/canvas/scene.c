#include "editor/canvas/scene.h"

#include <math.h>

#define CORNER_RADIUS 4 /* pixels */

static graphene_rect_t
to_pixels(const Scene *scene, CellRect cells)
{
  double size = scene->cell_size;

  return GRAPHENE_RECT_INIT(cells.x * size, cells.y * size, cells.width * size,
                            cells.height * size);
}

Painter
scene_begin_painter(const Scene *scene, cairo_t *cr)
{
  Painter painter = painter_begin(cr, scene->theme, scene->cell_size);

  painter.scale = scene->scale;
  painter.board = scene->board;
  painter.start = scene->start;
  painter.facing = scene->facing;
  return painter;
}

gboolean
sketch_begin(Sketch *self, const Scene *scene, CellRect cells)
{
  self->cells = cell_rect_intersect(cells, cell_rect_grow(scene->visible, 1));
  if (cell_rect_is_empty(self->cells))
    return FALSE;

  graphene_rect_t bounds = to_pixels(scene, cell_rect_grow(self->cells, 1));
  self->painter = scene_begin_painter(scene, gtk_snapshot_append_cairo(scene->snapshot, &bounds));
  return TRUE;
}

void
sketch_end(Sketch *self)
{
  g_autoptr(cairo_t) cr = self->painter.cr;

  if (cr != NULL)
    painter_end(&self->painter);
}

GdkRGBA
colour_to_rgba(Colour colour, float alpha)
{
  return (GdkRGBA){(colour >> 16) / 255.0F, (colour >> 8 & 0xff) / 255.0F, (colour & 0xff) / 255.0F,
                   alpha};
}

void
scene_fill(const Scene *scene, graphene_rect_t area, Colour colour, float alpha)
{
  GdkRGBA rgba = colour_to_rgba(colour, alpha);

  gtk_snapshot_append_color(scene->snapshot, &rgba, &area);
}

void
scene_fill_rounded(const Scene *scene, graphene_rect_t area, Colour colour, float alpha)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect(&outline, &area,
                                  MIN(CORNER_RADIUS, MIN(area.size.width, area.size.height) / 2));
  gtk_snapshot_push_rounded_clip(scene->snapshot, &outline);
  scene_fill(scene, area, colour, alpha);
  gtk_snapshot_pop(scene->snapshot);
}

void
scene_write(GtkSnapshot *snapshot, GtkWidget *widget, const char *text, int font_size,
            graphene_rect_t place, GdkRGBA colour)
{
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
  g_autoptr(PangoFontDescription) font = pango_font_description_new();
  int width = 0;
  int height = 0;

  pango_font_description_set_absolute_size(font, font_size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_layout_get_pixel_size(layout, &width, &height);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(
      snapshot, &GRAPHENE_POINT_INIT(roundf(place.origin.x + (place.size.width - width) / 2),
                                     roundf(place.origin.y + (place.size.height - height) / 2)));
  gtk_snapshot_append_layout(snapshot, layout, &colour);
  gtk_snapshot_restore(snapshot);
}

void
scene_frame(const Scene *scene, CellRect cells, float width, Colour colour, float alpha)
{
  graphene_rect_t area = to_pixels(scene, cells);

  graphene_rect_inset(&area, -width / 2, -width / 2);

  float x = area.origin.x;
  float y = area.origin.y;
  float inner_height = area.size.height - 2 * width;
  scene_fill(scene, GRAPHENE_RECT_INIT(x, y, area.size.width, width), colour, alpha);
  scene_fill(scene, GRAPHENE_RECT_INIT(x, y + width + inner_height, area.size.width, width), colour,
             alpha);
  scene_fill(scene, GRAPHENE_RECT_INIT(x, y + width, width, inner_height), colour, alpha);
  scene_fill(scene, GRAPHENE_RECT_INIT(x + area.size.width - width, y + width, width, inner_height),
             colour, alpha);
}
