#include "config.h"

#include "export/export-picture.h"
#include "export/picture-size.h"
#include "render/picture.h"
#include "render/template.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <png.h>

#define USUAL_CELL_SIZE 48
#define USUAL_LONGEST_SIDE 4096
#define LONGEST_SIDE 8192
#define TEMPLATE_TILE_SIZE 64

typedef struct {
  PictureFormat format;
  GByteArray *content;
  cairo_surface_t *surface;
  cairo_t *cr;
} Drawing;

static cairo_status_t
on_write(void *content, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(content, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static Drawing
drawing_begin(PictureFormat format, int width, int height)
{
  Drawing drawing = {format, g_byte_array_new()};

  if (format == PICTURE_SVG) {
    drawing.surface = cairo_svg_surface_create_for_stream(on_write, drawing.content, width, height);
    cairo_svg_surface_set_document_unit(drawing.surface, CAIRO_SVG_UNIT_PX);
  } else {
    drawing.surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  }
  drawing.cr = cairo_create(drawing.surface);
  return drawing;
}

/* Leaves the pixels of an ARGB32 image as PNG has them: not multiplied by their alpha. */
static void
straighten_colours(guint32 *pixels, gsize n_pixels)
{
  for (gsize i = 0; i < n_pixels; i++) {
    guint32 alpha = pixels[i] >> 24;
    guint32 straight = alpha << 24;

    if (alpha == 0 || alpha == G_MAXUINT8)
      continue;
    for (int shift = 0; shift < 24; shift += 8)
      straight |= ((pixels[i] >> shift & G_MAXUINT8) * G_MAXUINT8 + alpha / 2) / alpha << shift;
    pixels[i] = straight;
  }
}

/* Spoils the drawing's pixels. Cairo's own writer tries every filter on each row, which takes most
 * of its time and gains nothing where tiles repeat. */
static cairo_status_t
encode_png(Drawing *drawing)
{
  png_image header = {
      .version = PNG_IMAGE_VERSION,
      .width = cairo_image_surface_get_width(drawing->surface),
      .height = cairo_image_surface_get_height(drawing->surface),
      .format = G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB,
      .flags = PNG_IMAGE_FLAG_FAST,
  };
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  g_autofree guint8 *png = g_malloc(size);

  cairo_surface_flush(drawing->surface);

  guint32 *pixels = (guint32 *)(gpointer)cairo_image_surface_get_data(drawing->surface);
  straighten_colours(pixels, (gsize)header.width * header.height);
  if (!png_image_write_to_memory(&header, png, &size, FALSE, pixels, 0, NULL))
    return CAIRO_STATUS_WRITE_ERROR;
  return on_write(drawing->content, png, size);
}

static GBytes *
drawing_finish(Drawing *drawing, GError **error)
{
  cairo_status_t status = cairo_status(drawing->cr);

  cairo_destroy(drawing->cr);
  if (status == CAIRO_STATUS_SUCCESS && drawing->format == PICTURE_PNG)
    status = encode_png(drawing);
  cairo_surface_finish(drawing->surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(drawing->surface);
  cairo_surface_destroy(drawing->surface);

  g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(drawing->content);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_steal_pointer(&bytes);
  g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The picture cannot be drawn: %s"),
              cairo_status_to_string(status));
  return NULL;
}

GBytes *
export_draw_level(const SkbLevel *level, PictureFormat format, const ExportPictureOptions *options,
                  GError **error)
{
  int width = skb_level_get_width(level);
  int height = skb_level_get_height(level);
  int side = MAX(width, height);
  int cell_size =
      options->cell_size > 0
          ? options->cell_size
          : skin_fit_cell_size(options->skin, MIN(USUAL_CELL_SIZE, USUAL_LONGEST_SIDE / side));

  if (!picture_check_cell_size(cell_size, side, LONGEST_SIDE, error))
    return NULL;

  Drawing drawing = drawing_begin(format, width * cell_size, height * cell_size);
  picture_draw_level(drawing.cr, skin_get_theme(options->skin, options->dark), level, cell_size);
  return drawing_finish(&drawing, error);
}

GBytes *
export_draw_sheet(const SkbPack *pack, const guint *numbers, PictureFormat format,
                  const ExportPictureOptions *options, GError **error)
{
  int width = 0;
  int height = 0;

  picture_measure_sheet(pack, &width, &height);

  Drawing drawing = drawing_begin(format, width, height);
  picture_draw_sheet(drawing.cr, skin_get_theme(options->skin, options->dark), pack, numbers);
  return drawing_finish(&drawing, error);
}

static void
draw_tile(cairo_t *cr, const Theme *theme, const SkbLevel *layout, int x, int y, int size)
{
  cairo_save(cr);
  cairo_translate(cr, x * size, y * size);
  cairo_rectangle(cr, 0, 0, size, size);
  cairo_clip(cr);
  if (skb_level_get_piece(layout, x, y) != SKB_PIECE_NONE)
    picture_draw_piece(cr, theme, skb_level_get_piece(layout, x, y), size);
  else if (skb_level_get_goal(layout, x, y) != SKB_GOAL_NONE)
    picture_draw_goal(cr, theme, skb_level_get_goal(layout, x, y), size);
  else if (skb_level_get_terrain(layout, x, y) != SKB_TERRAIN_FLOOR || (x == 0 && y == 0))
    picture_draw_terrain(cr, theme, skb_level_get_terrain(layout, x, y),
                         skb_level_get_channel(layout, x, y), size);
  cairo_restore(cr);
}

GBytes *
export_draw_tiles(const Skin *skin, int size)
{
  g_autoptr(SkbLevel) layout = skb_level_new_tileset();
  int columns = skb_level_get_width(layout);
  int rows = skb_level_get_height(layout);
  Drawing drawing = drawing_begin(PICTURE_PNG, columns * size, rows * size);

  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++)
      draw_tile(drawing.cr, skin_get_theme(skin, FALSE), layout, x, y, size);
  return drawing_finish(&drawing, NULL);
}

GBytes *
export_draw_template(const Skin *skin, int tile_size)
{
  if (tile_size == 0)
    tile_size =
        sheet_get_svg(skin_get_sheet(skin)) != NULL ? TEMPLATE_TILE_SIZE : skin_get_tile_size(skin);

  Drawing drawing =
      drawing_begin(PICTURE_PNG, SHEET_COLUMNS * tile_size, tiles_count_rows() * tile_size);

  template_draw(drawing.cr, skin, tile_size);
  return drawing_finish(&drawing, NULL);
}

GBytes *
export_encode_image(cairo_surface_t *image)
{
  GByteArray *png = g_byte_array_new();

  cairo_surface_write_to_png_stream(image, on_write, png);
  return g_byte_array_free_to_bytes(png);
}
