/* How far Tiled draws layers and tiles from their places, and so where the board's grid lies. */

#include "config.h"

#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

gboolean
skb_tmx_read_number(SkbTmx *self, const SkbXmlNode *node, const char *attribute, double *value,
                    GError **error)
{
  const char *text = skb_xml_get(node, attribute, NULL);
  char *end = NULL;

  if (text == NULL)
    return TRUE;
  *value = g_ascii_strtod(text, &end);
  if (end != text && *end == '\0' && fabs(*value) < SKB_FARTHEST_PIXEL)
    return TRUE;
  return skb_reader_fail(self->reader, node->line, error, SKB_ERROR_INVALID,
                         skb_xml_is(node, "object")
                             ? _("The “%s” of an object is not a number within reach")
                             : _("The offset “%s” is not a number within reach"),
                         attribute);
}

char *
skb_tmx_format_number(double value)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  /* Adding 0.0 turns -0 into 0. */
  return g_strdup(g_ascii_formatd(text, sizeof text, "%.15g",
                                  round(value / SKB_FINEST_PIXEL) * SKB_FINEST_PIXEL + 0.0));
}

void
skb_tmx_set_number(SkbXmlNode *node, const char *attribute, double value)
{
  g_autofree char *text = skb_tmx_format_number(value);
  skb_xml_set(node, attribute, text);
}

gboolean
skb_tmx_read_layer_offset(SkbTmx *self, const SkbXmlNode *layer, SkbPixels *offset, GError **error)
{
  *offset = (SkbPixels){0};
  for (; layer != self->root; layer = layer->parent) {
    SkbPixels own = {0};

    if (!skb_tmx_read_number(self, layer, "offsetx", &own.x, error) ||
        !skb_tmx_read_number(self, layer, "offsety", &own.y, error))
      return FALSE;
    *offset = (SkbPixels){offset->x + own.x, offset->y + own.y};
  }
  return TRUE;
}

static gboolean
has_offsets(const SkbTmx *self)
{
  for (guint i = 0; i < self->tilesets->len; i++) {
    const SkbTmxTileset *tileset = g_ptr_array_index(self->tilesets, i);
    if (tileset->offset.x != 0 || tileset->offset.y != 0)
      return TRUE;
  }
  for (const SkbXmlNode *layer = self->root; (layer = skb_tmx_next_layer(self, layer)) != NULL;)
    if (skb_xml_get(layer, "offsetx", NULL) != NULL || skb_xml_get(layer, "offsety", NULL) != NULL)
      return TRUE;
  return FALSE;
}

/* Sees a tile that means something, and how far from its cell it is drawn. Returns whether to go on
 * with the chunk. */
typedef gboolean (*Visit)(SkbTmx *self, const SkbTmxChunk *chunk, SkbCell cell, SkbPixels offset,
                          gpointer data);

static gboolean
visit_tiles(SkbTmx *self, Visit visit, gpointer data, GError **error)
{
  for (guint i = 0; i < self->chunks->len; i++) {
    const SkbTmxChunk *chunk = &g_array_index(self->chunks, SkbTmxChunk, i);
    SkbPixels offset;

    if (!skb_tmx_read_layer_offset(self, chunk->layer, &offset, error))
      return FALSE;
    for (gint64 cell = 0; cell < chunk->width * chunk->height; cell++) {
      const SkbTmxTile *tile =
          skb_tmx_find_cell_tile(self, chunk->gids[cell], chunk->layer->line, error);
      if (tile == NULL)
        return FALSE;
      if (tile->meaning.kind == SKB_MEANING_CELL &&
          !visit(
              self, chunk, tile->meaning.cell,
              (SkbPixels){offset.x + tile->tileset->offset.x, offset.y + tile->tileset->offset.y},
              data))
        break;
    }
  }
  return TRUE;
}

typedef enum {
  FOUND_NOTHING,
  FOUND_TILE,
  FOUND_WALL,
} Found;

/* The grid lies where the first wall is drawn or, without walls, the first tile. */
static gboolean
note_origin(SkbTmx *self, const SkbTmxChunk *chunk, SkbCell cell, SkbPixels offset, gpointer data)
{
  Found *best = data;
  Found found = cell.terrain == SKB_TERRAIN_WALL ? FOUND_WALL : FOUND_TILE;

  if (found > *best) {
    *best = found;
    self->origin = offset;
  }
  return *best != FOUND_WALL;
}

/* Warns of a layer whose offset draws a tile in another cell than the one that a game reads. */
static gboolean
warn_if_displaced(SkbTmx *self, const SkbTmxChunk *chunk, SkbCell cell, SkbPixels offset,
                  gpointer data)
{
  const SkbXmlNode **last_named = data;

  if (chunk->layer == *last_named)
    return FALSE;
  if (skb_cell_equal(cell, (SkbCell){0}) ||
      (2 * fabs(offset.x - self->origin.x) <= (double)self->tile_width &&
       2 * fabs(offset.y - self->origin.y) <= (double)self->tile_height))
    return TRUE;

  g_autofree char *name = skb_text_excerpt(skb_xml_get(chunk->layer, "name", ""));
  skb_reader_warn(
      self->reader, chunk->layer->line,
      _("An offset has Tiled draw tiles of the layer “%s” on other cells; they are read without it"),
      name);
  *last_named = chunk->layer;
  return FALSE;
}

gboolean
skb_tmx_find_origin(SkbTmx *self, GError **error)
{
  Found found = FOUND_NOTHING;
  const SkbXmlNode *last_named = NULL;

  self->origin = (SkbPixels){0};
  return !has_offsets(self) || (visit_tiles(self, note_origin, &found, error) &&
                                visit_tiles(self, warn_if_displaced, (gpointer)&last_named, error));
}
