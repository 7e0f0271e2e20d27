/* What a map has gained in Tiled, and so loses when it is written anew, replaced or removed. */

#include "config.h"

#include "formats/tiled/skb-digests-private.h"
#include "formats/tiled/skb-picture-private.h"
#include "formats/tiled/skb-tiled-private.h"
#include "formats/tiled/skb-tmx-json-private.h"
#include "formats/tiled/skb-tmx-private.h"
#include "model/skb-details-private.h"
#include "model/skb-format-version-private.h"

#include <glib/gi18n-lib.h>

const char *const skb_tmx_level_keys[] = {"title", "author", "notes",      "solution",
                                          "id",    "needs",  "push-limit", NULL};

/* The naming of one map's additions. */
typedef struct {
  SkbWriter *writer;
  const char *obstacle;
  GHashTable *kept; /* the digests of the parts that the map's successor has too */
} Report;

static void
lose_setting(const Report *report, const char *name)
{
  g_autofree char *shown = skb_text_excerpt(name);

  skb_writer_lose_work(report->writer, "%s", report->obstacle);
  skb_writer_lose_work(report->writer, _("The map’s setting “%s” is not kept."), shown);
}

static void
lose_part(const Report *report, const SkbXmlNode *node)
{
  if (skb_digests_contain(report->kept, node))
    return;
  if (!skb_xml_is(node, "tileset") && !skb_xml_is(node, "property") && !skb_tmx_is_layer(node)) {
    lose_setting(report, node->name);
    return;
  }

  const char *file = skb_xml_get(node, "source", NULL);
  g_autofree char *name =
      file != NULL ? skb_file_dup_shown(file) : skb_text_excerpt(skb_xml_get(node, "name", ""));
  gboolean is_own = skb_xml_is(node, "tileset") && g_str_equal(name, SKB_TILESET_NAME);

  skb_writer_lose_work(report->writer, "%s", report->obstacle);
  skb_writer_lose_work(report->writer,
                       is_own ? _("The changes to the tileset “%s” are not kept.")
                       : skb_xml_is(node, "tileset")     ? _("The tileset “%s” is not kept.")
                       : skb_xml_is(node, "objectgroup") ? _("The object layer “%s” is not kept.")
                       : skb_xml_is(node, "property")
                           ? _("The property “%s” is not kept as Tiled has it.")
                           : _("The layer “%s” is not kept as Tiled has it."),
                       name);
}

/* Whether each attribute is one that may have @any value, or has the value that it has in @stock. */
static gboolean
has_stock_attributes(const SkbXmlNode *node, const SkbXmlNode *stock, const char *const *any)
{
  for (char **pair = node->attributes; pair != NULL && *pair != NULL; pair += 2)
    if (!g_strv_contains(any, pair[0]) &&
        g_strcmp0(skb_xml_get(stock, pair[0], NULL), pair[1]) != 0)
      return FALSE;
  return TRUE;
}

