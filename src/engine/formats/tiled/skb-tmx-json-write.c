#include "config.h"

#include "formats/tiled/skb-tmx-json-write-private.h"

#include "formats/tiled/skb-tmx-json-private.h"
#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>
#include <math.h>

/* XML has only text, so the attributes' names give their types. */
static const char *const numbers[] = {"columns",
                                      "compressionlevel",
                                      "duration",
                                      "firstgid",
                                      "gid",
                                      "height",
                                      "hexsidelength",
                                      "id",
                                      "margin",
                                      "nextlayerid",
                                      "nextobjectid",
                                      "offsetx",
                                      "offsety",
                                      "opacity",
                                      "parallaxoriginx",
                                      "parallaxoriginy",
                                      "parallaxx",
                                      "parallaxy",
                                      "pixelsize",
                                      "probability",
                                      "rotation",
                                      "spacing",
                                      "startx",
                                      "starty",
                                      "tilecount",
                                      "tileheight",
                                      "tileid",
                                      "tilewidth",
                                      "width",
                                      "x",
                                      "y",
                                      NULL};
static const char *const truths[] = {
    "bold",    "hflip",   "infinite", "italic",    "kerning",   "locked", "preferuntransformed",
    "repeatx", "repeaty", "rotate",   "strikeout", "underline", "vflip",  "visible",
    "wrap",    NULL};

/* The elements that are items of an array, and its name. */
static const char *const arrays[][2] = {{"tileset", "tilesets"}, {"tile", "tiles"},
                                        {"object", "objects"},   {"property", "properties"},
                                        {"frame", "animation"},  {"chunk", "chunks"}};

/* Those that are an object of their own name. */
static const char *const objects[] = {"chunksize",  "editorsettings",  "export",
                                      "grid",       "objectgroup",     "text",
                                      "tileoffset", "transformations", NULL};

/* An element that is still to be copied into its object. */
typedef struct {
  const SkbXmlNode *node;
  JsonObject *object;
} Pending;

static void
set_number(JsonObject *object, const char *name, const char *text)
{
  double number = g_ascii_strtod(text, NULL);

  if (!isfinite(number))
    number = 0;
  if (number == floor(number) && fabs(number) < 1e15)
    json_object_set_int_member(object, name, (gint64)number);
  else
    json_object_set_double_member(object, name, number);
}

static void
set_attribute(JsonObject *object, const char *name, const char *text)
{
  if (g_strv_contains(numbers, name))
    set_number(object, name, text);
  else if (g_strv_contains(truths, name))
    json_object_set_boolean_member(object, name, !g_str_equal(text, "0"));
  else
    json_object_set_string_member(object, name, text);
}

/* Loaders such as Phaser's expect these members. */
static void
set_defaults(JsonObject *object, const SkbXmlNode *node)
{
  static const char *const of_layer[] = {"name", "",  "opacity", "1", "visible", "1",
                                         "x",    "0", "y",       "0", NULL};
  static const char *const of_tileset[] = {"margin", "0", "spacing", "0", NULL};
  static const char *const of_object[] = {"name",  "",  "rotation", "0", "visible", "1",
                                          "width", "0", "height",   "0", NULL};
  const char *const *pairs = NULL;

  if (skb_tmx_is_layer(node)) {
    json_object_set_string_member(object, "type",
                                  skb_xml_is(node, "layer") ? "tilelayer" : node->name);
    pairs = of_layer;
  } else if (skb_xml_is(node, "tileset") && skb_xml_get(node, "source", NULL) == NULL) {
    pairs = of_tileset;
  } else if (skb_xml_is(node, "object") && skb_xml_get(node, "template", NULL) == NULL) {
    pairs = of_object;
  }
  for (; pairs != NULL && *pairs != NULL; pairs += 2)
    set_attribute(object, pairs[0], pairs[1]);
  if (skb_xml_is(node, "objectgroup") || skb_xml_is(node, "group"))
    json_object_set_array_member(object, skb_xml_is(node, "group") ? "layers" : "objects",
                                 json_array_new());
}

