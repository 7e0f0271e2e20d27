#include "config.h"

#include "formats/tiled/skb-tmx-json-private.h"

#include "formats/tiled/skb-json-text-private.h"
#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>

#define MAX_ATTRIBUTES 48 /* leaves a writer room below what XML is read with */

/* An object that is still to be copied into its element. */
typedef struct {
  JsonNode *object;
  SkbXmlNode *node;
  gboolean is_class; /* the value of a property, whose members have any names */
} Pending;

/* The arrays that hold elements. The others say nothing about a level, and are kept as they are. */
static const struct {
  const char *member;
  const char *item;
  gboolean is_wrapped; /* in an element that has the member's name */
} lists[] = {
    {"tiles", "tile", FALSE},         {"objects", "object", FALSE},
    {"properties", "property", TRUE}, {"animation", "frame", TRUE},
    {"tilesets", "tileset", FALSE},   {"wangsets", "wangset", TRUE},
    {"colors", "wangcolor", FALSE},   {"wangtiles", "wangtile", FALSE},
};

/* What Tiled spells out in JSON, and leaves out of XML. */
static const char *const defaults[][2] = {{"x", "0"},       {"y", "0"},      {"opacity", "1"},
                                          {"visible", "1"}, {"margin", "0"}, {"spacing", "0"}};

/* The members that are attributes of an <image>. */
static const char *const image_members[][2] = {{"image", "source"},
                                               {"imagewidth", "width"},
                                               {"imageheight", "height"},
                                               {"transparentcolor", "trans"}};

const char *const skb_tmx_json_objects[] = {"chunksize",  "editorsettings",  "export",
                                            "grid",       "objectgroup",     "text",
                                            "tileoffset", "transformations", NULL};

/* Those that are an empty element if they are true. */
static const char *const shape_members[] = {"point", "ellipse", "capsule", NULL};

gboolean
skb_tmx_is_json(SkbSpan text, const char *path)
{
  static const char *const extensions[] = {".json", ".tmj", ".tsj", ".tj", NULL};
  const char *dot = strrchr(path, '.');
  SkbSpan content = skb_span_trim(text);

  return skb_span_has_prefix(content, "{") ||
         (!skb_span_has_prefix(content, "<") && dot != NULL &&
          skb_span_is_any(skb_span_of_string(dot), extensions));
}

gboolean
skb_tmx_is_json_map(SkbSpan text)
{
  return skb_span_has_prefix(skb_span_trim(text), "{") &&
         g_strstr_len(text.start, (gssize)skb_span_length(text), "\"layers\"") != NULL;
}

/* The fewest digits from 15 on that read back as the number. */
static char *
dup_double(double number)
{
  static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
    if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], number), NULL) == number)
      break;
  return g_strdup(text);
}

/* NULL for anything but a string, a number or a truth value. XML spells the last out in properties
 * alone. */
static char *
dup_scalar(JsonNode *value, gboolean is_property)
{
  if (!JSON_NODE_HOLDS_VALUE(value))
    return NULL;
  if (json_node_get_value_type(value) == G_TYPE_STRING)
    return g_utf8_make_valid(json_node_get_string(value), -1);
  if (json_node_get_value_type(value) == G_TYPE_BOOLEAN && is_property)
    return g_strdup(json_node_get_boolean(value) ? "true" : "false");
  if (json_node_get_value_type(value) == G_TYPE_DOUBLE)
    return dup_double(json_node_get_double(value));
  return g_strdup_printf("%" G_GINT64_FORMAT, json_node_get_int(value));
}

