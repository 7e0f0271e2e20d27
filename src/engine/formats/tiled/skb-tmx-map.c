/* Opens a Tiled map: its header, tilesets, layers and objects. */

#include "config.h"

#include "formats/tiled/skb-tiled-private.h"
#include "formats/tiled/skb-tmx-json-private.h"
#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>

static gboolean
read_header(SkbTmx *self, GError **error)
{
  SkbReader *reader = self->reader;
  const SkbXmlNode *map = self->root;
  const char *orientation = skb_xml_get(map, "orientation", "orthogonal");
  const char *version = skb_tmx_get_property(map, SKB_VERSION_PROPERTY);

  if (!g_str_equal(orientation, "orthogonal")) {
    g_autofree char *shown = skb_text_excerpt(orientation);
    return skb_reader_fail(reader, map->line, error, SKB_ERROR_UNSUPPORTED,
                           _("The map’s orientation is “%s”, but only orthogonal maps are read"),
                           shown);
  }
  if (*version != '\0' && !skb_reader_check_version(reader, version, map->line, error))
    return FALSE;

  self->infinite = g_str_equal(skb_xml_get(map, "infinite", "0"), "1");
  self->tile_width = self->tile_height = SKB_TILESET_TILE_SIZE;
  return skb_xml_read_int(reader, map, "width", 0, G_MAXINT, &self->width, error) &&
         skb_xml_read_int(reader, map, "height", 0, G_MAXINT, &self->height, error) &&
         skb_xml_read_int(reader, map, "tilewidth", 1, G_MAXINT, &self->tile_width, error) &&
         skb_xml_read_int(reader, map, "tileheight", 1, G_MAXINT, &self->tile_height, error) &&
         (self->infinite ||
          skb_reader_check_size(reader, self->width, self->height, map->line, error));
}

static gboolean
read_layers(SkbTmx *self, GError **error)
{
  for (SkbXmlNode *layer = self->root; (layer = skb_tmx_next_layer(self, layer)) != NULL;)
    if (skb_xml_is(layer, "layer") && !skb_tmx_decode_layer(self, layer, error))
      return FALSE;
  if (!skb_tmx_find_origin(self, error))
    return FALSE;
  for (SkbXmlNode *layer = self->root; (layer = skb_tmx_next_layer(self, layer)) != NULL;)
    if (skb_xml_is(layer, "objectgroup") && !skb_tmx_read_objects(self, layer, error))
      return FALSE;
  return TRUE;
}

typedef struct {
  gint64 left;
  gint64 top;
  gint64 right;
  gint64 bottom;
} Bounds;

static void
include(Bounds *bounds, gint64 x, gint64 y)
{
  *bounds = (Bounds){MIN(bounds->left, x), MIN(bounds->top, y), MAX(bounds->right, x),
                     MAX(bounds->bottom, y)};
}

static void
crop_to_used_cells(SkbTmx *self)
{
  Bounds bounds = {G_MAXINT64, G_MAXINT64, G_MININT64, G_MININT64};

  for (guint i = 0; i < self->chunks->len; i++) {
    const SkbTmxChunk *chunk = &g_array_index(self->chunks, SkbTmxChunk, i);
    const guint32 *gid = chunk->gids;
    for (gint64 y = 0; y < chunk->height; y++)
      for (gint64 x = 0; x < chunk->width; x++)
        if ((*gid++ & SKB_GID_MASK) != 0)
          include(&bounds, chunk->x + x, chunk->y + y);
  }
  for (guint i = 0; i < self->objects->len; i++)
    include(&bounds, g_array_index(self->objects, SkbTmxObject, i).x,
            g_array_index(self->objects, SkbTmxObject, i).y);

  gboolean is_empty = bounds.left > bounds.right;
  self->left = bounds.left;
  self->top = bounds.top;
  self->width = is_empty ? 0 : bounds.right - bounds.left + 1;
  self->height = is_empty ? 0 : bounds.bottom - bounds.top + 1;
}

static void
chunk_clear(gpointer data)
{
  g_free(((SkbTmxChunk *)data)->gids);
}

SkbTmx *
skb_tmx_open(SkbReader *reader, SkbSpan text, GError **error)
{
  g_autoptr(SkbTmx) self = g_new0(SkbTmx, 1);

  self->reader = reader;
  self->path = g_strdup(reader->path);
  self->chunks = g_array_new(FALSE, FALSE, sizeof(SkbTmxChunk));
  g_array_set_clear_func(self->chunks, chunk_clear);
  self->objects = g_array_new(FALSE, FALSE, sizeof(SkbTmxObject));
  self->uses = g_array_new(FALSE, FALSE, sizeof(SkbTilesetUse));
  self->tilesets = g_ptr_array_new_with_free_func((GDestroyNotify)skb_tmx_tileset_free);
  self->files =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)skb_xml_node_free);
  self->templates = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->used_tiles = g_ptr_array_new();
  self->unknown_shapes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  self->no_tile.meaning.kind = SKB_MEANING_DECORATION;
  self->n_file_bytes = skb_span_length(text);

  self->root = skb_tmx_is_json(text, reader->path != NULL ? reader->path : "")
                   ? skb_tmx_parse_json(reader, text, SKB_TMX_ROOT, error)
                   : skb_xml_parse(reader, text, SKB_TMX_ROOT, skb_tmx_fold_tile, NULL, error);
  if (self->root == NULL || !read_header(self, error) ||
      !skb_tmx_load_tilesets(self, self->root, self->path, self->uses, error) ||
      !read_layers(self, error))
    return NULL;
  if (self->infinite)
    crop_to_used_cells(self);
  return g_steal_pointer(&self);
}

void
skb_tmx_free(SkbTmx *self)
{
  g_clear_pointer(&self->root, skb_xml_node_free);
  g_array_unref(self->chunks);
  g_array_unref(self->objects);
  g_array_unref(self->uses);
  g_ptr_array_unref(self->tilesets);
  g_hash_table_unref(self->files);
  g_hash_table_unref(self->templates);
  g_ptr_array_unref(self->used_tiles);
  g_hash_table_unref(self->unknown_shapes);
  g_free(self->path);
  g_free(self);
}
