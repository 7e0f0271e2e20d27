/* Writes a level into the map that it came from, changing only the cells that differ. */

#include "config.h"

#include "formats/skb-format-private.h"
#include "formats/skb-tmx-private.h"
#include "model/skb-details-private.h"

#include <glib/gi18n-lib.h>

static const SkbMeaning *
find_meaning(SkbTmx *map, guint32 gid)
{
  static const SkbMeaning nothing = {SKB_MEANING_UNKNOWN};
  const SkbTile *tile = skb_tmx_find_cell_tile(map, gid, 0, NULL);
  return tile != NULL ? &tile->meaning : &nothing;
}

static void
fill_palette(SkbTmx *map, SkbPalette *palette)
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
        skb_palette_add(palette, meaning->cell, gid);
    }
  }
}

static gboolean
palette_suffices(const SkbPalette *palette, const SkbLevel *level)
{
  gboolean is_used[SKB_N_LAYERS][G_MAXUINT8 + 1] = {0};

  for (const SkbCell *cell = level->cells; cell < level->cells + skb_level_get_area(level); cell++)
    is_used[SKB_LAYER_TERRAIN][cell->terrain] = is_used[SKB_LAYER_GOALS][cell->goal] =
        is_used[SKB_LAYER_PIECES][cell->piece] = TRUE;
  for (SkbLayer layer = 0; layer < SKB_N_LAYERS; layer++)
    for (int value = 1; value <= G_MAXUINT8; value++)
      if (is_used[layer][value] && palette->gids[layer][value] == 0)
        return FALSE;
  return TRUE;
}

/* Why the level cannot go into the map, or NULL. */
static const char *
find_obstacle(const SkbTmx *map, const SkbPalette *palette, const SkbLevel *level)
{
  if (!skb_tmx_has_own_tileset(map) || !palette_suffices(palette, level))
    return _("The map is drawn with other tiles, so it is written anew with Sokenban’s.");
  if (map->infinite)
    return _("The map is infinite, so it is written anew as a finite one.");
  if (map->width != level->width || map->height != level->height)
    return _("The board’s size has changed, so the map is written anew.");
  for (guint i = 0; i < map->patches->len; i++) {
    const SkbPatch *patch = &g_array_index(map->patches, SkbPatch, i);
    if (patch->x != 0 || patch->y != 0 || patch->width != map->width ||
        patch->height != map->height || (i > 0 && patch[-1].layer == patch->layer))
      return _("The map’s layers differ in size, so it is written anew.");
  }
  return NULL;
}

static void
lose_named(SkbWriter *writer, const char *obstacle, const SkbXmlNode *node)
{
  g_autofree char *name = skb_text_excerpt(skb_xml_get(node, "name", ""));

  skb_writer_lose(writer, "%s", obstacle);
  skb_writer_lose(writer,
                  skb_xml_is(node, "tileset")       ? _("The tileset “%s” is not kept.")
                  : skb_xml_is(node, "objectgroup") ? _("The object layer “%s” is not kept.")
                  : skb_xml_is(node, "property")
                      ? _("The property “%s” is not kept as Tiled has it.")
                      : _("The layer “%s” is not kept as Tiled has it."),
                  name);
}

static gboolean
is_plain_layer(const SkbXmlNode *layer)
{
  static const char *const attributes[] = {"id", "name", "width", "height", NULL};

  if (!skb_xml_is(layer, "layer") || skb_xml_find(layer, "properties") != NULL)
    return FALSE;
  for (char **pair = layer->attributes; pair != NULL && *pair != NULL; pair += 2)
    if (!g_strv_contains(attributes, *pair))
      return FALSE;
  for (SkbLayer own = 0; own < SKB_N_LAYERS; own++)
    if (g_str_equal(skb_xml_get(layer, "name", ""), skb_layer_names[own]))
      return TRUE;
  return FALSE;
}

/* Whether a level has no place for the property, so that only the map can carry it along. */
static gboolean
is_passenger(const SkbXmlNode *property)
{
  static const char *const keys[] = {"title", "author", "notes",      "solution",
                                     "id",    "needs",  "push-limit", NULL};
  const char *name = skb_xml_get(property, "name", "");

  return skb_tmx_get_value(property) == NULL ||
         (skb_property_name_is_reserved(name) && !skb_span_is_any(skb_span_of_string(name), keys));
}

