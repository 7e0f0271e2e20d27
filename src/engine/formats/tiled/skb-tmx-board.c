/* Works out a map's board from its layers and objects. */

#include "config.h"

#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>

/* The order of layers plays no part, so neither of two different things can win. */
static inline gboolean
clashes(SkbCell cell, SkbCell more, SkbLayer layer)
{
  guint8 code = skb_cell_get_code(cell, layer);
  guint8 other = skb_cell_get_code(more, layer);

  return code != 0 && other != 0 && code != other;
}

static gboolean
fail_clash(const SkbTmx *self, SkbCell cell, SkbCell more, gint64 x, gint64 y, guint line,
           GError **error)
{
  return skb_reader_fail(
      self->reader, line, error, SKB_ERROR_INVALID,
      clashes(cell, more, SKB_LAYER_TERRAIN)
          ? _("Two different terrains lie on the cell %ld,%ld; erase one of them in Tiled")
      : clashes(cell, more, SKB_LAYER_GOALS)
          ? _("Two different goals lie on the cell %ld,%ld; erase one of them in Tiled")
          : _("Two different pieces stand on the cell %ld,%ld; erase one of them in Tiled"),
      (long)x, (long)y);
}

static gboolean
leave_out(SkbTmx *self, SkbCell more, gint64 x, gint64 y, guint line)
{
  if (!skb_cell_equal(more, (SkbCell){0})) {
    self->reader->partial = TRUE;
    skb_reader_warn(self->reader, line,
                    _("A tile at %ld,%ld lies outside the map, so it is left out"), (long)x,
                    (long)y);
  }
  return TRUE;
}

/* NULL outside the board. */
static SkbCell *
find_cell(const SkbTmx *self, const SkbLevel *level, gint64 x, gint64 y)
{
  gint64 column = x - self->left;
  gint64 row = y - self->top;

  if (column < 0 || row < 0 || column >= level->width || row >= level->height)
    return NULL;
  return skb_level_cell(level, (int)column, (int)row);
}

static gboolean
paint(SkbTmx *self, SkbLevel *level, gint64 x, gint64 y, SkbCell more, guint line, GError **error)
{
  SkbCell *cell = find_cell(self, level, x, y);

  if (cell == NULL)
    return leave_out(self, more, x, y, line);
  if (clashes(*cell, more, SKB_LAYER_TERRAIN) || clashes(*cell, more, SKB_LAYER_GOALS) ||
      clashes(*cell, more, SKB_LAYER_PIECES))
    return fail_clash(self, *cell, more, x, y, line, error);
  *cell = skb_cell_join(*cell, more);
  return TRUE;
}

/* A cell as one number, so that its layers are tested and joined at once. */
typedef union {
  SkbCell cell;
  guint32 bits;
} PackedCell;

/* A tile that has been painted before. */
typedef struct {
  guint32 gid;
  PackedCell meaning;
  PackedCell layers; /* has all the bits of those that the tile fills */
  guint *n_uses;     /* NULL unless the tile is unknown, since only those numbers are shown */
} Brush;

static Brush
make_brush(guint32 gid, SkbTmxTile *tile)
{
  SkbCell cell = tile->meaning.cell;
  SkbCell layers = {cell.terrain != 0 ? G_MAXUINT8 : 0, cell.goal != 0 ? G_MAXUINT8 : 0,
                    cell.piece != 0 ? G_MAXUINT8 : 0};

  return (Brush){
      gid, {cell}, {layers}, tile->meaning.kind == SKB_MEANING_UNKNOWN ? &tile->n_uses : NULL};
}

/* Paints tiles for as long as each has a brush and its part of the cell is free, and returns
 * their number. Nearly all the cells of a large map go through here. */
static gsize
paint_run(const Brush *brushes, const guint32 *gids, SkbCell *cells, gsize n_cells)
{
  gsize i = 0;

  for (; i < n_cells; i++) {
    guint32 gid = gids[i] & SKB_GID_MASK;
    const Brush *brush = &brushes[gid % SKB_RECENT_TILES];
    PackedCell packed = {cells[i]};

    if (brush->gid != gid || (packed.bits & brush->layers.bits) != 0)
      break;
    packed.bits |= brush->meaning.bits;
    cells[i] = packed.cell;
    if (brush->n_uses != NULL)
      ++*brush->n_uses;
  }
  return i;
}

static gboolean
paint_chunk(SkbTmx *self, SkbLevel *level, const SkbTmxChunk *chunk, Brush *brushes, GError **error)
{
  const guint32 *gid = chunk->gids;
  guint line = chunk->layer->line;
  gint64 end = chunk->x + chunk->width;

  for (gint64 y = chunk->y; y < chunk->y + chunk->height; y++) {
    for (gint64 x = chunk->x; x < end; x++) {
      guint32 plain = *gid++ & SKB_GID_MASK;
      SkbTmxTile *tile = skb_tmx_find_cell_tile(self, plain, line, error);
      if (tile == NULL || !paint(self, level, x, y, tile->meaning.cell, line, error))
        return FALSE;
      skb_tmx_count_use(self, tile);
      brushes[plain % SKB_RECENT_TILES] = make_brush(plain, tile);

      SkbCell *cell = find_cell(self, level, x, y);
      if (cell != NULL) {
        gsize n_painted =
            paint_run(brushes, gid, cell + 1, MIN(end, self->left + level->width) - x - 1);
        gid += n_painted;
        x += (gint64)n_painted;
      }
    }
  }
  return TRUE;
}

SkbLevel *
skb_tmx_make_board(SkbTmx *self, GError **error)
{
  g_autoptr(SkbLevel) level =
      skb_reader_new_level(self->reader, self->width, self->height, self->root->line, error);
  if (level == NULL)
    return NULL;

  /* Fresh memory that is read before it is written costs two page faults instead of one. */
  memset(level->cells, 0, skb_level_get_area(level) * sizeof(SkbCell));

  Brush brushes[SKB_RECENT_TILES] = {{.gid = G_MAXUINT32}}; /* so that none is yet that of gid 0 */
  for (guint i = 0; i < self->chunks->len; i++)
    if (!paint_chunk(self, level, &g_array_index(self->chunks, SkbTmxChunk, i), brushes, error))
      return NULL;
  for (guint i = 0; i < self->objects->len; i++) {
    const SkbTmxObject *object = &g_array_index(self->objects, SkbTmxObject, i);
    if (!paint(self, level, object->x, object->y, object->cell, object->node->line, error))
      return NULL;
  }
  return g_steal_pointer(&level);
}