/* Any text can name a member, but not an attribute. */
static gboolean
has_room_for(const SkbXmlNode *node, const char *attribute)
{
  return g_ascii_isalpha(*attribute) && !g_str_has_prefix(attribute, "xml") &&
         attribute[strspn(attribute, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-.")] == '\0' &&
         (node->attributes == NULL || g_strv_length(node->attributes) < 2 * MAX_ATTRIBUTES);
}

static SkbXmlNode *
find_or_add(SkbXmlNode *parent, const char *name)
{
  SkbXmlNode *child = skb_xml_find(parent, name);
  return child != NULL ? child : skb_xml_node_new(parent, name);
}

static SkbXmlNode *
find_data(SkbXmlNode *layer)
{
  SkbXmlNode *data = find_or_add(layer, "data");

  if (skb_xml_get(data, "encoding", NULL) == NULL)
    skb_xml_set(data, "encoding", "csv");
  return data;
}

static void
copy_scalar(SkbXmlNode *node, const char *member, const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS(image_members); i++) {
    if (g_str_equal(member, image_members[i][0])) {
      skb_xml_set(find_or_add(node, "image"), image_members[i][1], text);
      return;
    }
  }
  for (gsize i = 0;
       i < G_N_ELEMENTS(defaults) && (skb_tmx_is_layer(node) || skb_xml_is(node, "tileset")); i++)
    if (g_str_equal(member, defaults[i][0]) && g_str_equal(text, defaults[i][1]))
      return;

  if (g_strv_contains(shape_members, member) && g_str_equal(text, "1"))
    skb_xml_node_new(node, member);
  else if (skb_xml_is(node, "layer") &&
           (g_str_equal(member, "encoding") || g_str_equal(member, "compression")))
    skb_xml_set_unless_empty(find_data(node), member, text);
  else if (g_str_equal(member, "data") && (skb_xml_is(node, "layer") || skb_xml_is(node, "chunk")))
    skb_xml_append_text(skb_xml_is(node, "layer") ? find_data(node) : node, text, -1);
  else if (g_str_equal(member, "text") && skb_xml_is(node, "text"))
    skb_xml_append_text(node, text, -1);
  else if (g_str_equal(member, "type") &&
           (skb_tmx_is_layer(node) || (skb_tmx_holds_value(node) && g_str_equal(text, "string"))))
    return;
  else
    skb_xml_set(node, member, text);
}

static void
enqueue(GArray *queue, JsonNode *value, SkbXmlNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT(value))
    g_array_append_vals(queue, &(Pending){value, node}, 1);
}

static void
keep_as_json(SkbXmlNode *node, const char *member, JsonNode *value)
{
  SkbXmlNode *kept = skb_xml_node_new(node, SKB_TMX_RAW_JSON);
  g_autofree char *text = skb_json_dup_text(value);
  g_autofree char *name = g_utf8_make_valid(member, -1);

  skb_xml_set(kept, "name", name);
  skb_xml_append_text(kept, text, -1);
}

/* NULL if @value is no object, or has no such member. @value may be NULL. */
static JsonNode *
find_member(JsonNode *value, const char *member)
{
  return value != NULL && JSON_NODE_HOLDS_OBJECT(value)
             ? json_object_get_member(json_node_get_object(value), member)
             : NULL;
}

static char *
dup_member(JsonNode *object, const char *member)
{
  JsonNode *value = find_member(object, member);
  char *text = value != NULL ? dup_scalar(value, FALSE) : NULL;

  return text != NULL ? text : g_strdup("");
}

static void
copy_layers(GArray *queue, SkbXmlNode *parent, JsonArray *layers)
{
  static const char *const same_in_xml[] = {"objectgroup", "imagelayer", "group", NULL};

  for (guint i = 0; i < json_array_get_length(layers); i++) {
    JsonNode *layer = json_array_get_element(layers, i);
    g_autofree char *type = dup_member(layer, "type");
    enqueue(queue, layer,
            skb_xml_node_new(parent, g_strv_contains(same_in_xml, type) ? type : "layer"));
  }
}

static void
copy_points(SkbXmlNode *shape, JsonArray *points)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < json_array_get_length(points); i++) {
    g_autofree char *x = dup_member(json_array_get_element(points, i), "x");
    g_autofree char *y = dup_member(json_array_get_element(points, i), "y");
    g_string_append_printf(text, "%s%s,%s", i > 0 ? " " : "", x, y);
  }
  skb_xml_set(shape, "points", text->str);
}

static void
copy_items(GArray *queue, SkbXmlNode *parent, const char *item, JsonArray *array)
{
  for (guint i = 0; i < json_array_get_length(array); i++)
    enqueue(queue, json_array_get_element(array, i), skb_xml_node_new(parent, item));
}

