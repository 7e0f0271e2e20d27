#pragma once

#include <cairo.h>
#include <glib.h>

typedef cairo_surface_t Pixels;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pixels, cairo_surface_destroy)

static inline Pixels *
pixels_load(const char *path, int width, int height)
{
  Pixels *pixels = cairo_image_surface_create_from_png(path);

  g_assert_cmpint(cairo_surface_status(pixels), ==, CAIRO_STATUS_SUCCESS);
  g_assert_cmpint(cairo_image_surface_get_width(pixels), ==, width);
  g_assert_cmpint(cairo_image_surface_get_height(pixels), ==, height);
  return pixels;
}

/* A hash of the square at @x,@y of a grid. It is 0 for one that is transparent. */
static inline guint
pixels_hash_cell(Pixels *pixels, int x, int y, int size)
{
  const guchar *data = cairo_image_surface_get_data(pixels);
  int stride = cairo_image_surface_get_stride(pixels);
  guint hash = 0;

  for (int row = y * size; row < (y + 1) * size; row++)
    for (int byte = 4 * x * size; byte < 4 * (x + 1) * size; byte++)
      hash = hash * 31 + data[row * stride + byte];
  return hash;
}
