#include "export/gif.h"

#include "common/cell-rect.h"

#include <gif_lib.h>
#include <string.h>

#define N_COLOURS 256
#define RGB_MASK 0xffffff

struct _Gif {
  GifFileType *file;
  GByteArray *content;
  int width;
  int height;
  guint32 *shown; /* the pixels so far, or NULL before the first frame */
};

typedef struct {
  guint32 rgb;
  guint count;
} ColourCount;

static int
on_write(GifFileType *file, const GifByteType *data, int length)
{
  g_byte_array_append(file->UserData, data, length);
  return length;
}

Gif *
gif_new(int width, int height)
{
  static const GifByteType forever[] = {1, 0, 0};
  Gif *self = g_new0(Gif, 1);
  int code = 0;

  *self = (Gif){.content = g_byte_array_new(), .width = width, .height = height};
  self->file = EGifOpen(self->content, on_write, &code);
  g_assert(self->file != NULL);
  EGifSetGifVersion(self->file, true);
  EGifPutScreenDesc(self->file, width, height, 8, 0, NULL);
  EGifPutExtensionLeader(self->file, APPLICATION_EXT_FUNC_CODE);
  EGifPutExtensionBlock(self->file, 11, "NETSCAPE2.0");
  EGifPutExtensionBlock(self->file, sizeof forever, forever);
  EGifPutExtensionTrailer(self->file);
  return self;
}

void
gif_free(Gif *self)
{
  if (self->file != NULL)
    EGifCloseFile(self->file, NULL);
  g_clear_pointer(&self->content, g_byte_array_unref);
  g_free(self->shown);
  g_free(self);
}

/* Takes in a frame, and returns the pixels that differ from the one before: one at least. */
static CellRect
update_shown(Gif *self, cairo_surface_t *frame)
{
  const guint32 *pixels = (const guint32 *)(gpointer)cairo_image_surface_get_data(frame);
  gsize stride = cairo_image_surface_get_stride(frame) / sizeof *pixels;
  int width = self->width;
  CellRect changed = self->shown == NULL ? (CellRect){0, 0, width, self->height} : (CellRect){0};

  if (self->shown == NULL)
    self->shown = g_new0(guint32, (gsize)width * self->height);
  for (int y = 0; y < self->height; y++) {
    const guint32 *row = pixels + y * stride;
    guint32 *shown = self->shown + (gsize)y * width;
    int first = 0;
    int last = width - 1;

    if (memcmp(row, shown, width * sizeof *row) == 0)
      continue;
    while (row[first] == shown[first])
      first++;
    while (row[last] == shown[last])
      last--;
    changed = cell_rect_include(changed, (SkbPoint){first, y});
    changed = cell_rect_include(changed, (SkbPoint){last, y});
    memcpy(shown, row, width * sizeof *row);
  }
  return cell_rect_is_empty(changed) ? (CellRect){0, 0, 1, 1} : changed;
}

/* Returns how many pixels from @at on, within @area's row, have the colour that it puts in @rgb. */
static int
measure_run(const Gif *self, CellRect area, SkbPoint at, guint32 *rgb)
{
  const guint32 *pixels = self->shown + (gsize)at.y * self->width + at.x;
  int length = 1;

  while (at.x + length < area.x + area.width && pixels[length] == pixels[0])
    length++;
  *rgb = pixels[0] & RGB_MASK;
  return length;
}

static int
compare_counts(gconstpointer first, gconstpointer second)
{
  const ColourCount *a = first, *b = second;
  return a->count != b->count ? (a->count < b->count) - (a->count > b->count)
                              : (int)a->rgb - (int)b->rgb;
}

static GifColorType
split_colour(guint32 rgb)
{
  return (GifColorType){rgb >> 16, rgb >> 8, rgb};
}

static int
find_nearest(const GifColorType palette[N_COLOURS], GifColorType colour)
{
  int nearest = 0;
  int least = G_MAXINT;

  for (int i = 0; i < N_COLOURS; i++) {
    int distance = ABS(palette[i].Red - colour.Red) + ABS(palette[i].Green - colour.Green) +
                   ABS(palette[i].Blue - colour.Blue);
    if (distance < least) {
      nearest = i;
      least = distance;
    }
  }
  return nearest;
}

/* The art is flat, so the commonest colours are its own, and the rest are edges between them.
 * Returns each colour's index in the palette. giflib's own quantizer is not in every build of it. */
static GHashTable *
choose_palette(const Gif *self, CellRect area, GifColorType palette[N_COLOURS])
{
  GHashTable *indices = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) counts = g_array_new(FALSE, FALSE, sizeof(ColourCount));

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x, length = 0; x < area.x + area.width; x += length) {
      guint32 rgb = 0;

      length = measure_run(self, area, (SkbPoint){x, y}, &rgb);

      guint number = GPOINTER_TO_UINT(g_hash_table_lookup(indices, GUINT_TO_POINTER(rgb)));
      if (number == 0) {
        number = g_array_append_vals(counts, &(ColourCount){rgb}, 1)->len;
        g_hash_table_insert(indices, GUINT_TO_POINTER(rgb), GUINT_TO_POINTER(number));
      }
      g_array_index(counts, ColourCount, number - 1).count += length;
    }
  }
  g_array_sort(counts, compare_counts);
  for (guint i = 0; i < counts->len; i++) {
    guint32 rgb = g_array_index(counts, ColourCount, i).rgb;
    if (i < N_COLOURS)
      palette[i] = split_colour(rgb);

    int index = i < N_COLOURS ? (int)i : find_nearest(palette, split_colour(rgb));
    g_hash_table_insert(indices, GUINT_TO_POINTER(rgb), GINT_TO_POINTER(index));
  }
  return indices;
}

void
gif_add_frame(Gif *self, cairo_surface_t *frame, int centiseconds)
{
  GraphicsControlBlock control = {DISPOSE_DO_NOT, false, centiseconds, NO_TRANSPARENT_COLOR};
  GifByteType extension[4];
  GifColorType palette[N_COLOURS] = {0};

  cairo_surface_flush(frame);
  CellRect area = update_shown(self, frame);
  g_autoptr(GHashTable) indices = choose_palette(self, area, palette);
  g_autofree GifPixelType *row = g_new(GifPixelType, area.width);

  EGifPutExtension(self->file, GRAPHICS_EXT_FUNC_CODE, (int)EGifGCBToExtension(&control, extension),
                   extension);
  EGifPutImageDesc(self->file, area.x, area.y, area.width, area.height, false,
                   &(ColorMapObject){N_COLOURS, 8, false, palette});
  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = 0, length = 0; x < area.width; x += length) {
      guint32 rgb = 0;

      length = measure_run(self, area, (SkbPoint){area.x + x, y}, &rgb);
      memset(row + x, GPOINTER_TO_INT(g_hash_table_lookup(indices, GUINT_TO_POINTER(rgb))), length);
    }
    EGifPutLine(self->file, row, area.width);
  }
}

GBytes *
gif_finish(Gif *self, GError **error)
{
  int code = self->file->Error;

  EGifCloseFile(g_steal_pointer(&self->file), NULL);
  if (code == E_GIF_SUCCEEDED)
    return g_byte_array_free_to_bytes(g_steal_pointer(&self->content));
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, GifErrorString(code));
  return NULL;
}
