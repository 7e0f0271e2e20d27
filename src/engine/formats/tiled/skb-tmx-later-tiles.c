/* Gives a map of an earlier release the tiles that came later. No gid changes its meaning. */

#include "formats/tiled/skb-tmx-private.h"

static guint32
find_end(GHashTable *by_id)
{
  GHashTableIter iter;
  gpointer id;
  guint32 end = 0;

  for (g_hash_table_iter_init(&iter, by_id); g_hash_table_iter_next(&iter, &id, NULL);)
    end = MAX(end, GPOINTER_TO_UINT(id) + 1);
  return end;
}

/* One past the highest id that the tileset describes or the map uses. */
static guint32
find_used_end(const SkbTmxTileset *tileset)
{
  return MAX(find_end(tileset->described), find_end(tileset->tiles));
}

/* The map's embedded tileset that is drawn with the picture beside it, or NULL. */
static const SkbTilesetUse *
find_own_use(const SkbTmx *map)
{
  for (guint i = 0; i < map->uses->len; i++) {
    const SkbTilesetUse *use = &g_array_index(map->uses, SkbTilesetUse, i);
    if (use->tileset->node->parent == map->root &&
        g_str_equal(skb_xml_get(use->tileset->image, "source", ""), SKB_TILESET_PICTURE))
      return use;
  }
  return NULL;
}

/* The id from which on the tileset lacks the later tiles. Each release has added some. */
static gint64
find_first_lacking(const SkbTmxTileset *tileset, const SkbXmlNode *stock)
{
  for (const SkbXmlNode *tile = stock->first; tile != NULL; tile = tile->next) {
    gint64 id = skb_tmx_get_size(tile, "id");
    const SkbXmlNode *own = g_hash_table_lookup(tileset->described, GUINT_TO_POINTER(id));

    if (id >= SKB_FIRST_LATER_TILE &&
        (own == NULL || !g_str_equal(skb_tmx_get_class(own), skb_tmx_get_class(tile))))
      return id;
  }
  return skb_tmx_get_size(stock, "tilecount");
}

static gboolean
has_room(const SkbTmx *map, const SkbTilesetUse *use, const SkbXmlNode *stock)
{
  gint64 n_tiles = skb_tmx_get_size(stock, "tilecount");
  gboolean is_last = use == &g_array_index(map->uses, SkbTilesetUse, map->uses->len - 1);

  return find_used_end(use->tileset) <= find_first_lacking(use->tileset, stock) &&
         (is_last || use->first_gid + n_tiles <= use[1].first_gid);
}

static void
set_geometry(SkbXmlNode *tileset, gint64 tile_size, gint64 n_tiles)
{
  SkbXmlNode *image = skb_xml_find(tileset, "image");

  skb_xml_set_int(tileset, "tilecount", n_tiles);
  if (tile_size == 0)
    return;
  skb_xml_set_int(image, "width", SKB_TILESET_COLUMNS * tile_size);
  skb_xml_set_int(image, "height", n_tiles / SKB_TILESET_COLUMNS * tile_size);
}

static void
extend(SkbTmx *map, const SkbTmxTileset *tileset, SkbXmlNode *stock)
{
  gint64 first_lacking = find_first_lacking(tileset, stock);
  SkbXmlNode *node = map->root->first;

  while (node != tileset->node)
    node = node->next;
  set_geometry(node, tileset->tile_width, skb_tmx_get_size(stock, "tilecount"));
  while (stock->first != NULL) {
    SkbXmlNode *tile = stock->first;
    gint64 id = skb_tmx_get_size(tile, "id");

    stock->first = tile->next;
    if (id < first_lacking) {
      skb_xml_node_free(tile);
    } else {
      skb_xml_insert(node, node->last, tile);
      g_hash_table_insert(tileset->described, GUINT_TO_POINTER(id), tile);
    }
  }
}

static void
append(SkbTmx *map, const SkbTilesetUse *own, SkbXmlNode *stock)
{
  const SkbTilesetUse *last = &g_array_index(map->uses, SkbTilesetUse, map->uses->len - 1);
  gint64 n_tiles = skb_tmx_get_size(stock, "tilecount");
  gint64 n_taken =
      MAX(skb_tmx_get_size(last->tileset->node, "tilecount"), find_used_end(last->tileset));
  SkbXmlNode *previous = NULL;

  /* Tiled counts the tiles of the last one anew, and its picture may be the one that grows. */
  skb_xml_set_int(stock, "firstgid", last->first_gid + MAX(n_taken, n_tiles));
  if (own != NULL && own->tileset->tile_width > 0) {
    skb_xml_set_int(stock, "tilewidth", own->tileset->tile_width);
    skb_xml_set_int(stock, "tileheight", own->tileset->tile_width);
    set_geometry(stock, own->tileset->tile_width, n_tiles);
  }
  SKB_XML_FOR_EACH (node, map->root) {
    if (skb_xml_is(node, "tileset"))
      previous = node;
  }
  skb_xml_insert(map->root, previous, stock);
}

gboolean
skb_tmx_add_later_tiles(SkbTmx *map)
{
  /* This looks up every tile that the map uses. */
  g_autoptr(SkbLevel) board = skb_tmx_make_board(map, NULL);
  if (board == NULL)
    return FALSE;

  SkbGidTable unused = {0};
  g_autoptr(SkbXmlNode) stock = skb_tmx_new_tileset(1, &unused);
  const SkbTilesetUse *own = find_own_use(map);

  if (own != NULL && has_room(map, own, stock)) {
    extend(map, own->tileset, stock);
    return TRUE;
  }
  append(map, own, g_steal_pointer(&stock));
  g_array_set_size(map->uses, 0);
  return skb_tmx_load_tilesets(map, map->root, map->path, map->uses, NULL);
}