/* The tileset of an earlier release has fewer tiles, and Tiled counts them anew from the picture. */
static gboolean
is_stock_tileset(const SkbXmlNode *tileset)
{
  static const char *const counts[] = {"firstgid", "tilecount", "columns",    "width",
                                       "height",   "tilewidth", "tileheight", NULL};
  SkbGidTable unused = {0};
  g_autoptr(SkbXmlNode) stock = skb_tmx_new_tileset(1, &unused);
  g_autoptr(GHashTable) tiles = skb_digests_new();

  if (!has_stock_attributes(tileset, stock, counts))
    return FALSE;
  skb_digests_add_children(tiles, stock);
  SKB_XML_FOR_EACH (child, tileset) {
    if (skb_xml_is(child, "image")
            ? !has_stock_attributes(child, skb_xml_find(stock, "image"), counts)
            : !skb_digests_contain(tiles, child))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_plain_layer(const SkbXmlNode *layer)
{
  static const char *const attributes[] = {"id", "name", "width", "height", NULL};

  if (!skb_xml_is(layer, "layer") || skb_xml_find(layer, "properties") != NULL ||
      !has_stock_attributes(layer, NULL, attributes))
    return FALSE;
  for (SkbLayer own = 0; own < SKB_N_LAYERS; own++)
    if (g_str_equal(skb_xml_get(layer, "name", ""), skb_layer_names[own]))
      return TRUE;
  return FALSE;
}

gboolean
skb_tmx_is_map_only_property(const SkbXmlNode *property)
{
  const char *name = skb_xml_get(property, "name", "");

  /* A later version is written anew from the level, which may no longer need it. */
  if (g_ascii_strcasecmp(name, SKB_VERSION_PROPERTY) == 0 &&
      g_ascii_strtoull(skb_xml_get(property, "value", ""), NULL, 10) > SKB_FIRST_VERSION)
    return FALSE;
  return skb_tmx_get_value(property) == NULL ||
         (skb_property_name_is_reserved(name) &&
          g_ascii_strcasecmp(name, SKB_WEIGHTS_PROPERTY) != 0 &&
          g_ascii_strcasecmp(name, SKB_MOVES_PROPERTY) != 0 &&
          !skb_span_is_any(skb_span_of_string(name), skb_tmx_level_keys));
}

/* A new map turns no tile, and has floor wherever it has no other terrain. */
static gboolean
has_plain_tiles(const SkbTmx *map, const SkbTmxChunk *chunk)
{
  gboolean is_filled = !map->infinite && g_str_equal(skb_xml_get(chunk->layer, "name", ""),
                                                     skb_layer_names[SKB_LAYER_TERRAIN]);

  for (gint64 i = 0; i < chunk->width * chunk->height; i++)
    if ((chunk->gids[i] & SKB_GID_MASK) == 0 ? is_filled : chunk->gids[i] > SKB_GID_MASK)
      return FALSE;
  return TRUE;
}

static void
lose_layers(const Report *report, const SkbTmx *map)
{
  const SkbXmlNode *last_named = NULL;

  for (const SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;)
    if (!is_plain_layer(layer))
      lose_part(report, layer);
  for (guint i = 0; i < map->chunks->len; i++) {
    const SkbTmxChunk *chunk = &g_array_index(map->chunks, SkbTmxChunk, i);
    if (chunk->layer != last_named && !has_plain_tiles(map, chunk)) {
      lose_part(report, chunk->layer);
      last_named = chunk->layer;
    }
  }
}

static void
lose_settings(const Report *report, const SkbXmlNode *map, const SkbXmlNode *successor)
{
  static const char *const derived[] = {"version",     "tiledversion", "orientation",
                                        "width",       "height",       "infinite",
                                        "nextlayerid", "nextobjectid", NULL};
  g_autoptr(SkbXmlNode) stock = skb_xml_node_new(NULL, SKB_TMX_ROOT);
  gint64 tile_size = skb_tmx_get_own_tile_size(map);

  if (tile_size == 0)
    tile_size = SKB_TILESET_TILE_SIZE;
  skb_xml_set(stock, "renderorder", "right-down");
  skb_xml_set(stock, "compressionlevel", "-1");
  skb_xml_set_int(stock, "tilewidth", tile_size);
  skb_xml_set_int(stock, "tileheight", tile_size);
  for (char **pair = map->attributes; pair != NULL && *pair != NULL; pair += 2)
    if (!g_strv_contains(derived, pair[0]) &&
        g_strcmp0(skb_xml_get(stock, pair[0], NULL), pair[1]) != 0 &&
        g_strcmp0(skb_xml_get(successor, pair[0], NULL), pair[1]) != 0)
      lose_setting(report, pair[0]);
}

gboolean
skb_tmx_is_typed_property(const SkbXmlNode *property)
{
  const char *name = skb_xml_get(property, "name", "");

  if (g_ascii_strcasecmp(name, "push-limit") == 0 ||
      g_ascii_strcasecmp(name, SKB_VERSION_PROPERTY) == 0)
    return FALSE;
  return skb_xml_get(property, "propertytype", NULL) != NULL ||
         !g_str_equal(skb_xml_get(property, "type", "string"), "string");
}

static void
lose_properties(const Report *report, const SkbXmlNode *properties)
{
  SKB_XML_FOR_EACH (property, properties) {
    if (skb_tmx_is_map_only_property(property) || skb_tmx_is_typed_property(property))
      lose_part(report, property);
  }
}

void
skb_tmx_lose_comments(SkbWriter *writer, const SkbTmx *map)
{
  gboolean has_comments = FALSE;

  for (const SkbXmlNode *node = map->root; node != NULL;
       node = skb_xml_walk(map->root, node, node == map->root))
    has_comments |= node->comments_before != NULL || node->comments_inside != NULL;
  if (has_comments)
    skb_writer_lose_work(writer, _("The map’s XML comments are not kept."));
}

static GHashTable *
list_parts(const SkbTmx *map)
{
  GHashTable *digests = skb_digests_new();

  skb_digests_add_children(digests, map->root);
  skb_digests_add_children(digests, skb_xml_find(map->root, "properties"));
  for (const SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;)
    if (skb_xml_is(layer, "group"))
      skb_digests_add_children(digests, layer);
  return digests;
}

void
skb_tmx_lose_additions(SkbWriter *writer, const SkbTmx *map, const SkbTmx *successor,
                       const char *obstacle)
{
  g_autoptr(GHashTable) kept = successor != NULL ? list_parts(successor) : NULL;
  Report report = {writer, obstacle, kept};

  if (!skb_tmx_has_own_tileset(map))
    skb_writer_lose_work(writer, "%s", obstacle);
  lose_settings(&report, map->root, successor != NULL ? successor->root : NULL);
  SKB_XML_FOR_EACH (node, map->root) {
    if (skb_xml_is(node, "properties"))
      lose_properties(&report, node);
    else if (skb_xml_is(node, "tileset") ? !is_stock_tileset(node) : !skb_tmx_is_layer(node))
      lose_part(&report, node);
  }
  lose_layers(&report, map);
  skb_tmx_lose_comments(writer, map);
}

SkbTmx *
skb_tmx_open_earlier(SkbWriter *writer, SkbReader *reader, GBytes *bytes)
{
  g_autoptr(GBytes) text = skb_text_decode(bytes, NULL);
  g_autofree char *root = text != NULL ? skb_xml_dup_root_name(skb_span_of_bytes(text)) : NULL;
  if (root != NULL ? g_ascii_strcasecmp(root, SKB_TMX_ROOT) != 0
                   : text == NULL || !skb_tmx_is_json_map(skb_span_of_bytes(text)))
    return NULL;

  g_autoptr(GError) error = NULL;
  SkbTmx *map = skb_tmx_open(reader, skb_span_of_bytes(text), &error);
  if (map == NULL)
    skb_writer_lose_work(writer,
                         _("Nothing of the earlier map is kept, since it cannot be read: %s"),
                         error->message);
  return map;
}

/* @successor may be NULL. */
static void
lose_additions_of_file(SkbWriter *writer, GBytes *bytes, const char *path, GBytes *successor,
                       const char *reason)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbReader) next_reader = skb_reader_new();
  g_autoptr(SkbWriter) unheard = skb_writer_new();

  reader->path = next_reader->path = path;
  g_autoptr(SkbTmx) map = skb_tmx_open_earlier(writer, reader, bytes);
  g_autoptr(SkbTmx) next = map != NULL && successor != NULL
                               ? skb_tmx_open_earlier(unheard, next_reader, successor)
                               : NULL;
  if (map != NULL)
    skb_tmx_lose_additions(writer, map, next, reason);
}

gboolean
skb_map_has_additions(GBytes *bytes, const char *path)
{
  g_autoptr(SkbWriter) trial = skb_writer_new();

  lose_additions_of_file(trial, bytes, path, NULL, "");
  return trial->lost_work->len > 0;
}

void
skb_tmx_offer_base(SkbWriter *writer, GBytes *bytes, const char *path)
{
  if (writer->base == NULL || skb_map_has_additions(bytes, path))
    skb_writer_set_base(writer, bytes, path);
  else if (path != NULL)
    skb_picture_add_source(writer, path);
}

void
skb_tmx_lose_replaced(SkbWriter *writer, const char *path, GBytes *successor)
{
  if (successor != NULL && (skb_file_holds(path, successor) ||
                            (writer->base != NULL && skb_file_holds(path, writer->base))))
    return;

  g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, NULL);
  if (bytes == NULL)
    return;

  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *reason =
      g_strdup_printf(_("What the earlier “%s” gained in Tiled is not kept."), name);
  lose_additions_of_file(writer, bytes, path, writer->base != NULL ? successor : NULL, reason);
}
