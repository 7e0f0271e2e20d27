/* The tileset's picture. It goes through libpng, since cairo would round the colours of a repainted
 * picture wherever that is translucent. */

#include "export/export-picture.h"

#include <png.h>

#define WIDEST_PICTURE 8192

typedef struct {
  png_image header;
  guint8 *pixels;
} Image;

static void
image_clear(Image *self)
{
  png_image_free(&self->header);
  g_free(self->pixels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Image, image_clear)

static gboolean
read_header(Image *self, GBytes *png)
{
  self->header.version = PNG_IMAGE_VERSION;
  return png != NULL && png_image_begin_read_from_memory(&self->header, g_bytes_get_data(png, NULL),
                                                         g_bytes_get_size(png));
}

static gsize
get_n_bytes(const Image *self)
{
  return (gsize)4 * self->header.width * self->header.height;
}

static gboolean
read_pixels(Image *self)
{
  self->header.format = PNG_FORMAT_RGBA;
  self->header.flags = PNG_IMAGE_FLAG_16BIT_sRGB;
  self->pixels = g_malloc(get_n_bytes(self));
  return png_image_finish_read(&self->header, NULL, self->pixels, 0, NULL);
}

static GBytes *
encode(Image *self)
{
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(self->header);
  g_autofree guint8 *png = g_malloc(size);

  if (!png_image_write_to_memory(&self->header, png, &size, FALSE, self->pixels, 0, NULL))
    return NULL;
  return g_bytes_new(png, size);
}

/* @old, which may be NULL, is as wide as the tiles and less tall. */
static GBytes *
draw_below(const Image *old, const Skin *skin, int tile_size)
{
  g_autoptr(GBytes) tiles = export_draw_tiles(skin, tile_size);
  g_auto(Image) whole = {0};

  if (!read_header(&whole, tiles) || !read_pixels(&whole))
    return NULL;
  if (old != NULL)
    memcpy(whole.pixels, old->pixels, get_n_bytes(old));
  return encode(&whole);
}

GBytes *
export_draw_tileset(const Skin *skin)
{
  return draw_below(NULL, skin, skin_get_tile_size(skin));
}

GBytes *
export_complete_tileset(GBytes *png, gpointer skin)
{
  if (png == NULL)
    return export_draw_tileset(skin);

  g_auto(Image) old = {0};
  if (!read_header(&old, png) || old.header.width > WIDEST_PICTURE)
    return NULL;

  /* It may have been repainted with tiles of another size. */
  g_autoptr(SkbLevel) layout = skb_level_new_tileset();
  guint columns = skb_level_get_width(layout);
  guint size = old.header.width / columns;
  if (old.header.width % columns != 0 || old.header.height >= size * skb_level_get_height(layout))
    return NULL;
  return read_pixels(&old) ? draw_below(&old, skin, (int)size) : NULL;
}

SkbWriter *
export_writer_new(void)
{
  SkbWriter *writer = skb_writer_new();

  skb_writer_set_tileset_func(writer, export_complete_tileset, NULL, NULL);
  return writer;
}