static void
copy_numbers(SkbXmlNode *node, const char *attribute, JsonArray *numbers)
{
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < json_array_get_length(numbers); i++) {
    g_autofree char *number = dup_scalar(json_array_get_element(numbers, i), FALSE);
    g_string_append_printf(text, "%s%s", i > 0 ? "," : "", number != NULL ? number : "0");
  }
  skb_xml_set(node, attribute, text->str);
}

static void
copy_array(GArray *queue, SkbXmlNode *node, const char *member, JsonNode *value)
{
  JsonArray *array = json_node_get_array(value);

  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    if (g_str_equal(member, lists[i].member)) {
      if (json_array_get_length(array) > 0)
        copy_items(queue, lists[i].is_wrapped ? skb_xml_node_new(node, member) : node,
                   lists[i].item, array);
      return;
    }
  }
  if (g_str_equal(member, "chunks")) {
    copy_items(queue, find_data(node), "chunk", array);
  } else if (g_str_equal(member, "polygon") || g_str_equal(member, "polyline")) {
    copy_points(skb_xml_node_new(node, member), array);
  } else if (g_str_equal(member, "wangid")) {
    copy_numbers(node, member, array);
  } else if (g_str_equal(member, "value") && skb_tmx_holds_value(node)) {
    copy_items(queue, node, "item", array);
  } else if (g_str_equal(member, "data") &&
             (skb_xml_is(node, "layer") || skb_xml_is(node, "chunk"))) {
    /* It holds something other than cells, which the layer's reader points out. */
    g_autofree char *text = json_to_string(value, FALSE);
    text[strlen(text) - 1] = '\0';
    copy_scalar(node, member, text + 1);
  } else {
    keep_as_json(node, member, value);
  }
}

static const char *
guess_type(JsonNode *value)
{
  GType type = json_node_get_value_type(value);

  if (!JSON_NODE_HOLDS_VALUE(value))
    return JSON_NODE_HOLDS_OBJECT(value)  ? "class"
           : JSON_NODE_HOLDS_ARRAY(value) ? "list"
                                          : "string";
  return type == G_TYPE_BOOLEAN  ? "bool"
         : type == G_TYPE_INT64  ? "int"
         : type == G_TYPE_DOUBLE ? "float"
                                 : "string";
}

/* The members of a class are an object of names and values, as all properties were before Tiled 1.2.
 * Those had another object of @types. */
static void
copy_keyed_properties(GArray *queue, SkbXmlNode *node, JsonNode *values, JsonNode *types)
{
  g_autoptr(GList) names =
      JSON_NODE_HOLDS_OBJECT(values) ? json_object_get_members(json_node_get_object(values)) : NULL;
  SkbXmlNode *properties = names != NULL ? skb_xml_node_new(node, "properties") : NULL;

  for (const GList *link = names; link != NULL; link = link->next) {
    SkbXmlNode *property = skb_xml_node_new(properties, "property");
    JsonNode *value = find_member(values, link->data);
    JsonNode *type = find_member(types, link->data);
    g_autofree char *name = g_utf8_make_valid(link->data, -1);
    g_autofree char *stated = type != NULL ? dup_scalar(type, FALSE) : NULL;
    g_autofree char *text = dup_scalar(value, TRUE);

    skb_xml_set(property, "name", name);
    copy_scalar(property, "type", stated != NULL ? stated : guess_type(value));
    skb_xml_set(property, "value", text);
    if (JSON_NODE_HOLDS_ARRAY(value))
      copy_array(queue, property, "value", value);
    else if (JSON_NODE_HOLDS_OBJECT(value))
      g_array_append_vals(queue, &(Pending){value, property, .is_class = TRUE}, 1);
  }
}

