#include "render/sheet.h"

#include <librsvg/rsvg.h>

#define SAMPLE_SIZE 16   /* pixels a side, at which an SVG's tile is judged */
#define GREY_TOLERANCE 6 /* between the channels of a pixel */
#define MIDDLE_GREY 0x80

/* Art with tiles as small as this, or with so few colours, is enlarged without blurring. */
#define LARGEST_PIXEL_TILE 32
#define MOST_PIXEL_COLOURS 64

struct _Sheet {
  cairo_surface_t *image;
  gboolean is_pixel_art;
  char *svg;

  GMutex lock;
  RsvgHandle *handle;
  TileFacts **facts; /* by the tile's index; NULL until it is asked for */
};

/* The images are ARGB32, whose rows have no padding. */
static guint32 *
get_pixels(cairo_surface_t *image, gsize *n_pixels)
{
  cairo_surface_flush(image);
  *n_pixels = (gsize)cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
  return (guint32 *)cairo_image_surface_get_data(image);
}

static int
get_tile_size(const Sheet *self)
{
  return cairo_image_surface_get_width(self->image) / SHEET_COLUMNS;
}

static gboolean
has_few_colours(cairo_surface_t *image)
{
  g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
  gsize n_pixels;
  const guint32 *pixels = get_pixels(image, &n_pixels);

  for (gsize i = 1; i < n_pixels && g_hash_table_size(colours) <= MOST_PIXEL_COLOURS; i++)
    if (pixels[i] != pixels[i - 1])
      g_hash_table_add(colours, GUINT_TO_POINTER(pixels[i]));
  return g_hash_table_size(colours) <= MOST_PIXEL_COLOURS;
}

static Sheet *
sheet_new(void)
{
  Sheet *self = g_new0(Sheet, 1);

  g_mutex_init(&self->lock);
  self->facts = g_new0(TileFacts *, tiles_count());
  return self;
}

Sheet *
sheet_new_from_image(cairo_surface_t *image)
{
  Sheet *self = sheet_new();

  self->image = image;
  self->is_pixel_art = get_tile_size(self) <= LARGEST_PIXEL_TILE || has_few_colours(image);
  return self;
}

static RsvgHandle *
parse(const char *svg)
{
  return rsvg_handle_new_from_data((const guint8 *)svg, strlen(svg), NULL);
}

Sheet *
sheet_new_from_svg(const char *svg)
{
  Sheet *self = sheet_new();

  self->svg = g_strdup(svg);
  self->handle = parse(svg);
  return self;
}

void
sheet_free(Sheet *self)
{
  for (int i = 0; i < tiles_count(); i++)
    g_free(self->facts[i]);
  g_free(self->facts);
  g_clear_pointer(&self->image, cairo_surface_destroy);
  g_clear_object(&self->handle);
  g_free(self->svg);
  g_mutex_clear(&self->lock);
  g_free(self);
}

const char *
sheet_get_svg(const Sheet *self)
{
  return self->svg;
}

cairo_surface_t *
sheet_get_image(const Sheet *self)
{
  return self->image;
}

gboolean
sheet_is_pixel_art(const Sheet *self)
{
  return self->is_pixel_art;
}

static void
paint_from_svg(cairo_t *cr, RsvgHandle *handle, Tile tile, int width, int height)
{
  const char *name = tiles_get_strip_name(tile.strip);
  g_autofree char *id = name != NULL ? g_strdup_printf("#%s-%d", name, tile.slot) : NULL;
  SkbPoint place = tile_get_place(tile);
  double sheet_width;
  double sheet_height;

  if (id == NULL || !rsvg_handle_has_sub(handle, id))
    return;
  rsvg_handle_get_intrinsic_size_in_pixels(handle, &sheet_width, &sheet_height);

  double size = sheet_width / SHEET_COLUMNS;
  cairo_scale(cr, width / size, height / size);
  cairo_translate(cr, -place.x * size, -place.y * size);
  rsvg_handle_render_layer(handle, cr, id, &(RsvgRectangle){0, 0, sheet_width, sheet_height}, NULL);
}

