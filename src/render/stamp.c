#include "render/stamp.h"

#include <math.h>

#define MOST_CACHED_PIXELS (8 << 20)

/* In an SVG, which is shown at any scale, parts overlap by this many pixels to leave no seam. */
#define OVERLAP 0.3

typedef struct {
  Stamp stamp;
  Colour tint;
  guint theme_id;
  int width;
  int height;
  gboolean is_scalable;
} Key;

/* Each thread has its own, since cairo changes even a surface that it only reads. */
typedef struct {
  GHashTable *surfaces; /* Key → cairo_surface_t, or NULL where nothing is drawn */
  gsize n_pixels;
} Cache;

static guint
key_hash(gconstpointer data)
{
  const Key *key = data;
  guint hash = key->tint ^ (key->theme_id * 4099 + key->width * 67 + key->stamp.strip);

  for (int quarter = 0; quarter < 4; quarter++)
    hash = hash * 31 + key->stamp.slots[quarter];
  return hash;
}

static gboolean
key_equal(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, sizeof(Key)) == 0;
}

static void
cache_free(gpointer data)
{
  g_autofree Cache *cache = data;

  g_hash_table_unref(cache->surfaces);
}

/* Cairo 1.16 never lets go of a recording that was painted into an SVG, so its content goes first. */
static void
surface_free(gpointer surface)
{
  if (surface != NULL && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_RECORDING)
    cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
}

static Cache *
get_cache(void)
{
  static GPrivate caches = G_PRIVATE_INIT(cache_free);
  Cache *cache = g_private_get(&caches);

  if (cache == NULL) {
    cache = g_new0(Cache, 1);
    cache->surfaces = g_hash_table_new_full(key_hash, key_equal, g_free, surface_free);
    g_private_set(&caches, cache);
  }
  return cache;
}

Stamp
stamp_of_tile(Tile tile)
{
  return (Stamp){tile.strip, {tile.slot, tile.slot, tile.slot, tile.slot}};
}

Stamp
stamp_of_joins(int strip, const CellGrid *grid, SkbPoint cell)
{
  Stamp stamp = {strip};
  guint8 value = cell_grid_get(grid, cell);

  for (int quarter = 0; quarter < 4; quarter++) {
    SkbPoint corner = {cell.x + (quarter % 2 == 0 ? -1 : 1), cell.y + (quarter < 2 ? -1 : 1)};
    gboolean across = cell_grid_get(grid, (SkbPoint){corner.x, cell.y}) == value;
    gboolean along = cell_grid_get(grid, (SkbPoint){cell.x, corner.y}) == value;

    if (across && along)
      stamp.slots[quarter] = cell_grid_get(grid, corner) == value ? SLOT_INSIDE : SLOT_CROSSING;
    else
      stamp.slots[quarter] = across ? SLOT_ACROSS : along ? SLOT_ALONG : SLOT_ALONE;
  }
  return stamp;
}

static gboolean
is_one_tile(Stamp stamp)
{
  return stamp.slots[0] == stamp.slots[1] && stamp.slots[0] == stamp.slots[2] &&
         stamp.slots[0] == stamp.slots[3];
}

static cairo_surface_t *
remember(Key key, cairo_surface_t *surface)
{
  g_hash_table_insert(get_cache()->surfaces, g_memdup2(&key, sizeof key), surface);
  get_cache()->n_pixels += (gsize)key.width * key.height;
  return surface;
}

static gboolean
recall(Key key, cairo_surface_t **surface)
{
  return g_hash_table_lookup_extended(get_cache()->surfaces, &key, NULL, (gpointer *)surface);
}

/* The whole tile of which @key has a quarter. */
static cairo_surface_t *
get_tile(const Theme *theme, Key key, int quarter)
{
  Tile tile = {key.stamp.strip, key.stamp.slots[quarter]};
  cairo_surface_t *surface = NULL;

  key.stamp = stamp_of_tile(tile);
  if (recall(key, &surface))
    return surface;

  Art art = skin_find_art(theme, tile);
  if (art.sheet != NULL)
    surface = (key.is_scalable ? sheet_record_tile : sheet_draw_tile)(art.sheet, art.tile, key.tint,
                                                                      key.width, key.height);
  return remember(key, surface);
}

