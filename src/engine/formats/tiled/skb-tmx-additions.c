/* What a map has gained in Tiled, and so loses when it is written anew, replaced or removed. */

#include "config.h"

#include "formats/tiled/skb-picture-private.h"
#include "formats/tiled/skb-tiled-private.h"
#include "formats/tiled/skb-tmx-private.h"
#include "model/skb-details-private.h"
#include "model/skb-features-private.h"

#include <glib/gi18n-lib.h>

const char *const skb_tmx_level_keys[] = {"title", "author", "notes",      "solution",
                                          "id",    "needs",  "push-limit", NULL};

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
          !skb_span_is_any(skb_span_of_string(name), skb_tmx_level_keys));
}

void
skb_tmx_lose_additions(SkbWriter *writer, const SkbTmx *map, const char *obstacle)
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
    const SkbTmxTileset *tileset = g_ptr_array_index(map->tilesets, i);
    if (!tileset->is_own)
      lose_named(writer, obstacle, tileset->node);
  }
  for (const SkbXmlNode *layer = map->root; (layer = skb_tmx_next_layer(map, layer)) != NULL;)
    if (!is_plain_layer(layer))
      lose_named(writer, obstacle, layer);
  for (const SkbXmlNode *property = properties != NULL ? properties->first : NULL; property != NULL;
       property = property->next)
    if (skb_tmx_is_map_only_property(property) ||
        (skb_xml_get(property, "type", NULL) != NULL &&
         !g_str_equal(skb_xml_get(property, "name", ""), "push-limit")))
      lose_named(writer, obstacle, property);
}

SkbTmx *
skb_tmx_open_earlier(SkbWriter *writer, SkbReader *reader, GBytes *bytes)
{
  g_autoptr(GBytes) text = skb_text_decode(bytes, NULL, NULL);
  g_autofree char *root = text != NULL ? skb_xml_dup_root_name(skb_span_of_bytes(text)) : NULL;
  if (root == NULL || g_ascii_strcasecmp(root, SKB_TMX_ROOT) != 0)
    return NULL;

  g_autoptr(GError) error = NULL;
  SkbTmx *map = skb_tmx_open(reader, skb_xml_choose_text(bytes, text), &error);
  if (map == NULL)
    skb_writer_lose(writer, _("Nothing of the earlier map is kept, since it cannot be read: %s"),
                    error->message);
  return map;
}

static void
lose_additions_of_file(SkbWriter *writer, GBytes *bytes, const char *path, const char *reason)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  reader->path = path;
  g_autoptr(SkbTmx) map = skb_tmx_open_earlier(writer, reader, bytes);

  if (map != NULL)
    skb_tmx_lose_additions(writer, map, reason);
}

static gboolean
has_additions(GBytes *bytes, const char *path)
{
  g_autoptr(SkbWriter) trial = skb_writer_new();

  lose_additions_of_file(trial, bytes, path, "");
  return trial->losses->len > 0;
}

void
skb_tmx_offer_base(SkbWriter *writer, GBytes *bytes, const char *path)
{
  if (writer->base == NULL || has_additions(bytes, path))
    skb_writer_set_base(writer, bytes, path);
  else if (path != NULL)
    skb_picture_add_source(writer, path);
}

void
skb_tmx_lose_replaced(SkbWriter *writer, const char *path, GBytes *successor)
{
  g_autoptr(GBytes) bytes = skb_file_read(path, SKB_FILE_REGULAR, NULL);

  if (bytes == NULL ||
      (successor != NULL && (g_bytes_equal(bytes, successor) ||
                             (writer->base != NULL && g_bytes_equal(bytes, writer->base)))))
    return;

  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *reason =
      g_strdup_printf(_("What the earlier “%s” gained in Tiled is not kept."), name);
  lose_additions_of_file(writer, bytes, path, reason);
}