static void
paint_from_image(cairo_t *cr, const Sheet *self, Tile tile, int width, int height)
{
  int size = get_tile_size(self);
  SkbPoint place = tile_get_place(tile);
  int stride = cairo_image_surface_get_stride(self->image);

  if ((place.y + 1) * size > cairo_image_surface_get_height(self->image))
    return;

  /* An image of its own, so that no neighbour bleeds into it. */
  g_autoptr(cairo_surface_t) part = cairo_image_surface_create_for_data(
      cairo_image_surface_get_data(self->image) + (gsize)place.y * size * stride +
          (gsize)place.x * size * sizeof(guint32),
      CAIRO_FORMAT_ARGB32, size, size, stride);
  cairo_scale(cr, (double)width / size, (double)height / size);
  cairo_set_source_surface(cr, part, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter(cairo_get_source(cr), self->is_pixel_art && width >= size
                                                     ? CAIRO_FILTER_NEAREST
                                                     : CAIRO_FILTER_GOOD);
  cairo_paint(cr);
}

/* The caller holds the lock. */
static cairo_surface_t *
draw_plain_tile(const Sheet *self, Tile tile, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr(cairo_t) cr = cairo_create(image);

  if (self->image != NULL)
    paint_from_image(cr, self, tile, width, height);
  else
    paint_from_svg(cr, self->handle, tile, width, height);
  return image;
}

static TileFacts
judge(cairo_surface_t *image)
{
  TileFacts facts = {.is_opaque = TRUE, .is_grey = TRUE};
  guint64 sums[4] = {0}; /* blue, green, red, alpha */
  gsize n_pixels;
  const guint32 *pixels = get_pixels(image, &n_pixels);

  for (gsize i = 0; i < n_pixels; i++) {
    int parts[4];

    for (int part = 0; part < 4; part++) {
      parts[part] = (int)(pixels[i] >> 8 * part & 0xff);
      sums[part] += parts[part];
    }
    facts.is_opaque &= parts[3] == 0xff;
    facts.is_grey &= ABS(parts[0] - parts[1]) + ABS(parts[1] - parts[2]) <= GREY_TOLERANCE;
  }
  facts.is_painted = sums[3] > 0;
  for (int part = 0; part < 3 && facts.is_painted; part++)
    facts.colour |= (Colour)MIN(0xff, sums[part] * 0xff / sums[3]) << 8 * part;
  return facts;
}

TileFacts
sheet_get_facts(Sheet *self, Tile tile)
{
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  TileFacts **known = &self->facts[tile_get_index(tile)];

  if (*known == NULL) {
    int size = self->image != NULL ? get_tile_size(self) : SAMPLE_SIZE;
    g_autoptr(cairo_surface_t) image = draw_plain_tile(self, tile, size, size);
    TileFacts facts = judge(image);

    *known = g_memdup2(&facts, sizeof facts);
  }
  return **known;
}

/* The blend mode “hard light”, which the web game uses too. All of it is premultiplied. */
static Colour
tint_grey(guint grey, guint alpha, Colour tint)
{
  guint middle = MAX(1, MIDDLE_GREY * alpha / 0xff);
  Colour colour = 0;

  for (int shift = 0; shift < 24; shift += 8) {
    guint part = (tint >> shift & 0xff) * alpha / 0xff;

    part = grey <= middle ? part * grey / middle
                          : part + (alpha - part) * (grey - middle) / (alpha - middle);
    colour |= part << shift;
  }
  return colour;
}

cairo_surface_t *
sheet_draw_tile(Sheet *self, Tile tile, Colour tint, int width, int height)
{
  gboolean takes_tint = tint != NO_TINT && sheet_get_facts(self, tile).is_grey;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  cairo_surface_t *image = draw_plain_tile(self, tile, width, height);
  gsize n_pixels;
  guint32 *pixels = get_pixels(image, &n_pixels);

  for (gsize i = 0; takes_tint && i < n_pixels; i++) {
    guint alpha = pixels[i] >> 24;
    pixels[i] = alpha << 24 | tint_grey(MIN(pixels[i] & 0xff, alpha), alpha, tint);
  }
  cairo_surface_mark_dirty(image);
  return image;
}

static gboolean
replace_grey(const GMatchInfo *match, GString *svg, gpointer tint)
{
  g_autofree char *digits = g_match_info_fetch(match, 1);

  g_string_append_printf(
      svg, "#%06x", tint_grey(g_ascii_strtoull(digits, NULL, 16), 0xff, GPOINTER_TO_UINT(tint)));
  return FALSE;
}

static RsvgHandle *
parse_tinted(const char *svg, Colour tint)
{
  g_autoptr(GRegex) grey = g_regex_new("#([0-9a-f]{2})\\1\\1", 0, 0, NULL);
  g_autofree char *tinted =
      g_regex_replace_eval(grey, svg, -1, 0, 0, replace_grey, GUINT_TO_POINTER(tint), NULL);

  return parse(tinted);
}

cairo_surface_t *
sheet_record_tile(Sheet *self, Tile tile, Colour tint, int width, int height)
{
  if (self->svg == NULL)
    return sheet_draw_tile(self, tile, tint, width, height);

  gboolean takes_tint = tint != NO_TINT && sheet_get_facts(self, tile).is_grey;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
  RsvgHandle *handle = takes_tint ? parse_tinted(self->svg, tint) : g_object_ref(self->handle);
  cairo_surface_t *recording = cairo_recording_surface_create(
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, width, height});
  g_autoptr(cairo_t) cr = cairo_create(recording);

  paint_from_svg(cr, handle, tile, width, height);
  g_object_unref(handle);
  return recording;
}
