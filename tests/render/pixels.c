#include "pixels.h"

#include <math.h>

#define VISIBLE_CHANGE 32 /* of 255, in one channel */

cairo_surface_t *
pixels_new(int width, int height)
{
  return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
}

cairo_surface_t *
pixels_draw_level(const SkbLevel *level, gboolean dark, double cell_size)
{
  cairo_surface_t *image = pixels_new((int)ceil(skb_level_get_width(level) * cell_size),
                                      (int)ceil(skb_level_get_height(level) * cell_size));
  g_autoptr(cairo_t) cr = cairo_create(image);

  picture_draw_level(cr, theme_get(dark), level, cell_size);
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

cairo_surface_t *
pixels_draw_rows(const char *rows, gboolean dark)
{
  g_autoptr(SkbLevel) level = support_level_new(rows);
  return pixels_draw_level(level, dark, CELL);
}

static const guint32 *
get_row(cairo_surface_t *image, int y)
{
  cairo_surface_flush(image);
  g_assert_cmpint(y, <, cairo_image_surface_get_height(image));
  return (const guint32 *)(cairo_image_surface_get_data(image) +
                           y * cairo_image_surface_get_stride(image));
}

Colour
pixels_get(cairo_surface_t *image, int x, int y)
{
  g_assert_cmpint(x, <, cairo_image_surface_get_width(image));
  return get_row(image, y)[x] & 0xffffff;
}

Colour
pixels_get_at(cairo_surface_t *image, double x, double y)
{
  return pixels_get(image, (int)(x * CELL), (int)(y * CELL));
}

static gboolean
differ(guint32 pixel, guint32 other)
{
  for (int shift = 0; pixel != other && shift < 32; shift += 8)
    if (abs((int)(pixel >> shift & 0xff) - (int)(other >> shift & 0xff)) >= VISIBLE_CHANGE)
      return TRUE;
  return FALSE;
}

static int
count_changes(cairo_surface_t *image, cairo_surface_t *other, CellRect area)
{
  int count = 0;

  g_assert_cmpint(area.x + area.width, <=, cairo_image_surface_get_width(other));
  for (int y = area.y; y < area.y + area.height; y++) {
    const guint32 *row = get_row(image, y);
    const guint32 *other_row = get_row(other, y);

    for (int x = area.x; x < area.x + area.width; x++)
      count += differ(row[x], other_row[x]);
  }
  return count;
}

int
pixels_count_changes(cairo_surface_t *image, cairo_surface_t *other)
{
  return count_changes(image, other,
                       (CellRect){0, 0, cairo_image_surface_get_width(image),
                                  cairo_image_surface_get_height(image)});
}

int
pixels_count_changes_in_cell(cairo_surface_t *image, cairo_surface_t *other, int x, int y)
{
  return count_changes(image, other, (CellRect){x * CELL, y * CELL, CELL, CELL});
}
