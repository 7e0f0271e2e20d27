/* Opens a Tiled map, and works out its board. */

#include "config.h"

#include "formats/skb-format-private.h"
#include "formats/skb-tmx-private.h"

#include <glib/gi18n-lib.h>

const char *const skb_layer_names[SKB_N_LAYERS] = {"terrain", "goals", "pieces"};

const char *
skb_tmx_get_value(const SkbXmlNode *property)
{
  const char *type = skb_xml_get(property, "type", "");

  if (!skb_xml_is(property, "property") || g_str_equal(type, "class") || g_str_equal(type, "list"))
    return NULL;
  return skb_xml_get(property, "value", skb_xml_get_text(property));
}

const char *
skb_tmx_get_property(const SkbXmlNode *node, const char *name)
{
  const SkbXmlNode *properties = skb_xml_find(node, "properties");
  const char *value = NULL;

  if (properties == NULL)
    return "";
  SKB_XML_FOR_EACH (property, properties) {
    if (g_ascii_strcasecmp(skb_xml_get(property, "name", ""), name) == 0)
      value = skb_tmx_get_value(property);
  }
  return value != NULL ? value : "";
}

const char *
skb_tmx_get_class(const SkbXmlNode *node)
{
  const char *class_name = skb_xml_get(node, "class", "");

  if (*class_name == '\0')
    class_name = skb_xml_get(node, "type", "");
  return *class_name != '\0' ? class_name : skb_tmx_get_property(node, "type");
}

SkbXmlNode *
skb_tmx_next_layer(const SkbTmx *self, const SkbXmlNode *node)
{
  for (;;) {
    SkbXmlNode *next =
        skb_xml_walk(self->root, node, node == self->root || skb_xml_is(node, "group"));
    if (next == NULL || skb_xml_is(next, "layer") || skb_xml_is(next, "objectgroup") ||
        skb_xml_is(next, "imagelayer") || skb_xml_is(next, "group"))
      return next;
    node = next;
  }
}

static gboolean
read_header(SkbTmx *self, GError **error)
{
  SkbReader *reader = self->reader;
  const SkbXmlNode *map = self->root;
  const char *orientation = skb_xml_get(map, "orientation", "orthogonal");
  const char *version = skb_tmx_get_property(map, "sokenban-format");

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
  for (SkbXmlNode *layer = self->root; (layer = skb_tmx_next_layer(self, layer)) != NULL;) {
    if (skb_xml_is(layer, "layer") && !skb_tmx_decode_layer(self, layer, error))
      return FALSE;
    if (skb_xml_is(layer, "objectgroup") && !skb_tmx_read_objects(self, layer, error))
      return FALSE;
  }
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

  for (guint i = 0; i < self->patches->len; i++) {
    const SkbPatch *patch = &g_array_index(self->patches, SkbPatch, i);
    const guint32 *gid = patch->gids;
    for (gint64 y = 0; y < patch->height; y++)
      for (gint64 x = 0; x < patch->width; x++)
        if ((*gid++ & SKB_GID_MASK) != 0)
          include(&bounds, patch->x + x, patch->y + y);
  }
  for (guint i = 0; i < self->objects->len; i++)
    include(&bounds, g_array_index(self->objects, SkbObject, i).x,
            g_array_index(self->objects, SkbObject, i).y);

  gboolean is_empty = bounds.left > bounds.right;
  self->left = bounds.left;
  self->top = bounds.top;
  self->width = is_empty ? 0 : bounds.right - bounds.left + 1;
  self->height = is_empty ? 0 : bounds.bottom - bounds.top + 1;
}

static void
patch_clear(gpointer data)
{
  g_free(((SkbPatch *)data)->gids);
}