/* Before Tiled 1.2, the tiles and their properties were two objects, each keyed by id. */
static void
copy_old_tiles(GArray *queue, Pending tileset, const char *member, GHashTable *by_id)
{
  JsonObject *tiles = json_node_get_object(find_member(tileset.object, member));
  JsonNode *types = find_member(tileset.object, "tilepropertytypes");
  g_autoptr(GList) ids = json_object_get_members(tiles);

  for (const GList *id = ids; id != NULL; id = id->next) {
    JsonNode *value = json_object_get_member(tiles, id->data);
    SkbXmlNode *tile = g_hash_table_lookup(by_id, id->data);

    if (tile == NULL) {
      g_autofree char *valid = g_utf8_make_valid(id->data, -1);
      tile = skb_xml_node_new(tileset.node, "tile");
      skb_xml_set(tile, "id", valid);
      g_hash_table_insert(by_id, id->data, tile);
    }
    if (g_str_equal(member, "tiles"))
      enqueue(queue, value, tile);
    else
      copy_keyed_properties(queue, tile, value, find_member(types, id->data));
  }
}

static void
copy_inner_object(GArray *queue, Pending outer, const char *member, GHashTable *old_tiles)
{
  JsonNode *value = find_member(outer.object, member);

  if (g_str_equal(member, "value") && skb_tmx_holds_value(outer.node))
    copy_keyed_properties(queue, outer.node, value, NULL);
  else if (g_str_equal(member, "properties"))
    copy_keyed_properties(queue, outer.node, value, find_member(outer.object, "propertytypes"));
  else if (g_str_equal(member, "tiles") || g_str_equal(member, "tileproperties"))
    copy_old_tiles(queue, outer, member, old_tiles);
  else if (g_strv_contains(skb_tmx_json_objects, member) || skb_xml_is(outer.node, "template"))
    enqueue(queue, value, skb_xml_node_new(outer.node, member));
  else if (!g_str_equal(member, "propertytypes") && !g_str_equal(member, "tilepropertytypes"))
    keep_as_json(outer.node, member, value);
}

static void
copy_object(GArray *queue, Pending pending)
{
  g_autoptr(GList) members = json_object_get_members(json_node_get_object(pending.object));
  g_autoptr(GHashTable) old_tiles = g_hash_table_new(g_str_hash, g_str_equal);
  JsonArray *layers = NULL;

  for (const GList *link = members; link != NULL; link = link->next) {
    const char *member = link->data;
    JsonNode *value = find_member(pending.object, member);
    g_autofree char *text = dup_scalar(value, skb_tmx_holds_value(pending.node));

    if (text != NULL && has_room_for(pending.node, member))
      copy_scalar(pending.node, member, text);
    else if (text != NULL)
      keep_as_json(pending.node, member, value);
    else if (JSON_NODE_HOLDS_ARRAY(value) && g_str_equal(member, "layers"))
      layers = json_node_get_array(value);
    else if (JSON_NODE_HOLDS_ARRAY(value))
      copy_array(queue, pending.node, member, value);
    else if (JSON_NODE_HOLDS_OBJECT(value))
      copy_inner_object(queue, pending, member, old_tiles);
  }
  /* In XML they must come after the tilesets. */
  if (layers != NULL)
    copy_layers(queue, pending.node, layers);
}

SkbXmlNode *
skb_tmx_parse_json(SkbReader *reader, SkbSpan text, const char *root_name, GError **error)
{
  g_autoptr(JsonNode) object = skb_json_parse_object(reader, text, error);
  if (object == NULL)
    return NULL;

  g_autoptr(SkbXmlNode) root = skb_xml_node_new(NULL, root_name);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Pending));
  enqueue(queue, object, root);
  for (guint i = 0; i < queue->len; i++) {
    Pending pending = g_array_index(queue, Pending, i);

    if (pending.is_class)
      copy_keyed_properties(queue, pending.node, pending.object, NULL);
    else
      copy_object(queue, pending);
  }

  if (!g_str_equal(skb_xml_get(root, "type", root_name), root_name)) {
    g_autofree char *shown = skb_text_excerpt(skb_xml_get(root, "type", ""));
    skb_reader_fail(reader, 0, error, SKB_ERROR_UNSUPPORTED,
                    _("The JSON’s type is “%s”, where “%s” was expected"), shown, root_name);
    return NULL;
  }
  skb_xml_set(root, "type", NULL);
  return g_steal_pointer(&root);
}
