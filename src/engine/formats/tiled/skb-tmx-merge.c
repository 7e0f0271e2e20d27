/* Writes a level into the map that it came from, changing only what differs. */

#include "config.h"

#include "formats/tiled/skb-tiled-private.h"
#include "formats/tiled/skb-tmx-move-private.h"

#include <glib/gi18n-lib.h>

#define OTHER_TILES N_("The map is drawn with other tiles, so it is written anew with Sokenban’s.")

static const SkbMeaning *
find_meaning(SkbTmx *map, guint32 gid)
{
  static const SkbMeaning nothing = {SKB_MEANING_UNKNOWN};
  const SkbTmxTile *tile = skb_tmx_find_cell_tile(map, gid, 0, NULL);
  return tile != NULL ? &tile->meaning : &nothing;
}

static void
fill_gid_table(SkbTmx *map, SkbGidTable *gid_table)
{
  for (guint i = 0; i < map->uses->len; i++) {
    const SkbTilesetUse *use = &g_array_index(map->uses, SkbTilesetUse, i);
    GHashTableIter iter;
    gpointer id;

    if (!use->tileset->is_own)
      continue;
    for (g_hash_table_iter_init(&iter, use->tileset->described);
         g_hash_table_iter_next(&iter, &id, NULL);) {
      guint32 gid = use->first_gid + GPOINTER_TO_UINT(id);
      const SkbMeaning *meaning = find_meaning(map, gid);
      if (meaning->kind == SKB_MEANING_CELL && gid <= SKB_GID_MASK)
        skb_gid_table_add(gid_table, meaning->cell, gid);
    }
  }
}

static gboolean
has_gids_for(const SkbGidTable *gid_table, const SkbLevel *level)
{
  gboolean is_used[SKB_N_LAYERS][G_MAXUINT8 + 1] = {0};

  for (const SkbCell *cell = level->cells; cell < level->cells + skb_level_get_area(level); cell++)
    is_used[SKB_LAYER_TERRAIN][skb_cell_get_code(*cell, SKB_LAYER_TERRAIN)] =
        is_used[SKB_LAYER_GOALS][cell->goal] = is_used[SKB_LAYER_PIECES][cell->piece] = TRUE;
  for (SkbLayer layer = 0; layer < SKB_N_LAYERS; layer++)
    for (int value = 1; value <= G_MAXUINT8; value++)
      if (is_used[layer][value] && gid_table->gids[layer][value] == 0)
        return FALSE;
  return TRUE;
}

static gboolean
needs_later_tiles(const SkbLevel *level)
{
  for (gsize i = 0; i < skb_level_get_area(level); i++)
    if (level->cells[i].terrain >= SKB_N_FIRST_TERRAINS || level->cells[i].goal == SKB_GOAL_EXIT)
      return TRUE;
  return FALSE;
}

static gboolean
provide_gids(SkbTmx *map, SkbGidTable *gid_table, const SkbLevel *level)
{
  fill_gid_table(map, gid_table);
  if (has_gids_for(gid_table, level))
    return TRUE;
  if (!needs_later_tiles(level) || !skb_tmx_add_later_tiles(map))
    return FALSE;
  fill_gid_table(map, gid_table);
  return has_gids_for(gid_table, level);
}

/* Why the level cannot go into the map, or NULL. */
static const char *
find_obstacle(const SkbTmx *map, const SkbLevel *level)
{
  if (!skb_tmx_has_own_tileset(map))
    return _(OTHER_TILES);
  if (MIN(map->width, map->height) < 1 || MAX(map->width, map->height) > SKB_MAX_SIDE)
    return _("The earlier map is empty or too large, so it is written anew.");
  if (!skb_tmx_can_hold(skb_tmx_count_tile_layers(map), skb_level_get_area(level)))
    return _("The map has too many layers for a board of this size, so it is written anew.");
  return NULL;
}

static void
erase_outdated_tiles(SkbWriter *writer, SkbTmx *map, const SkbLevel *level, guint32 floor_gid)
{
  for (guint i = 0; i < map->chunks->len; i++) {
    SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);
    g_autofree char *name = skb_text_excerpt(skb_xml_get(chunk->layer, "name", ""));
    guint32 blank = skb_tmx_is_named(chunk->layer, SKB_LAYER_TERRAIN) ? floor_gid : 0;

    for (int cell = 0; cell < level->width * level->height; cell++) {
      const SkbTmxTile *tile = skb_tmx_find_cell_tile(map, chunk->gids[cell], 0, NULL);
      if (tile == NULL || !skb_cell_contradicts(tile->meaning.cell, level->cells[cell]))
        continue;

      if (skb_tmx_is_art(tile))
        skb_writer_lose_work(
            writer,
            _("The tile at %d,%d is removed from the layer “%s”, since that cell has changed."),
            cell % level->width, cell / level->width, name);
      chunk->gids[cell] = blank;
      chunk->is_changed = TRUE;
    }
  }
}

static SkbTmxChunk *
add_layer(SkbTmx *map, SkbLayer layer, const SkbLevel *level)
{
  gint64 last_id = 0;

  for (const SkbXmlNode *node = map->root; (node = skb_tmx_next_layer(map, node)) != NULL;) {
    gint64 id = 0;
    skb_xml_read_int(map->reader, node, "id", 0, G_MAXINT, &id, NULL);
    last_id = MAX(last_id, id);
  }

  SkbTmxChunk chunk = {skb_tmx_add_layer(map->root, skb_layer_names[layer], last_id + 1, level),
                       0,
                       0,
                       level->width,
                       level->height,
                       g_new0(guint32, skb_level_get_area(level))};
  if (map->origin.x != 0 || map->origin.y != 0) {
    skb_tmx_set_number(chunk.layer, "offsetx", map->origin.x);
    skb_tmx_set_number(chunk.layer, "offsety", map->origin.y);
  }
  g_array_append_val(map->chunks, chunk);
  return &g_array_index(map->chunks, SkbTmxChunk, map->chunks->len - 1);
}

