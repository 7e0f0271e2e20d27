/* A picture of tiles: a designer's PNG, or one of our SVGs. Any thread may call these. */

#pragma once

#include "render/theme.h"
#include "render/tiles.h"

#include <cairo.h>

#define NO_TINT G_MAXUINT32

typedef struct _Sheet Sheet;

typedef struct {
  gboolean is_painted;
  gboolean is_opaque;
  gboolean is_grey; /* and so takes a tint */
  Colour colour;    /* its mean */
} TileFacts;

/* It takes over @image, which is laid out as tiles.h says and may lack rows. */
Sheet *sheet_new_from_image(cairo_surface_t *image);
Sheet *sheet_new_from_svg(const char *svg);
void sheet_free(Sheet *self);

/* One of the two is NULL. */
const char *sheet_get_svg(const Sheet *self);
cairo_surface_t *sheet_get_image(const Sheet *self);

TileFacts sheet_get_facts(Sheet *self, Tile tile);
gboolean sheet_is_pixel_art(const Sheet *self);

/* The tile as a new image. A @tint makes the middle grey that colour, and leaves black and white. */
cairo_surface_t *sheet_draw_tile(Sheet *self, Tile tile, Colour tint, int width, int height);

/* Likewise, but what is drawn from an SVG stays lines and curves. */
cairo_surface_t *sheet_record_tile(Sheet *self, Tile tile, Colour tint, int width, int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
