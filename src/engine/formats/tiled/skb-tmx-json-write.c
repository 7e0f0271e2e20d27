#include "config.h"

#include "formats/tiled/skb-tmx-json-write-private.h"

#include "formats/tiled/skb-json-text-private.h"
#include "formats/tiled/skb-tmx-json-private.h"
#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>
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
                                      "tile",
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
                                        {"frame", "animation"},  {"wangset", "wangsets"},
                                        {"wangcolor", "colors"}, {"wangtile", "wangtiles"}};

/* An element that is still to be copied into its object. */
typedef struct {
  const SkbXmlNode *node;
  JsonObject *object; /* owned, since a later member of the same name takes its place */
} Pending;

static void
pending_clear(gpointer data)
{
  json_object_unref(((Pending *)data)->object);
}

/* Text that is no number, or none that JSON has, stays text. */
static JsonNode *
make_number(const char *text)
{
  char *end = NULL;
  double number = g_ascii_strtod(text, &end);
  gint64 whole = 0;

  if (g_ascii_string_to_signed(text, 10, -G_MAXINT64, G_MAXINT64, &whole, NULL))
    return json_node_init_int(json_node_alloc(), whole);
  if (end == text || *end != '\0' || !isfinite(number))
    return json_node_init_string(json_node_alloc(), text);
  if (number == floor(number) && fabs(number) < 1e15)
    return json_node_init_int(json_node_alloc(), (gint64)number);
  return json_node_init_double(json_node_alloc(), number);
}

static void
set_number(JsonObject *object, const char *name, const char *text)
{
  json_object_set_member(object, name, make_number(text));
}

static void
set_numbers(JsonObject *object, const char *name, const char *text)
{
  g_auto(GStrv) parts = g_strsplit(text, ",", -1);
  JsonArray *array = json_array_new();

  for (char **part = parts; *part != NULL; part++)
    json_array_add_element(array, make_number(*part));
  json_object_set_array_member(object, name, array);
}

static gboolean
is_true(const char *text)
{
  return *text != '\0' && !g_str_equal(text, "0") && g_ascii_strcasecmp(text, "false") != 0;
}

