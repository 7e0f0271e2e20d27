/* Writes a level into the map that it came from, changing only the cells that differ. */

#include "config.h"

#include "formats/tiled/skb-tiled-private.h"
#include "formats/tiled/skb-tmx-private.h"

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
has_later_terrain(const SkbLevel *level)
{
  for (gsize i = 0; i < skb_level_get_area(level); i++)
    if (level->cells[i].terrain >= SKB_N_FIRST_TERRAINS)
      return TRUE;
  return FALSE;
}

static gboolean
provide_gids(SkbTmx *map, SkbGidTable *gid_table, const SkbLevel *level)
{
  fill_gid_table(map, gid_table);
  if (has_gids_for(gid_table, level))
    return TRUE;
  if (!has_later_terrain(level) || !skb_tmx_add_later_tiles(map))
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
  if (map->infinite)
    return _("The map is infinite, so it is written anew as a finite one.");
  if (map->width != level->width || map->height != level->height)
    return _("The board’s size has changed, so the map is written anew.");
  for (guint i = 0; i < map->chunks->len; i++) {
    const SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);
    if (chunk->x != 0 || chunk->y != 0 || chunk->width != map->width ||
        chunk->height != map->height || (i > 0 && chunk[-1].layer == chunk->layer))
      return _("The map’s layers differ in size, so it is written anew.");
  }
  return NULL;
}

/* Whether a tile says something that the cell no longer has. */
static gboolean
contradicts(SkbCell tile, SkbCell cell)
{
  return (tile.terrain != 0 &&
          (tile.terrain != cell.terrain || tile.channel_index != cell.channel_index)) ||
         (tile.goal != 0 && tile.goal != cell.goal) ||
         (tile.piece != 0 && tile.piece != cell.piece);
}

static gboolean
is_in_set(const SkbXmlNode *node, gpointer set)
{
  return g_hash_table_contains(set, node);
}

static void
erase_outdated_objects(SkbWriter *writer, SkbTmx *map, const SkbLevel *level)
{
  g_autoptr(GHashTable) outdated = g_hash_table_new(NULL, NULL);
  guint n_kept = 0;

  for (guint i = 0; i < map->objects->len; i++) {
    SkbTmxObject object = g_array_index(map->objects, SkbTmxObject, i);
    gboolean on_board =
        object.x >= 0 && object.y >= 0 && object.x < level->width && object.y < level->height;

    if (on_board &&
        contradicts(object.cell, *skb_level_cell(level, (int)object.x, (int)object.y))) {
      skb_writer_lose_work(
          writer,
          object.is_shape ? _("The shape at %d,%d is removed, since that cell has changed.")
                          : _("The tile object at %d,%d is removed, since that cell has changed."),
          (int)object.x, (int)object.y);
      g_hash_table_add(outdated, object.node);
    } else {
      g_array_index(map->objects, SkbTmxObject, n_kept++) = object;
    }
  }
  g_array_set_size(map->objects, n_kept);
  for (SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;)
    skb_xml_remove_if(layer, is_in_set, outdated);
}

static void
erase_outdated_tiles(SkbTmx *map, const SkbLevel *level, const SkbGidTable *gid_table)
{
  for (guint i = 0; i < map->chunks->len; i++) {
    SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);
    gboolean is_terrain =
        g_str_equal(skb_xml_get(chunk->layer, "name", ""), skb_layer_names[SKB_LAYER_TERRAIN]);

    for (gsize cell = 0; cell < skb_level_get_area(level); cell++) {
      if (contradicts(find_meaning(map, chunk->gids[cell])->cell, level->cells[cell])) {
        chunk->gids[cell] =
            is_terrain ? skb_gid_table_get(gid_table, (SkbCell){0}, SKB_LAYER_TERRAIN) : 0;
        chunk->is_changed = TRUE;
      }
    }
  }
}

static void
set_offset(SkbXmlNode *layer, const char *attribute, double pixels)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (pixels != 0)
    skb_xml_set(layer, attribute, g_ascii_dtostr(text, sizeof text, pixels));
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
  set_offset(chunk.layer, "offsetx", map->origin.x);
  set_offset(chunk.layer, "offsety", map->origin.y);
  g_array_append_val(map->chunks, chunk);
  return &g_array_index(map->chunks, SkbTmxChunk, map->chunks->len - 1);
}

/* A layer of the right name in which the cell is empty or floor, so that no art is painted over. */
static SkbTmxChunk *
find_free_layer(SkbTmx *map, SkbLayer layer, gsize cell, const SkbLevel *level)
{
  for (guint i = 0; i < map->chunks->len; i++) {
    SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);
    if (!g_str_equal(skb_xml_get(chunk->layer, "name", ""), skb_layer_names[layer]))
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
  g_autoptr(SkbLevel) old = skb_tmx_make_board(map, NULL);

  if (old == NULL ||
      memcmp(old->cells, level->cells, skb_level_get_area(level) * sizeof(SkbCell)) != 0) {
    erase_outdated_objects(writer, map, level);
    erase_outdated_tiles(map, level, gid_table);
    if (!paint_missing(map, level, gid_table))
      return FALSE;
  }
  for (guint i = 0; i < map->chunks->len; i++) {
    const SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);
    /* Parsing has folded <tile> elements away, so such a layer must be written again too. */
    if (chunk->is_changed ||
        *skb_xml_get(skb_xml_find(chunk->layer, "data"), "encoding", "") == '\0')
      skb_tmx_encode_layer(chunk->layer, chunk->gids, level->width, level->height);
  }
  return TRUE;
}