static void
lose_extras(SkbWriter *writer, const SkbTmx *map, const char *obstacle)
{
  static const char *const settings[] = {"backgroundcolor", "class", "parallaxoriginx",
                                         "parallaxoriginy", NULL};
  const SkbXmlNode *properties = skb_xml_find(map->root, "properties");

  if (!skb_tmx_has_own_tileset(map))
    skb_writer_lose(writer, "%s", obstacle);
  for (const char *const *name = settings; *name != NULL; name++) {
    if (skb_xml_get(map->root, *name, NULL) != NULL) {
      skb_writer_lose(writer, "%s", obstacle);
      skb_writer_lose(writer, _("The map’s setting “%s” is not kept."), *name);
    }
  }
  for (guint i = 0; i < map->tilesets->len; i++) {
    const SkbTileset *tileset = g_ptr_array_index(map->tilesets, i);
    if (!tileset->is_own)
      lose_named(writer, obstacle, tileset->node);
  }
  for (const SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;)
    if (!is_plain_layer(layer))
      lose_named(writer, obstacle, layer);
  for (const SkbXmlNode *property = properties != NULL ? properties->first : NULL; property != NULL;
       property = property->next)
    if (is_passenger(property) || (skb_xml_get(property, "type", NULL) != NULL &&
                                   !g_str_equal(skb_xml_get(property, "name", ""), "push-limit")))
      lose_named(writer, obstacle, property);
}

/* Whether a tile says something that the cell no longer has. */
static gboolean
contradicts(SkbCell tile, SkbCell cell)
{
  return (tile.terrain != 0 && tile.terrain != cell.terrain) ||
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
    SkbObject object = g_array_index(map->objects, SkbObject, i);
    gboolean on_board =
        object.x >= 0 && object.y >= 0 && object.x < level->width && object.y < level->height;

    if (on_board &&
        contradicts(object.cell, *skb_level_cell(level, (int)object.x, (int)object.y))) {
      skb_writer_lose(writer,
                      _("The tile object at %d,%d is removed, since that cell has changed."),
                      (int)object.x, (int)object.y);
      g_hash_table_add(outdated, object.node);
    } else {
      g_array_index(map->objects, SkbObject, n_kept++) = object;
    }
  }
  g_array_set_size(map->objects, n_kept);
  for (SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;)
    skb_xml_remove_if(layer, is_in_set, outdated);
}

static void
erase_outdated_tiles(SkbTmx *map, const SkbLevel *level, const SkbPalette *palette)
{
  for (guint i = 0; i < map->patches->len; i++) {
    SkbPatch *patch = &g_array_index(map->patches, SkbPatch, i);
    gboolean is_terrain =
        g_str_equal(skb_xml_get(patch->layer, "name", ""), skb_layer_names[SKB_LAYER_TERRAIN]);

    for (gsize cell = 0; cell < skb_level_get_area(level); cell++) {
      if (contradicts(find_meaning(map, patch->gids[cell])->cell, level->cells[cell])) {
        patch->gids[cell] =
            is_terrain ? skb_palette_get(palette, (SkbCell){0}, SKB_LAYER_TERRAIN) : 0;
        patch->is_changed = TRUE;
      }
    }
  }
}

static SkbPatch *
add_patch(SkbTmx *map, SkbLayer layer, const SkbLevel *level)
{
  gint64 last_id = 0;

  for (const SkbXmlNode *node = map->root; (node = skb_tmx_next_layer(map, node)) != NULL;) {
    gint64 id = 0;
    skb_xml_read_int(map->reader, node, "id", 0, G_MAXINT, &id, NULL);
    last_id = MAX(last_id, id);
  }

  SkbPatch patch = {skb_tmx_add_layer(map->root, skb_layer_names[layer], last_id + 1, level),
                    0,
                    0,
                    level->width,
                    level->height,
                    g_new0(guint32, skb_level_get_area(level))};
  g_array_append_val(map->patches, patch);
  return &g_array_index(map->patches, SkbPatch, map->patches->len - 1);
}

/* A layer of the right name in which the cell is empty or floor, so that no art is painted over. */
static SkbPatch *
find_room(SkbTmx *map, SkbLayer layer, gsize cell, const SkbLevel *level)
{
  for (guint i = 0; i < map->patches->len; i++) {
    SkbPatch *patch = &g_array_index(map->patches, SkbPatch, i);
    if (!g_str_equal(skb_xml_get(patch->layer, "name", ""), skb_layer_names[layer]))
      continue;

    const SkbMeaning *meaning = find_meaning(map, patch->gids[cell]);
    if ((patch->gids[cell] & SKB_GID_MASK) == 0 ||
        (meaning->kind == SKB_MEANING_CELL && skb_cell_equal(meaning->cell, (SkbCell){0})))
      return patch;
  }
  return add_patch(map, layer, level);
}

static gboolean
paint_missing(SkbTmx *map, const SkbLevel *level, const SkbPalette *palette)
{
  g_autoptr(SkbLevel) left = skb_tmx_make_board(map, NULL);
  if (left == NULL)
    return FALSE;

  for (SkbLayer layer = 0; layer < SKB_N_LAYERS; layer++) {
    for (gsize cell = 0; cell < skb_level_get_area(level); cell++) {
      if (skb_cell_equal(skb_cell_in_layer(left->cells[cell], layer),
                         skb_cell_in_layer(level->cells[cell], layer)))
        continue;

      SkbPatch *patch = find_room(map, layer, cell, level);
      patch->gids[cell] = skb_palette_get(palette, level->cells[cell], layer);
      patch->is_changed = TRUE;
    }
  }
  return TRUE;
}