static void
set_property_value(JsonObject *object, const SkbXmlNode *property)
{
  const char *type = skb_xml_get(property, "type", "string");
  const char *value = skb_tmx_get_value(property);

  json_object_set_string_member(object, "type", type);
  if (value == NULL)
    json_object_set_object_member(object, "value", json_object_new());
  else if (g_strv_contains((const char *const[]){"int", "float", "object", NULL}, type))
    set_number(object, "value", value);
  else if (g_str_equal(type, "bool"))
    json_object_set_boolean_member(object, "value", g_str_equal(value, "true"));
  else
    json_object_set_string_member(object, "value", value);
}

/* A list of cells is a string in brackets until skb_tmx_write_json() takes the quotes away. */
static void
set_cells(JsonObject *object, const SkbXmlNode *node, const SkbXmlNode *data)
{
  gboolean is_list = !g_str_equal(skb_xml_get(data, "encoding", ""), "base64");
  g_autoptr(GString) cells = g_string_new(is_list ? "[" : "");

  /* In a list of <tile> elements, an empty one is 0, and each ends in a comma. */
  for (const char *at = skb_xml_get_text(node); *at != '\0'; at++) {
    if (is_list && *at == ',' && !g_ascii_isdigit(cells->str[cells->len - 1]))
      g_string_append_c(cells, '0');
    if (!g_ascii_isspace(*at))
      g_string_append_c(cells, *at);
  }
  if (is_list)
    g_string_append_c(g_string_truncate(cells, cells->len - (cells->str[cells->len - 1] == ',')),
                      ']');
  json_object_set_string_member(object, "data", cells->str);
}

static JsonObject *
append_object(JsonObject *parent, const char *array)
{
  JsonObject *object = json_object_new();

  if (!json_object_has_member(parent, array))
    json_object_set_array_member(parent, array, json_array_new());
  json_array_add_object_element(json_object_get_array_member(parent, array), object);
  return object;
}

static void
set_points(JsonObject *object, const SkbXmlNode *shape)
{
  g_auto(GStrv) parts = g_strsplit_set(skb_xml_get(shape, "points", ""), " ,", -1);

  for (char **pair = parts; pair[0] != NULL && pair[1] != NULL; pair += 2) {
    JsonObject *point = append_object(object, shape->name);
    set_number(point, "x", pair[0]);
    set_number(point, "y", pair[1]);
  }
}

static void
set_image(JsonObject *object, const SkbXmlNode *image)
{
  json_object_set_string_member(object, "image", skb_xml_get(image, "source", ""));
  if (skb_xml_get(image, "width", NULL) != NULL) {
    set_number(object, "imagewidth", skb_xml_get(image, "width", ""));
    set_number(object, "imageheight", skb_xml_get(image, "height", ""));
  }
  if (skb_xml_get(image, "trans", NULL) != NULL) {
    const char *colour = skb_xml_get(image, "trans", "");
    g_autofree char *marked = g_strconcat("#", colour + (*colour == '#'), NULL);
    json_object_set_string_member(object, "transparentcolor", marked);
  }
}