/* A layer of the right name in which the cell is empty or floor, so that no art is painted over. */
static SkbTmxChunk *
find_free_layer(SkbTmx *map, SkbLayer layer, gsize cell, const SkbLevel *level)
{
  for (guint i = 0; i < map->chunks->len; i++) {
    SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);
    if (!skb_tmx_is_named(chunk->layer, layer))
      continue;

    const SkbMeaning *meaning = find_meaning(map, chunk->gids[cell]);
    if ((chunk->gids[cell] & SKB_GID_MASK) == 0 ||
        (meaning->kind == SKB_MEANING_CELL && skb_cell_equal(meaning->cell, (SkbCell){0})))
      return chunk;
  }
  return add_layer(map, layer, level);
}

static gboolean
paint_missing(SkbTmx *map, const SkbLevel *level, const SkbGidTable *gid_table)
{
  g_autoptr(SkbLevel) left = skb_tmx_make_board(map, NULL);
  if (left == NULL)
    return FALSE;

  for (SkbLayer layer = 0; layer < SKB_N_LAYERS; layer++) {
    for (gsize cell = 0; cell < skb_level_get_area(level); cell++) {
      if (skb_cell_equal(skb_cell_in_layer(left->cells[cell], layer),
                         skb_cell_in_layer(level->cells[cell], layer)))
        continue;

      SkbTmxChunk *chunk = find_free_layer(map, layer, cell, level);
      chunk->gids[cell] = skb_gid_table_get(gid_table, level->cells[cell], layer);
      chunk->is_changed = TRUE;
    }
  }
  return TRUE;
}

static gboolean
merge_board(SkbWriter *writer, SkbTmx *map, const SkbLevel *level, const SkbGidTable *gid_table)
{
  guint32 floor_gid = skb_gid_table_get(gid_table, (SkbCell){0}, SKB_LAYER_TERRAIN);
  g_autoptr(SkbLevel) old = skb_tmx_make_board(map, NULL);

  if (old != NULL && skb_tmx_has_whole_layers(map) && old->width == level->width &&
      old->height == level->height &&
      memcmp(old->cells, level->cells, skb_level_get_area(level) * sizeof(SkbCell)) == 0)
    return TRUE;
  /* Two pieces on one cell leave no board to go by, but the erasing may mend that. */
  if (old == NULL)
    old = skb_level_new((int)map->width, (int)map->height);

  skb_tmx_follow_board(writer, map, old, level, floor_gid);
  erase_outdated_tiles(writer, map, level, floor_gid);
  skb_tmx_merge_objects(writer, map, level);
  return paint_missing(map, level, gid_table);
}

static void
encode_layers(const SkbTmx *map, gboolean all)
{
  for (guint i = 0; i < map->chunks->len; i++) {
    const SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);
    /* Parsing has folded <tile> elements away, so such a layer must be written again too. */
    if (all || chunk->is_changed ||
        *skb_xml_get(skb_xml_find(chunk->layer, "data"), "encoding", "") == '\0')
      skb_tmx_encode_layer(chunk->layer, chunk->gids, (int)map->width, (int)map->height);
  }
}

static SkbTmx *
open_base(SkbWriter *writer, SkbReader *reader)
{
  SkbTmx *map = writer->base_reader != NULL ? g_steal_pointer(&writer->base_reader->map) : NULL;

  reader->path = writer->base_path;
  if (map == NULL)
    return skb_tmx_open_earlier(writer, reader, writer->base);
  map->reader = reader;
  return map;
}

SkbXmlNode *
skb_tmx_merge_into_base(SkbWriter *writer, const SkbLevel *level, gboolean for_json)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbTmx) map = open_base(writer, reader);
  if (map == NULL)
    return NULL;

  SkbGidTable gid_table = {0};
  skb_tmx_note_picture(writer, map);
  const char *obstacle = find_obstacle(map, level);
  if (obstacle == NULL && !provide_gids(map, &gid_table, level))
    obstacle = _(OTHER_TILES);
  if (obstacle == NULL && !merge_board(writer, map, level, &gid_table))
    obstacle = _("The earlier map has tiles that cannot be read, so it is written anew.");
  if (obstacle != NULL) {
    skb_tmx_lose_additions(writer, map, NULL, obstacle);
    return NULL;
  }

  writer->needs_all_tiles |=
      needs_later_tiles(level) ||
      skb_gid_table_get(&gid_table, (SkbCell){SKB_N_FIRST_TERRAINS}, SKB_LAYER_TERRAIN) != 0;
  encode_layers(map, for_json);
  if (for_json)
    skb_tmx_embed_tilesets(writer, map);
  skb_xml_set(map->root, "tiledversion", skb_xml_get(map->root, "tiledversion", SKB_TILED_VERSION));
  skb_tmx_merge_properties(writer, map->root, level);
  skb_tmx_move_references(writer, map->root);
  skb_tmx_lose_comments(writer, map);
  return g_steal_pointer(&map->root);
}
