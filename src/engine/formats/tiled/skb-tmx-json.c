#include "config.h"

#include "formats/tiled/skb-tmx-json-private.h"

#include "formats/tiled/skb-tmx-private.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#define MAX_DEPTH 256
#define MAX_VALUES 1000000
#define MAX_ATTRIBUTES 64

/* An object that is still to be copied into its element. */
typedef struct {
  JsonObject *object;
  SkbXmlNode *node;
} Pending;

/* The arrays that hold elements. The others say nothing about a level, and are kept as they are. */
static const struct {
  const char *member;
  const char *item;
  gboolean is_wrapped; /* in an element that has the member's name */
} lists[] = {
    {"tiles", "tile", FALSE},     {"objects", "object", FALSE},   {"properties", "property", TRUE},
    {"animation", "frame", TRUE}, {"tilesets", "tileset", FALSE},
};

/* What Tiled spells out in JSON, and leaves out of XML. */
static const char *const defaults[][2] = {{"x", "0"},       {"y", "0"},      {"opacity", "1"},
                                          {"visible", "1"}, {"margin", "0"}, {"spacing", "0"}};

/* The members that are attributes of an <image>. */
static const char *const image_members[][2] = {{"image", "source"},
                                               {"imagewidth", "width"},
                                               {"imageheight", "height"},
                                               {"transparentcolor", "trans"}};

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

static gboolean
fail_damaged(const SkbReader *reader, guint line, GError **error)
{
  return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID, _("The JSON is cut or damaged"));
}

static const char *
find_closing_quote(const char *at, const char *end)
{
  while (++at < end - 1 && *at != '"')
    at += *at == '\\';
  return MIN(at, end - 1);
}

/* JSON-GLib bounds neither its recursion nor its memory. It also takes comments and single quotes,
 * which are not JSON and could hide brackets from this count. */
static gboolean
check_limits(SkbReader *reader, SkbSpan text, GError **error)
{
  int depth = 0;

  for (const char *at = text.start; at < text.end; at++) {
    gboolean opens = *at == '{' || *at == '[';

    depth += opens - (*at == '}' || *at == ']');
    reader->n_xml_held += opens || *at == ',';
    if (depth < 0 || *at == '\'' || *at == '/' || *at == '#')
      return fail_damaged(reader, 1 + skb_span_count((SkbSpan){text.start, at}, "\n"), error);
    if (depth > MAX_DEPTH || reader->n_xml_held > MAX_VALUES)
      return skb_reader_fail(reader, 0, error, SKB_ERROR_LIMIT,
                             _("The JSON is past the limit of %d values or of %d deep"), MAX_VALUES,
                             MAX_DEPTH);
    if (*at == '"')
      at = find_closing_quote(at, text.end);
  }
  return TRUE;
}

/* NULL for anything but a string, a number or a truth value. XML spells the last out in properties
 * alone. */
static char *
dup_scalar(JsonNode *value, gboolean is_property)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (!JSON_NODE_HOLDS_VALUE(value))
    return NULL;
  if (json_node_get_value_type(value) == G_TYPE_STRING)
    return g_utf8_make_valid(json_node_get_string(value), -1);
  if (json_node_get_value_type(value) == G_TYPE_BOOLEAN && is_property)
    return g_strdup(json_node_get_boolean(value) ? "true" : "false");
  return g_strdup(g_ascii_formatd(number, sizeof number, "%.15g", json_node_get_double(value)));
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
           (skb_tmx_is_layer(node) ||
            (skb_xml_is(node, "property") && g_str_equal(text, "string"))))
    return;
  else if (node->attributes == NULL || g_strv_length(node->attributes) < 2 * MAX_ATTRIBUTES)
    skb_xml_set(node, member, text);
}

static void
enqueue(GArray *queue, JsonNode *value, SkbXmlNode *node)
{
  Pending pending = {JSON_NODE_HOLDS_OBJECT(value) ? json_node_get_object(value) : NULL, node};

  if (pending.object != NULL)
    g_array_append_val(queue, pending);
}

static void
keep_as_json(SkbXmlNode *node, const char *member, JsonNode *value)
{
  SkbXmlNode *kept = skb_xml_node_new(node, SKB_TMX_RAW_JSON);
  g_autofree char *text = json_to_string(value, FALSE);
  g_autofree char *name = g_utf8_make_valid(member, -1);

  skb_xml_set(kept, "name", name);
  skb_xml_append_text(kept, text, -1);
}

static char *
dup_member(JsonNode *object, const char *member)
{
  JsonNode *value = JSON_NODE_HOLDS_OBJECT(object)
                        ? json_object_get_member(json_node_get_object(object), member)
                        : NULL;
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
copy_array(GArray *queue, SkbXmlNode *node, const char *member, JsonNode *value)
{
  JsonArray *array = json_node_get_array(value);

  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
    if (g_str_equal(member, lists[i].member)) {
      copy_items(queue, lists[i].is_wrapped ? skb_xml_node_new(node, member) : node, lists[i].item,
                 array);
      return;
    }
  }
  if (g_str_equal(member, "chunks")) {
    copy_items(queue, find_data(node), "chunk", array);
  } else if (g_str_equal(member, "polygon") || g_str_equal(member, "polyline")) {
    copy_points(skb_xml_node_new(node, member), array);
  } else if (g_str_equal(member, "data")) {
    /* It holds something other than cells, which the layer's reader points out. */
    g_autofree char *text = json_to_string(value, FALSE);
    text[strlen(text) - 1] = '\0';
    copy_scalar(node, member, text + 1);
  } else {
    keep_as_json(node, member, value);
  }
}

