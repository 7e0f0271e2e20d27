/* Builds the tree of a new map, or parts of one, from a level. */

#include "formats/common/skb-move-lists-private.h"
#include "formats/common/skb-weights-private.h"
#include "formats/tiled/skb-tmx-private.h"
#include "model/skb-format-version-private.h"

void
skb_gid_table_add(SkbGidTable *gid_table, SkbCell cell, guint32 gid)
{
  SkbLayer layer = cell.piece != 0  ? SKB_LAYER_PIECES
                   : cell.goal != 0 ? SKB_LAYER_GOALS
                                    : SKB_LAYER_TERRAIN;
  guint32 *entry = &gid_table->gids[layer][skb_cell_get_code(cell, layer)];

  if (skb_cell_equal(cell, skb_cell_in_layer(cell, layer)) && (*entry == 0 || gid < *entry))
    *entry = gid;
}

guint32
skb_gid_table_get(const SkbGidTable *gid_table, SkbCell cell, SkbLayer layer)
{
  return gid_table->gids[layer][skb_cell_get_code(cell, layer)];
}

static SkbXmlNode *
add_property(SkbXmlNode *properties, const char *name, const char *value)
{
  SkbXmlNode *property = skb_xml_node_new(properties, "property");
  skb_xml_set(property, "name", name);
  skb_xml_set(property, "value", value);
  return property;
}

static void
add_int_property(SkbXmlNode *properties, const char *name, gint64 value)
{
  SkbXmlNode *property = add_property(properties, name, NULL);
  skb_xml_set(property, "type", "int");
  skb_xml_set_int(property, "value", value);
}

SkbXmlNode *
skb_tmx_new_properties(const SkbLevel *level)
{
  const SkbDetails *details = level->details;
  g_autofree char *weights = skb_weights_dup_text(level);
  g_autofree char *move_lists = skb_move_lists_dup_text(level);
  const char *const keys[][2] = {
      {"title", skb_details_get_title(details)}, {"author", skb_details_get_author(details)},
      {"notes", skb_details_get_notes(details)}, {"solution", skb_level_get_solution(level)},
      {"id", skb_level_get_id(level)},           {"needs", skb_level_get_needs(level)},
      {SKB_WEIGHTS_PROPERTY, weights},           {SKB_MOVES_PROPERTY, move_lists},
  };
  SkbXmlNode *properties = skb_xml_node_new(NULL, "properties");
  guint version = skb_level_get_version(level);

  if (version > SKB_FIRST_VERSION)
    skb_xml_set_int(add_property(properties, SKB_VERSION_PROPERTY, NULL), "value", version);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    if (*keys[i][1] != '\0')
      add_property(properties, keys[i][0], keys[i][1]);
  add_int_property(properties, "push-limit", level->push_limit);

  for (guint i = 0; i < skb_details_get_n_properties(details); i++) {
    const char *name = skb_details_get_property_name(details, i);
    add_property(properties, name, skb_details_get_property(details, name));
  }
  return properties;
}

static void
set_size(SkbXmlNode *node, const char *width_name, int width, const char *height_name, int height)
{
  skb_xml_set_int(node, width_name, width);
  skb_xml_set_int(node, height_name, height);
}

SkbXmlNode *
skb_tmx_add_layer(SkbXmlNode *map, const char *name, gint64 id, const SkbLevel *level)
{
  SkbXmlNode *layer = skb_xml_node_new(map, "layer");

  skb_xml_set_int(layer, "id", id);
  skb_xml_set(layer, "name", name);
  set_size(layer, "width", level->width, "height", level->height);
  skb_xml_set_int(map, "nextlayerid", id + 1);
  return layer;
}

SkbXmlNode *
skb_tmx_new_tileset(guint32 first_gid, SkbGidTable *gid_table)
{
  g_autoptr(SkbLevel) layout = skb_level_new_tileset();
  SkbXmlNode *tileset = skb_xml_node_new(NULL, "tileset");
  SkbXmlNode *image = skb_xml_node_new(tileset, "image");
  int n_tiles = (int)skb_level_get_area(layout);

  skb_xml_set_int(tileset, "firstgid", first_gid);
  skb_xml_set(tileset, "name", SKB_TILESET_NAME);
  set_size(tileset, "tilewidth", SKB_TILESET_TILE_SIZE, "tileheight", SKB_TILESET_TILE_SIZE);
  set_size(tileset, "tilecount", n_tiles, "columns", layout->width);
  skb_xml_set(image, "source", SKB_TILESET_PICTURE);
  set_size(image, "width", layout->width * SKB_TILESET_TILE_SIZE, "height",
           layout->height * SKB_TILESET_TILE_SIZE);

  for (int id = 0; id < n_tiles; id++) {
    if (id > 0 && skb_cell_equal(layout->cells[id], (SkbCell){0}))
      continue;

    char letter[2] = {0};
    g_autofree char *class_name = skb_meaning_dup_class(layout->cells[id], letter);
    SkbXmlNode *tile = skb_xml_node_new(tileset, "tile");
    skb_xml_set_int(tile, "id", id);
    skb_xml_set(tile, "type", class_name);
    if (*letter != '\0')
      add_property(skb_xml_node_new(tile, "properties"), "letter", letter);
    if (skb_terrains[layout->cells[id].terrain].has_channel)
      add_int_property(skb_xml_node_new(tile, "properties"), "channel",
                       layout->cells[id].channel_index + 1);
    skb_gid_table_add(gid_table, layout->cells[id], first_gid + id);
  }
  return tileset;
}

SkbXmlNode *
skb_tmx_new_map(const SkbLevel *level)
{
  SkbXmlNode *map = skb_xml_node_new(NULL, "map");
  gsize area = skb_level_get_area(level);
  g_autofree guint32 *gids = g_new(guint32, area);
  SkbGidTable gid_table = {0};

  skb_xml_set(map, "version", "1.8");
  skb_xml_set(map, "tiledversion", SKB_TILED_VERSION);
  skb_xml_set(map, "orientation", "orthogonal");
  skb_xml_set(map, "renderorder", "right-down");
  set_size(map, "width", level->width, "height", level->height);
  set_size(map, "tilewidth", SKB_TILESET_TILE_SIZE, "tileheight", SKB_TILESET_TILE_SIZE);
  skb_xml_set_int(map, "infinite", 0);
  skb_xml_insert(map, NULL, skb_tmx_new_properties(level));
  skb_xml_insert(map, map->last, skb_tmx_new_tileset(1, &gid_table));

  for (SkbLayer layer = 0; layer < SKB_N_LAYERS; layer++) {
    for (gsize i = 0; i < area; i++)
      gids[i] = skb_gid_table_get(&gid_table, level->cells[i], layer);
    skb_tmx_encode_layer(skb_tmx_add_layer(map, skb_layer_names[layer], layer + 1, level), gids,
                         level->width, level->height);
  }
  skb_xml_set_int(map, "nextobjectid", 1);
  return map;
}