static void
set_attribute(JsonObject *object, const char *name, const char *text)
{
  if (g_strv_contains(numbers, name))
    set_number(object, name, text);
  else if (g_strv_contains(truths, name))
    json_object_set_boolean_member(object, name, is_true(text));
  else if (g_str_equal(name, "wangid"))
    set_numbers(object, name, text);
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

/* A class is an object and a list an array, which the property's children fill later. */
static void
set_value(JsonObject *object, const char *member, const SkbXmlNode *property)
{
  const char *type = skb_xml_get(property, "type", "string");
  const char *value = skb_xml_get(property, "value", skb_xml_get_text(property));

  if (g_str_equal(type, "class"))
    json_object_set_object_member(object, member, json_object_new());
  else if (g_str_equal(type, "list"))
    json_object_set_array_member(object, member, json_array_new());
  else if (g_strv_contains((const char *const[]){"int", "float", "object", NULL}, type))
    set_number(object, member, value);
  else if (g_str_equal(type, "bool"))
    json_object_set_boolean_member(object, member, is_true(value));
  else
    json_object_set_string_member(object, member, value);
}

/* The layer's data is CSV, as skb_tmx_encode_layer() writes it. */
static void
set_cells(JsonObject *layer, const SkbXmlNode *data)
{
  g_autoptr(GString) cells = g_string_new(SKB_JSON_LIST_MARK "[");

  for (const char *at = skb_xml_get_text(data); *at != '\0'; at++)
    if (*at != '\n')
      g_string_append_c(cells, *at);
  json_object_set_string_member(layer, "data", g_string_append_c(cells, ']')->str);
}

static JsonObject *
append_object(JsonObject *parent, const char *array)
{
  JsonObject *object = json_object_new();
  JsonNode *member = json_object_get_member(parent, array);

  if (member == NULL || !JSON_NODE_HOLDS_ARRAY(member))
    json_object_set_array_member(parent, array, json_array_new());
  json_array_add_object_element(json_object_get_array_member(parent, array), object);
  return object;
}

static void
set_points(JsonObject *object, const SkbXmlNode *shape)
{
  g_autoptr(GArray) points = skb_tmx_read_points(shape);

  json_object_set_array_member(object, shape->name, json_array_new());
  for (guint i = 0; i < points->len; i++) {
    JsonObject *point = append_object(object, shape->name);
    json_object_set_double_member(point, "x", g_array_index(points, SkbPixels, i).x);
    json_object_set_double_member(point, "y", g_array_index(points, SkbPixels, i).y);
  }
}

static void
set_image(JsonObject *object, const SkbXmlNode *image)
{
  json_object_set_string_member(object, "image", skb_xml_get(image, "source", ""));
  if (skb_xml_get(image, "width", NULL) != NULL) {
    json_object_set_int_member(object, "imagewidth", skb_tmx_get_size(image, "width"));
    json_object_set_int_member(object, "imageheight", skb_tmx_get_size(image, "height"));
  }
  if (skb_xml_get(image, "trans", NULL) != NULL) {
    const char *colour = skb_xml_get(image, "trans", "");
    g_autofree char *marked = g_strconcat("#", colour + (*colour == '#'), NULL);
    json_object_set_string_member(object, "transparentcolor", marked);
  }
}

static void
lose_member(SkbWriter *writer, const char *member, const SkbXmlNode *owner)
{
  g_autofree char *shown = skb_text_excerpt(member);
  g_autofree char *name = skb_text_excerpt(skb_xml_get(owner, "name", owner->name));

  skb_writer_lose_work(writer, _("The “%s” of “%s” is not kept in the other kind of map."), shown,
                       name);
}

static gboolean
has_type(const SkbXmlNode *property, const char *type)
{
  return skb_tmx_holds_value(property) && g_str_equal(skb_xml_get(property, "type", ""), type);
}

/* The member of a class is a bare value under its name. */
static gboolean
is_class_member(const SkbXmlNode *node)
{
  return skb_xml_is(node, "property") && skb_xml_is(node->parent, "properties") &&
         has_type(node->parent->parent, "class");
}

static const char *
get_value_member(const SkbXmlNode *property)
{
  return is_class_member(property) ? skb_xml_get(property, "name", "") : "value";
}

/* Returns the object that the child's own attributes and children go to, or NULL if it is done. */
static JsonObject *
place_child(SkbWriter *writer, JsonObject *parent, const SkbXmlNode *child)
{
  if (skb_xml_is(child, "properties") && has_type(child->parent, "class")) {
    JsonNode *value = json_object_get_member(parent, get_value_member(child->parent));
    return JSON_NODE_HOLDS_OBJECT(value) ? json_node_get_object(value) : NULL;
  }
  if (skb_xml_is(child, "item") && has_type(child->parent, "list"))
    return append_object(parent, get_value_member(child->parent));
  if (is_class_member(child) || skb_xml_is(child, "properties") || skb_xml_is(child, "animation") ||
      skb_xml_is(child, "wangsets"))
    return parent;
  if (skb_tmx_is_layer(child) &&
      (child->parent->parent == NULL || skb_xml_is(child->parent, "group")))
    return append_object(parent, "layers");
  for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
    if (skb_xml_is(child, arrays[i][0]))
      return append_object(parent, arrays[i][1]);
  if (g_strv_contains(skb_tmx_json_objects, child->name)) {
    json_object_set_object_member(parent, child->name, json_object_new());
    return json_object_get_object_member(parent, child->name);
  }

  g_autoptr(JsonNode) raw =
      skb_xml_is(child, SKB_TMX_RAW_JSON) ? json_from_string(skb_xml_get_text(child), NULL) : NULL;
  if (raw != NULL) {
    json_object_set_member(parent, skb_xml_get(child, "name", ""), g_steal_pointer(&raw));
  } else if (skb_xml_is(child, "data") && skb_xml_is(child->parent, "layer")) {
    set_cells(parent, child);
  } else if (skb_xml_is(child, "image") && child->first == NULL) {
    set_image(parent, child);
  } else if (skb_xml_is(child, "polygon") || skb_xml_is(child, "polyline")) {
    set_points(parent, child);
  } else if (skb_xml_is(child, "point") || skb_xml_is(child, "ellipse") ||
             skb_xml_is(child, "capsule")) {
    json_object_set_boolean_member(parent, child->name, TRUE);
  } else {
    lose_member(writer, child->name, child->parent);
  }
  return NULL;
}

static void
copy_attributes(JsonObject *object, const SkbXmlNode *node)
{
  set_defaults(object, node);
  for (char **pair = node->attributes; pair != NULL && *pair != NULL; pair += 2)
    set_attribute(object, pair[0], pair[1]);
  if (skb_tmx_holds_value(node))
    json_object_set_string_member(object, "type", skb_xml_get(node, "type", "string"));
  if (skb_xml_is(node, "text"))
    json_object_set_string_member(object, "text", skb_xml_get_text(node));
}

static void
copy_element(SkbWriter *writer, GArray *queue, Pending pending)
{
  const SkbXmlNode *node = pending.node;

  if (!is_class_member(node))
    copy_attributes(pending.object, node);
  if (skb_tmx_holds_value(node))
    set_value(pending.object, get_value_member(node), node);

  SKB_XML_FOR_EACH (child, node) {
    JsonObject *object = place_child(writer, pending.object, child);
    if (object != NULL)
      g_array_append_vals(queue, &(Pending){child, json_object_ref(object)}, 1);
  }
}

void
skb_tmx_write_json(SkbWriter *writer, const SkbXmlNode *map, GString *out)
{
  g_autoptr(JsonObject) root = json_object_new();
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Pending));

  json_object_set_string_member(root, "type", "map");
  g_array_set_clear_func(queue, pending_clear);
  g_array_append_vals(queue, &(Pending){map, json_object_ref(root)}, 1);
  for (guint i = 0; i < queue->len; i++)
    copy_element(writer, queue, g_array_index(queue, Pending, i));

  g_autoptr(JsonNode) node = json_node_init_object(json_node_alloc(), root);
  g_autofree char *text = skb_json_dup_text(node);

  g_string_append_c(g_string_append(out, text), '\n');
}

static gboolean
lose_if_raw(const SkbXmlNode *node, gpointer writer)
{
  if (!skb_xml_is(node, SKB_TMX_RAW_JSON))
    return FALSE;

  lose_member(writer, skb_xml_get(node, "name", ""), node->parent);
  return TRUE;
}

void
skb_tmx_drop_raw_json(SkbWriter *writer, SkbXmlNode *map)
{
  for (SkbXmlNode *node = map; node != NULL; node = skb_xml_walk(map, node, TRUE))
    skb_xml_remove_if(node, lose_if_raw, writer);
}