/* Before Tiled 1.2, properties were an object of names and values. */
static void
copy_old_properties(SkbXmlNode *node, JsonNode *value)
{
  SkbXmlNode *properties = skb_xml_node_new(node, "properties");
  g_autoptr(GList) names =
      JSON_NODE_HOLDS_OBJECT(value) ? json_object_get_members(json_node_get_object(value)) : NULL;

  for (const GList *name = names; name != NULL; name = name->next) {
    SkbXmlNode *property = skb_xml_node_new(properties, "property");
    g_autofree char *text =
        dup_scalar(json_object_get_member(json_node_get_object(value), name->data), TRUE);

    skb_xml_set(property, "name", name->data);
    skb_xml_set(property, "value", text);
  }
}

/* And the tiles and their properties were two objects, each keyed by id. */
static void
copy_old_tiles(GArray *queue, Pending tileset, const char *member, GHashTable *by_id)
{
  JsonObject *tiles = json_object_get_object_member(tileset.object, member);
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
      copy_old_properties(tile, value);
  }
}

static void
copy_object(GArray *queue, Pending pending)
{
  g_autoptr(GList) members = json_object_get_members(pending.object);
  g_autoptr(GHashTable) old_tiles = g_hash_table_new(g_str_hash, g_str_equal);
  JsonArray *layers = NULL;

  for (const GList *link = members; link != NULL; link = link->next) {
    const char *member = link->data;
    JsonNode *value = json_object_get_member(pending.object, member);
    g_autofree char *text = dup_scalar(value, skb_xml_is(pending.node, "property"));

    if (text != NULL)
      copy_scalar(pending.node, member, text);
    else if (JSON_NODE_HOLDS_ARRAY(value) && g_str_equal(member, "layers"))
      layers = json_node_get_array(value);
    else if (JSON_NODE_HOLDS_ARRAY(value))
      copy_array(queue, pending.node, member, value);
    else if (!JSON_NODE_HOLDS_OBJECT(value))
      continue;
    else if (skb_xml_is(pending.node, "property"))
      keep_as_json(pending.node, member, value);
    else if (g_str_equal(member, "properties"))
      copy_old_properties(pending.node, value);
    else if (g_str_equal(member, "tiles") || g_str_equal(member, "tileproperties"))
      copy_old_tiles(queue, pending, member, old_tiles);
    else
      enqueue(queue, value, skb_xml_node_new(pending.node, member));
  }
  /* In XML they must come after the tilesets. */
  if (layers != NULL)
    copy_layers(queue, pending.node, layers);
}

/* JSON-GLib takes a hundred bytes for each number, and a layer may have a million. So each list of
 * cells becomes one string, which is CSV. The line breaks follow it, to keep the lines' numbers. */
static gboolean
quote_cells(const GMatchInfo *match, GString *result, gpointer unused)
{
  g_autofree char *cells = g_match_info_fetch(match, 1);
  guint n_breaks = skb_span_count(skb_span_of_string(cells), "\n");

  g_string_append_printf(result, "\"data\":\"%s\"", g_strdelimit(cells, "\n\r\t", ' '));
  while (n_breaks-- > 0)
    g_string_append_c(result, '\n');
  return FALSE;
}

static char *
dup_with_quoted_cells(SkbSpan text)
{
  g_autoptr(GRegex) list =
      g_regex_new("(?<!\\\\)\"data\" *+: *+\\[([0-9,\\s]*+)\\]", G_REGEX_RAW, 0, NULL);
  char *quoted = g_regex_replace_eval(list, text.start, (gssize)skb_span_length(text), 0, 0,
                                      quote_cells, NULL, NULL);

  return quoted != NULL ? quoted : g_strndup(text.start, skb_span_length(text));
}

static void
note_line(JsonParser *parser, gpointer cause, guint *line)
{
  *line = json_parser_get_current_line(parser);
}

SkbXmlNode *
skb_tmx_parse_json(SkbReader *reader, SkbSpan text, const char *root_name, GError **error)
{
  g_autofree char *quoted = dup_with_quoted_cells(text);

  text = skb_span_of_string(quoted);
  if (!check_limits(reader, text, error))
    return NULL;

  g_autoptr(JsonParser) parser = json_parser_new();
  guint line = 0;
  g_signal_connect(parser, "error", G_CALLBACK(note_line), &line);
  if (!json_parser_load_from_data(parser, text.start, (gssize)skb_span_length(text), NULL) ||
      json_parser_get_root(parser) == NULL ||
      !JSON_NODE_HOLDS_OBJECT(json_parser_get_root(parser))) {
    fail_damaged(reader, line, error);
    return NULL;
  }

  g_autoptr(SkbXmlNode) root = skb_xml_node_new(NULL, root_name);
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Pending));
  enqueue(queue, json_parser_get_root(parser), root);
  for (guint i = 0; i < queue->len; i++)
    copy_object(queue, g_array_index(queue, Pending, i));

  if (!g_str_equal(skb_xml_get(root, "type", root_name), root_name)) {
    g_autofree char *shown = skb_text_excerpt(skb_xml_get(root, "type", ""));
    skb_reader_fail(reader, 0, error, SKB_ERROR_UNSUPPORTED,
                    _("The JSON’s type is “%s”, where “%s” was expected"), shown, root_name);
    return NULL;
  }
  skb_xml_set(root, "type", NULL);
  return g_steal_pointer(&root);
}