static void
paint_part(cairo_t *cr, cairo_surface_t *surface, CellRect part, double overlap)
{
  if (surface == NULL || part.width == 0 || part.height == 0)
    return;
  cairo_save(cr);
  cairo_translate(cr, part.x - overlap, part.y - overlap);
  cairo_scale(cr, 1 + 2 * overlap / part.width, 1 + 2 * overlap / part.height);
  cairo_rectangle(cr, 0, 0, part.width, part.height);
  cairo_clip(cr);
  cairo_set_source_surface(cr, surface, -part.x, -part.y);
  cairo_paint(cr);
  cairo_restore(cr);
}

static void
paint_quarters(cairo_t *cr, const Theme *theme, Key key, double overlap)
{
  const int xs[] = {0, key.width / 2, key.width};
  const int ys[] = {0, key.height / 2, key.height};

  for (int quarter = 0; quarter < 4; quarter++) {
    int column = quarter % 2;
    int row = quarter / 2;

    paint_part(cr, get_tile(theme, key, quarter),
               (CellRect){xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]},
               overlap);
  }
}

static cairo_surface_t *
get_image(const Theme *theme, Key key)
{
  cairo_surface_t *image = NULL;

  if (is_one_tile(key.stamp))
    return get_tile(theme, key, 0);
  if (recall(key, &image))
    return image;

  image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, key.width, key.height);
  g_autoptr(cairo_t) cr = cairo_create(image);
  paint_quarters(cr, theme, key, 0);
  return remember(key, image);
}

/* In the pixels of the screen or the picture. */
static SkbPoint
locate(const Painter *painter, int column, int row)
{
  double x = column;
  double y = row;

  cairo_user_to_device(painter->cr, &x, &y);
  return (SkbPoint){(int)floor(x * painter->scale + 0.5), (int)floor(y * painter->scale + 0.5)};
}

void
stamp_draw(const Painter *painter, Stamp stamp, Colour tint, SkbPoint cell)
{
  cairo_t *cr = painter->cr;
  SkbPoint from = locate(painter, cell.x, cell.y);
  SkbPoint to = locate(painter, cell.x + 1, cell.y + 1);
  Key key = {stamp, tint, painter->theme->id, to.x - from.x, to.y - from.y};
  Cache *cache = get_cache();

  if (key.width <= 0 || key.height <= 0)
    return;
  if (cache->n_pixels > MOST_CACHED_PIXELS) {
    g_hash_table_remove_all(cache->surfaces);
    cache->n_pixels = 0;
  }
  key.is_scalable = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_SVG;

  cairo_save(cr);
  cairo_set_matrix(cr, &(cairo_matrix_t){1 / painter->scale, 0, 0, 1 / painter->scale,
                                         from.x / painter->scale, from.y / painter->scale});
  if (key.is_scalable && is_one_tile(stamp)) {
    paint_part(cr, get_tile(painter->theme, key, 0), (CellRect){0, 0, key.width, key.height},
               OVERLAP);
  } else if (key.is_scalable) {
    /* A shadow would be darker where it overlaps. */
    paint_quarters(cr, painter->theme, key, stamp.strip == STRIP_SHADOW ? 0 : OVERLAP);
  } else {
    cairo_surface_t *image = get_image(painter->theme, key);

    if (image != NULL) {
      cairo_set_source_surface(cr, image, 0, 0);
      cairo_paint(cr);
    }
  }
  cairo_restore(cr);
}

void
stamp_draw_tile(const Painter *painter, Tile tile, Colour tint, SkbPoint cell)
{
  stamp_draw(painter, stamp_of_tile(tile), tint, cell);
}