/* Returns the object that the child's own attributes and children go to, or NULL if it is done. */
static JsonObject *
place_child(SkbWriter *writer, JsonObject *parent, const SkbXmlNode *child)
{
  if (skb_tmx_is_layer(child) && !skb_xml_is(child->parent, "tile"))
    return append_object(parent, "layers");
  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    if (skb_xml_is(child, arrays[i][0]))
      return append_object(parent, arrays[i][1]);
  if (skb_xml_is(child, "data") || skb_xml_is(child, "animation") ||
      (skb_xml_is(child, "properties") && !skb_xml_is(child->parent, "property")))
    return parent;
  if (g_strv_contains(objects, child->name)) {
    json_object_set_object_member(parent, child->name, json_object_new());
    return json_object_get_object_member(parent, child->name);
  }

  g_autoptr(JsonNode) raw =
      skb_xml_is(child, SKB_TMX_RAW_JSON) ? json_from_string(skb_xml_get_text(child), NULL) : NULL;
  if (raw != NULL) {
    json_object_set_member(parent, skb_xml_get(child, "name", ""), g_steal_pointer(&raw));
  } else if (skb_xml_is(child, "image") && child->first == NULL) {
    set_image(parent, child);
  } else if (skb_xml_is(child, "polygon") || skb_xml_is(child, "polyline")) {
    set_points(parent, child);
  } else if (skb_xml_is(child, "point") || skb_xml_is(child, "ellipse") ||
             skb_xml_is(child, "capsule")) {
    json_object_set_boolean_member(parent, child->name, TRUE);
  } else {
    g_autofree char *shown = skb_text_excerpt(child->name);
    g_autofree char *owner =
        skb_text_excerpt(skb_xml_get(child->parent, "name", child->parent->name));
    skb_writer_lose_work(writer, _("The “%s” of “%s” is not kept in the other kind of map."), shown,
                         owner);
  }
  return NULL;
}

static void
copy_element(SkbWriter *writer, GArray *queue, Pending pending)
{
  const SkbXmlNode *node = pending.node;

  set_defaults(pending.object, node);
  for (char **pair = node->attributes; pair != NULL && *pair != NULL; pair += 2)
    if (!g_str_equal(pair[0], "encoding") || !g_str_equal(pair[1], "csv"))
      set_attribute(pending.object, pair[0], pair[1]);

  if (skb_xml_is(node, "property"))
    set_property_value(pending.object, node);
  else if (skb_xml_is(node, "text"))
    json_object_set_string_member(pending.object, "text", skb_xml_get_text(node));
  else if (skb_xml_is(node, "chunk"))
    set_cells(pending.object, node, node->parent);
  else if (skb_xml_is(node, "data") && node->first == NULL)
    set_cells(pending.object, node, node);

  SKB_XML_FOR_EACH (child, node) {
    Pending next = {child, place_child(writer, pending.object, child)};
    if (next.object != NULL)
      g_array_append_val(queue, next);
  }
}

void
skb_tmx_write_json(SkbWriter *writer, const SkbXmlNode *map, GString *out)
{
  g_autoptr(JsonObject) root = json_object_new();
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Pending));

  json_object_set_string_member(root, "type", "map");
  g_array_append_vals(queue, &(Pending){map, root}, 1);
  for (guint i = 0; i < queue->len; i++)
    copy_element(writer, queue, g_array_index(queue, Pending, i));

  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), root);
  g_autofree char *quoted = json_to_string(node, TRUE);
  g_autoptr(GRegex) list =
      g_regex_new("(?<!\\\\)(\"data\" : )\"(\\[[0-9,]*+\\])\"", G_REGEX_RAW, 0, NULL);
  g_autofree char *text = g_regex_replace(list, quoted, -1, 0, "\\1\\2", 0, NULL);

  g_string_append_c(g_string_append(out, text), '\n');
  /* JSON-GLib 1.6 leaves U+001F as it is, which strict parsers refuse. */
  g_string_replace(out, "\x1f", "\\u001f", 0);
}

static gboolean
lose_if_raw(const SkbXmlNode *node, gpointer writer)
{
  if (!skb_xml_is(node, SKB_TMX_RAW_JSON))
    return FALSE;

  g_autofree char *shown = skb_text_excerpt(skb_xml_get(node, "name", ""));
  g_autofree char *owner = skb_text_excerpt(skb_xml_get(node->parent, "name", node->parent->name));
  skb_writer_lose_work(writer, _("The “%s” of “%s” is not kept in the other kind of map."), shown,
                       owner);
  return TRUE;
}

void
skb_tmx_drop_raw_json(SkbWriter *writer, SkbXmlNode *map)
{
  for (SkbXmlNode *node = map; node != NULL; node = skb_xml_walk(map, node, TRUE))
    skb_xml_remove_if(node, lose_if_raw, writer);
}