static gboolean
merge_board(SkbWriter *writer, SkbTmx *map, const SkbLevel *level, const SkbPalette *palette)
{
  g_autoptr(SkbLevel) old = skb_tmx_make_board(map, NULL);

  if (old == NULL ||
      memcmp(old->cells, level->cells, skb_level_get_area(level) * sizeof(SkbCell)) != 0) {
    erase_outdated_objects(writer, map, level);
    erase_outdated_tiles(map, level, palette);
    if (!paint_missing(map, level, palette))
      return FALSE;
  }
  for (guint i = 0; i < map->patches->len; i++) {
    const SkbPatch *patch = &g_array_index(map->patches, SkbPatch, i);
    /* Parsing has folded <tile> elements away, so such a layer must be written again too. */
    if (patch->is_changed ||
        *skb_xml_get(skb_xml_find(patch->layer, "data"), "encoding", "") == '\0')
      skb_tmx_encode_layer(patch->layer, patch->gids, level->width, level->height);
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
is_no_passenger(const SkbXmlNode *property, gpointer new_names)
{
  return !is_passenger(property) ||
         g_hash_table_contains(new_names, skb_xml_get(property, "name", ""));
}

static void
merge_properties(SkbXmlNode *map, const SkbLevel *level)
{
  g_autoptr(SkbXmlNode) fresh = skb_tmx_new_properties(level);
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  SkbXmlNode *properties = skb_xml_find(map, "properties");

  if (properties == NULL) {
    skb_xml_insert(map, NULL, g_steal_pointer(&fresh));
    return;
  }
  SKB_XML_FOR_EACH (property, fresh)
    g_hash_table_insert(by_name, (gpointer)skb_xml_get(property, "name", ""), property);

  SKB_XML_FOR_EACH (old, properties) {
    SkbXmlNode *property = g_hash_table_lookup(by_name, skb_xml_get(old, "name", ""));
    if (property != NULL && !is_passenger(old) && skb_xml_get(property, "type", NULL) == NULL &&
        type_fits(old, skb_tmx_get_value(property))) {
      skb_xml_set(property, "type", skb_xml_get(old, "type", NULL));
      skb_xml_set(property, "propertytype", skb_xml_get(old, "propertytype", NULL));
    }
  }

  skb_xml_remove_if(properties, is_no_passenger, by_name);
  while (fresh->first != NULL) {
    SkbXmlNode *property = fresh->first;
    fresh->first = property->next;
    skb_xml_insert(properties, properties->last, property);
  }
}

static const char *
find_reference_attribute(const SkbXmlNode *node)
{
  if (skb_xml_is(node, "tileset") || skb_xml_is(node, "image"))
    return "source";
  if (skb_xml_is(node, "object"))
    return "template";
  return g_str_equal(skb_xml_get(node, "type", ""), "file") ? "value" : NULL;
}

/* A map that is saved in another folder must still find its files. */
static void
move_references(SkbXmlNode *map, const char *from, const char *to)
{
  for (SkbXmlNode *node = map; node != NULL; node = skb_xml_walk(map, node, TRUE)) {
    const char *attribute = find_reference_attribute(node);
    const char *reference = attribute != NULL ? skb_xml_get(node, attribute, "") : "";

    if (*reference == '\0' || g_path_is_absolute(reference) ||
        g_str_equal(reference, SKB_TILESET_PICTURE))
      continue;

    g_autofree char *target = skb_file_resolve(from, reference);
    g_autofree char *moved = skb_file_refer(to, target);
    g_autofree char *valid = g_utf8_make_valid(moved, -1);
    skb_xml_set(node, attribute, valid);
  }
}

SkbXmlNode *
skb_tmx_merge_into_base(SkbWriter *writer, const SkbLevel *level)
{
  g_autoptr(GBytes) text = skb_text_decode(writer->base, NULL, NULL);
  if (text == NULL || !skb_span_is(skb_xml_find_root(skb_span_of_bytes(text)), "map"))
    return NULL;

  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(GError) error = NULL;
  reader->path = writer->base_path;
  g_autoptr(SkbTmx) map = skb_tmx_open(reader, skb_span_of_bytes(text), &error);
  if (map == NULL) {
    skb_writer_lose(writer, _("Nothing of the earlier map is kept, since it cannot be read: %s"),
                    error->message);
    return NULL;
  }

  SkbPalette palette = {0};
  fill_palette(map, &palette);
  const char *obstacle = find_obstacle(map, &palette, level);
  if (obstacle == NULL && !merge_board(writer, map, level, &palette))
    obstacle = _("The earlier map has tiles that cannot be read, so it is written anew.");
  if (obstacle != NULL) {
    lose_extras(writer, map, obstacle);
    return NULL;
  }

  merge_properties(map->root, level);
  if (writer->base_path != NULL && writer->path != NULL)
    move_references(map->root, writer->base_path, writer->path);
  return g_steal_pointer(&map->root);
}
