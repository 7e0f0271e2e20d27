/* Finds layers, properties and classes in a map's tree. */

#include "formats/tiled/skb-tmx-private.h"

#include <math.h>

#define LONGEST_SIZE 10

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

SkbTileProperties
skb_tmx_read_properties(const SkbXmlNode *node, SkbTileProperties inherited)
{
  const char *letter = skb_tmx_get_property(node, "letter");
  const char *channel = skb_tmx_get_property(node, "channel");

  return (SkbTileProperties){*letter != '\0' ? letter : inherited.letter,
                             *channel != '\0' ? channel : inherited.channel};
}

gboolean
skb_tmx_is_layer(const SkbXmlNode *node)
{
  return skb_xml_is(node, "layer") || skb_xml_is(node, "objectgroup") ||
         skb_xml_is(node, "imagelayer") || skb_xml_is(node, "group");
}

SkbXmlNode *
skb_tmx_next_layer(const SkbTmx *self, const SkbXmlNode *node)
{
  for (;;) {
    SkbXmlNode *next =
        skb_xml_walk(self->root, node, node == self->root || skb_xml_is(node, "group"));
    if (next == NULL || skb_tmx_is_layer(next))
      return next;
    node = next;
  }
}

guint
skb_tmx_count_tile_layers(const SkbTmx *self)
{
  guint count = 0;

  for (const SkbXmlNode *layer = self->root; (layer = skb_tmx_next_layer(self, layer)) != NULL;)
    count += skb_xml_is(layer, "layer");
  return count;
}

gboolean
skb_tmx_is_named(const SkbXmlNode *layer, SkbLayer name)
{
  return g_str_equal(skb_xml_get(layer, "name", ""), skb_layer_names[name]);
}

gint64
skb_tmx_get_size(const SkbXmlNode *node, const char *attribute)
{
  const char *text = skb_xml_get(node, attribute, "");
  gint64 size = 0;

  if (strnlen(text, LONGEST_SIZE + 1) <= LONGEST_SIZE)
    g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &size, NULL);
  return size;
}

GArray *
skb_tmx_read_points(const SkbXmlNode *line)
{
  g_auto(GStrv) pairs = g_strsplit_set(skb_xml_get(line, "points", ""), " \t\r\n", -1);
  GArray *points = g_array_new(FALSE, FALSE, sizeof(SkbPixels));

  for (char **pair = pairs; *pair != NULL; pair++) {
    const char *comma = strchr(*pair, ',');
    SkbPixels point = {g_ascii_strtod(*pair, NULL),
                       comma != NULL ? g_ascii_strtod(comma + 1, NULL) : NAN};

    if (fabs(point.x) < SKB_FARTHEST_PIXEL && fabs(point.y) < SKB_FARTHEST_PIXEL)
      g_array_append_val(points, point);
  }
  return points;
}