SkbTmx *
skb_tmx_open(SkbReader *reader, SkbSpan text, GError **error)
{
  g_autoptr(SkbTmx) self = g_new0(SkbTmx, 1);

  self->reader = reader;
  self->patches = g_array_new(FALSE, FALSE, sizeof(SkbPatch));
  g_array_set_clear_func(self->patches, patch_clear);
  self->objects = g_array_new(FALSE, FALSE, sizeof(SkbObject));
  self->uses = g_array_new(FALSE, FALSE, sizeof(SkbTilesetUse));
  self->tilesets = g_ptr_array_new_with_free_func((GDestroyNotify)skb_tileset_free);
  self->files =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)skb_xml_node_free);
  self->templates = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->used_tiles = g_ptr_array_new();
  self->no_tile.meaning.kind = SKB_MEANING_DECORATION;
  self->n_file_bytes = skb_span_length(text);

  self->root = skb_xml_parse(reader, text, "map", skb_tmx_fold_tile, NULL, error);
  if (self->root == NULL || !read_header(self, error) ||
      !skb_tmx_load_tilesets(self, self->root, reader->path, self->uses, error) ||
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
  g_array_unref(self->patches);
  g_array_unref(self->objects);
  g_array_unref(self->uses);
  g_ptr_array_unref(self->tilesets);
  g_hash_table_unref(self->files);
  g_hash_table_unref(self->templates);
  g_ptr_array_unref(self->used_tiles);
  g_free(self);
}

/* The order of layers plays no part, so neither of two different things can win. */
static inline gboolean
clashes(guint8 value, guint8 more)
{
  return more != 0 && value != 0 && value != more;
}

static gboolean
fail_clash(const SkbTmx *self, SkbCell cell, SkbCell more, gint64 x, gint64 y, guint line,
           GError **error)
{
  return skb_reader_fail(
      self->reader, line, error, SKB_ERROR_INVALID,
      clashes(cell.terrain, more.terrain)
          ? _("Two different terrains lie on the cell %ld,%ld; erase one of them in Tiled")
      : clashes(cell.goal, more.goal)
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
  if (clashes(cell->terrain, more.terrain) || clashes(cell->goal, more.goal) ||
      clashes(cell->piece, more.piece))
    return fail_clash(self, *cell, more, x, y, line, error);
  cell->terrain |= more.terrain;
  cell->goal |= more.goal;
  cell->piece |= more.piece;
  return TRUE;
}

/* Paints tiles for as long as each is a recent one and its part of the cell is free, and returns
 * their number. Nearly all the cells of a large map go through here. */
static gsize
paint_run(const SkbRecentTile *recent_tiles, const guint32 *gids, SkbCell *cells, gsize n_cells)
{
  gsize i = 0;

  for (; i < n_cells; i++) {
    guint32 gid = gids[i] & SKB_GID_MASK;
    const SkbRecentTile *recent = &recent_tiles[gid % SKB_RECENT_TILES];
    SkbTile *tile = recent->tile;
    if (recent->gid != gid || tile == NULL || tile->n_uses == 0)
      break;

    SkbCell cell = cells[i];
    SkbCell more = tile->meaning.cell;
    if (cell.terrain * more.terrain + cell.goal * more.goal + cell.piece * more.piece != 0)
      break;
    cells[i] =
        (SkbCell){cell.terrain | more.terrain, cell.goal | more.goal, cell.piece | more.piece};
    tile->n_uses++;
  }
  return i;
}

static gboolean
paint_patch(SkbTmx *self, SkbLevel *level, const SkbPatch *patch, GError **error)
{
  const guint32 *gid = patch->gids;
  guint line = patch->layer->line;
  gint64 end = patch->x + patch->width;

  for (gint64 y = patch->y; y < patch->y + patch->height; y++) {
    for (gint64 x = patch->x; x < end; x++) {
      SkbTile *tile = skb_tmx_find_cell_tile(self, *gid++, line, error);
      if (tile == NULL || !paint(self, level, x, y, tile->meaning.cell, line, error))
        return FALSE;
      skb_tmx_count_use(self, tile);

      SkbCell *cell = find_cell(self, level, x, y);
      if (cell != NULL) {
        gsize n_painted = paint_run(self->recent_tiles, gid, cell + 1,
                                    MIN(end, self->left + level->width) - x - 1);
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

  for (guint i = 0; i < self->patches->len; i++)
    if (!paint_patch(self, level, &g_array_index(self->patches, SkbPatch, i), error))
      return NULL;
  for (guint i = 0; i < self->objects->len; i++) {
    const SkbObject *object = &g_array_index(self->objects, SkbObject, i);
    if (!paint(self, level, object->x, object->y, object->cell, object->node->line, error))
      return NULL;
  }
  return g_steal_pointer(&level);
}