static gboolean
type_fits(const SkbXmlNode *old, const char *value)
{
  const char *type = skb_xml_get(old, "type", "string");
  char *end = NULL;

  if (g_str_equal(type, "string") || g_str_equal(type, "file") ||
      g_str_equal(skb_tmx_get_value(old), value))
    return TRUE;
  if (g_str_equal(type, "int"))
    return g_ascii_string_to_signed(value, 10, G_MININT, G_MAXINT, NULL, NULL);
  if (g_str_equal(type, "bool"))
    return g_str_equal(value, "true") || g_str_equal(value, "false");
  g_ascii_strtod(value, &end);
  return g_str_equal(type, "float") && end != value && *end == '\0';
}

static gboolean
is_replaced(const SkbXmlNode *property, gpointer new_names)
{
  return !skb_tmx_is_map_only_property(property) ||
         g_hash_table_contains(new_names, skb_xml_get(property, "name", ""));
}

static SkbXmlNode *
find_property(const SkbXmlNode *properties, const char *name,
              int (*compare)(const char *, const char *))
{
  SKB_XML_FOR_EACH (property, properties) {
    if (skb_tmx_get_value(property) != NULL &&
        compare(skb_xml_get(property, "name", ""), name) == 0)
      return property;
  }
  return NULL;
}

/* A game looks a property up by its exact name, which reading may have changed. */
static void
restore_names(SkbWriter *writer, const SkbXmlNode *properties, const SkbXmlNode *fresh)
{
  for (const char *const *key = skb_tmx_level_keys; *key != NULL; key++) {
    const SkbXmlNode *old = find_property(properties, *key, g_ascii_strcasecmp);
    SkbXmlNode *renewed = find_property(fresh, *key, strcmp);
    if (old == NULL)
      continue;

    const char *name = skb_xml_get(old, "name", "");
    if (g_str_equal(*key, "id") && skb_span_is_digits(skb_span_of_string(skb_tmx_get_value(old)))) {
      renewed = renewed == NULL ? find_property(fresh, SKB_ORIGINAL_ID, strcmp) : NULL;
      if (renewed == NULL || !skb_span_is_digits(skb_span_of_string(skb_tmx_get_value(renewed)))) {
        skb_writer_lose_work(writer, _("The property “%s” is not kept as Tiled has it."), name);
        continue;
      }
    }
    if (renewed != NULL)
      skb_xml_set(renewed, "name", name);
  }
}

/* A level's own properties are text, so one with a type was made in Tiled. */
static void
lose_if_typed(SkbWriter *writer, const SkbXmlNode *property)
{
  g_autofree char *name = skb_text_excerpt(skb_xml_get(property, "name", ""));

  if (skb_tmx_is_typed_property(property))
    skb_writer_lose_work(writer, _("The property “%s” is not kept as Tiled has it."), name);
}

static void
merge_properties(SkbWriter *writer, SkbXmlNode *map, const SkbLevel *level)
{
  g_autoptr(SkbXmlNode) fresh = skb_tmx_new_properties(level);
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  SkbXmlNode *properties = skb_xml_find(map, "properties");

  if (properties == NULL) {
    skb_xml_insert(map, NULL, g_steal_pointer(&fresh));
    return;
  }
  restore_names(writer, properties, fresh);
  SKB_XML_FOR_EACH (property, fresh)
    g_hash_table_insert(by_name, (gpointer)skb_xml_get(property, "name", ""), property);

  SKB_XML_FOR_EACH (old, properties) {
    SkbXmlNode *property = g_hash_table_lookup(by_name, skb_xml_get(old, "name", ""));
    if (skb_tmx_is_map_only_property(old) || skb_xml_get(property, "type", NULL) != NULL)
      continue;

    if (property == NULL || !type_fits(old, skb_tmx_get_value(property))) {
      lose_if_typed(writer, old);
    } else {
      skb_xml_set(property, "type", skb_xml_get(old, "type", NULL));
      skb_xml_set(property, "propertytype", skb_xml_get(old, "propertytype", NULL));
    }
  }

  skb_xml_remove_if(properties, is_replaced, by_name);
  while (fresh->first != NULL) {
    SkbXmlNode *property = fresh->first;
    fresh->first = property->next;
    skb_xml_insert(properties, properties->last, property);
  }
}

SkbXmlNode *
skb_tmx_merge_into_base(SkbWriter *writer, const SkbLevel *level)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  reader->path = writer->base_path;
  g_autoptr(SkbTmx) map = skb_tmx_open_earlier(writer, reader, writer->base);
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
      has_later_terrain(level) ||
      skb_gid_table_get(&gid_table, (SkbCell){SKB_N_FIRST_TERRAINS}, SKB_LAYER_TERRAIN) != 0;
  merge_properties(writer, map->root, level);
  skb_tmx_move_references(writer, map->root);
  skb_tmx_lose_comments(writer, map);
  return g_steal_pointer(&map->root);
}
