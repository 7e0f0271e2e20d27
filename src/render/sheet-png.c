#include "config.h"

#include "render/sheet-png.h"

#include <glib/gi18n.h>
#include <png.h>
#include <string.h>

#define COMMON_COLUMNS 4
#define MOST_ROWS 32

static void
fail_to_read(const char *cause, GError **error)
{
  /* Translators: %s is the cause, in English. */
  g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
              _("The file is no PNG picture, or is damaged (%s)"), cause);
}

static gboolean
check_size(guint width, guint height, guint columns, GError **error)
{
  guint size = width / columns;

  if (size > LARGEST_TILE || (size >= SMALLEST_TILE && height / size > MOST_ROWS))
    g_set_error(
        error, SKB_ERROR, SKB_ERROR_LIMIT,
        _("The picture has %u × %u pixels, which is past the limit of %d pixels a tile or of %d rows"),
        width, height, LARGEST_TILE, MOST_ROWS);
  else if (size < SMALLEST_TILE || width % columns != 0 || height % size != 0)
    g_set_error(
        error, SKB_ERROR, SKB_ERROR_INVALID,
        _("The picture has %u × %u pixels, so it is no skin. That has whole rows of square tiles: 18 across, or 4 across and at least 4 down"),
        width, height);
  else
    return TRUE;
  return FALSE;
}

typedef struct {
  const guchar *data;
  gsize size;
} Unread;

static cairo_status_t
read_bytes(void *closure, guchar *data, guint size)
{
  Unread *unread = closure;

  if (size > unread->size)
    return CAIRO_STATUS_READ_ERROR;
  memcpy(data, unread->data, size);
  *unread = (Unread){unread->data + size, unread->size - size};
  return CAIRO_STATUS_SUCCESS;
}

/* NULL if the file is damaged. Some versions of png_image_finish_read() garble an interlaced
 * picture of 16 bits, so cairo reads the pixels. */
static cairo_surface_t *
read_pixels(GBytes *png)
{
  Unread unread = {g_bytes_get_data(png, NULL), g_bytes_get_size(png)};
  g_autoptr(cairo_surface_t) read = cairo_image_surface_create_from_png_stream(read_bytes, &unread);

  if (cairo_surface_status(read) != CAIRO_STATUS_SUCCESS)
    return NULL;

  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width(read),
                                 cairo_image_surface_get_height(read));
  g_autoptr(cairo_t) cr = cairo_create(image);

  cairo_set_source_surface(cr, read, 0, 0);
  cairo_paint(cr);
  cairo_surface_flush(image);
  return image;
}

static void
copy_tile(cairo_t *cr, cairo_surface_t *from, SkbPoint place, Tile tile, int size)
{
  SkbPoint to = tile_get_place(tile);

  cairo_set_source_surface(cr, from, (to.x - place.x) * size, (to.y - place.y) * size);
  cairo_rectangle(cr, to.x * size, to.y * size, size, size);
  cairo_fill(cr);
}

static gboolean
is_clear(cairo_surface_t *image, SkbPoint place, int size)
{
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);

  if ((place.y + 1) * size > cairo_image_surface_get_height(image))
    return TRUE;
  for (int y = place.y * size; y < (place.y + 1) * size; y++)
    for (int x = place.x * size; x < (place.x + 1) * size; x++)
      if (pixels[y * COMMON_COLUMNS * size + x] != 0)
        return FALSE;
  return TRUE;
}

static SkbPoint
get_common_place(int number)
{
  return (SkbPoint){number % COMMON_COLUMNS, number / COMMON_COLUMNS};
}

static void
copy_common_tiles(cairo_t *cr, cairo_surface_t *from, int size)
{
  const struct {
    int number;
    Tile tile;
  } tiles[] = {
      {0, tile_of_terrain(SKB_TERRAIN_FLOOR, SLOT_ALONE)},
      {2, {STRIP_CRATE, SLOT_CRATE}},
      {4, {STRIP_GOAL, SLOT_PLAIN_GOAL}},
      {6, {STRIP_CRATE, SLOT_CRATE_ON_GOAL}},
      {8, tile_of_terrain(SKB_TERRAIN_WALL, SLOT_CROSSING)},
      {9, tile_of_terrain(SKB_TERRAIN_WALL, SLOT_ACROSS)},
      {10, tile_of_terrain(SKB_TERRAIN_WALL, SLOT_INSIDE)},
      {11, tile_of_terrain(SKB_TERRAIN_WALL, SLOT_OTHER)},
      {12, tile_of_terrain(SKB_TERRAIN_WALL, SLOT_ALONG)},
      {13, tile_of_terrain(SKB_TERRAIN_WALL, SLOT_ALONE)},
  };
  /* From the fifth row on. The next row has them on a goal. */
  const int facings[] = {SLOT_FACING_UP, SLOT_FACING_LEFT, SLOT_FACING_DOWN, SLOT_FACING_RIGHT};

  for (gsize i = 0; i < G_N_ELEMENTS(tiles); i++)
    copy_tile(cr, from, get_common_place(tiles[i].number), tiles[i].tile, size);
  for (int on_goal = 0; on_goal <= 1; on_goal++) {
    for (int i = 0; i < COMMON_COLUMNS; i++) {
      SkbPoint turned = {i, 4 + on_goal};
      SkbPoint resting = {1, on_goal};

      copy_tile(cr, from, is_clear(from, turned, size) ? resting : turned,
                (Tile){on_goal ? STRIP_PUSHER_ON_GOAL : STRIP_PUSHER, facings[i]}, size);
    }
  }
}

static void
copy_own_tiles(cairo_t *cr, cairo_surface_t *from, int size)
{
  for (int i = 0; i < tiles_count(); i++) {
    Tile tile = tile_from_index(i);

    if (tiles_get_strip_name(tile.strip) != NULL)
      copy_tile(cr, from, tile_get_place(tile), tile, size);
  }
}

/* Whether a sheet was flattened, so that the marks which are drawn over pieces would hide them. */
static gboolean
has_lost_transparency(cairo_surface_t *picture, int size)
{
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(picture);
  int height = cairo_image_surface_get_height(picture);

  for (int i = 0; i < SHEET_COLUMNS * size * height; i++)
    if (pixels[i] >> 24 != 0xff)
      return FALSE;
  return height > tile_get_place((Tile){STRIP_GOAL, SLOT_COVERED}).y * size;
}

Sheet *
sheet_read_png(GBytes *png, GError **error)
{
  png_image header = {.version = PNG_IMAGE_VERSION};

  if (!png_image_begin_read_from_memory(&header, g_bytes_get_data(png, NULL),
                                        g_bytes_get_size(png))) {
    fail_to_read(header.message, error);
    return NULL;
  }

  int columns = header.height >= header.width ? COMMON_COLUMNS : SHEET_COLUMNS;
  png_image_free(&header);
  if (!check_size(header.width, header.height, columns, error))
    return NULL;

  g_autoptr(cairo_surface_t) picture = read_pixels(png);
  if (picture == NULL) {
    fail_to_read("bad or missing pixels", error);
    return NULL;
  }

  int size = (int)header.width / columns;
  if (columns == SHEET_COLUMNS && has_lost_transparency(picture, size)) {
    g_set_error_literal(
        error, SKB_ERROR, SKB_ERROR_INVALID,
        _("The picture has no transparency, so its tiles would hide each other. Save it without a background"));
    return NULL;
  }

  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SHEET_COLUMNS * size,
                                                      tiles_count_rows() * size);
  g_autoptr(cairo_t) cr = cairo_create(image);

  (columns == COMMON_COLUMNS ? copy_common_tiles : copy_own_tiles)(cr, picture, size);
  return sheet_new_from_image(image);
}
