/* Gives a map its level's properties, with the names and the types that they have in Tiled. */

#include "config.h"

#include "formats/tiled/skb-tmx-private.h"
#include "model/skb-details-private.h"

#include <glib/gi18n-lib.h>

static gboolean
type_fits(const SkbXmlNode *old, const char *value)
{
  const char *type = skb_xml_get(old, "type", "string");
  char *end = NULL;

  if (g_str_equal(type, "string") || g_str_equal(type, "file") ||
      g_str_equal(skb_tmx_get_value(old), value))
    return TRUE;
  if (g_str_equal(type, "color"))
    return g_regex_match_simple("^#([[:xdigit:]]{2}){3,4}$", value, G_REGEX_DOLLAR_ENDONLY, 0);
  if (g_str_equal(type, "int") || g_str_equal(type, "object"))
    return g_ascii_string_to_signed(value, 10, G_MININT, G_MAXINT, NULL, NULL);
  if (g_str_equal(type, "bool"))
    return g_str_equal(value, "true") || g_str_equal(value, "false");
  g_ascii_strtod(value, &end);
  return g_str_equal(type, "float") && end != value && *end == '\0';
}

/* A level's id is never a number, so a numeric "id" is a property of the game's own. */
static gboolean
is_numeric_id(const SkbXmlNode *property)
{
  return g_ascii_strcasecmp(skb_xml_get(property, "name", ""), "id") == 0 &&
         skb_tmx_get_value(property) != NULL &&
         skb_span_is_digits(skb_span_of_string(skb_tmx_get_value(property)));
}

typedef struct {
  GHashTable *new_names;
  gboolean keeps_typed;
} Renewal;

/* A level's own properties are text, so one with a type was made in Tiled. It stays, unless the level
 * was read from this map and has lost it since. A field, such as the title, always goes with the level. */
static gboolean
is_replaced(const SkbXmlNode *property, gpointer data)
{
  const Renewal *renewal = data;
  GHashTable *new_names = renewal->new_names;
  const char *name = skb_xml_get(property, "name", "");

  if (g_hash_table_contains(new_names, name))
    return TRUE;
  if (is_numeric_id(property))
    return g_hash_table_contains(new_names, "id") ||
           g_hash_table_contains(new_names, SKB_ORIGINAL_ID);
  return !skb_tmx_is_map_only_property(property) &&
         (!renewal->keeps_typed || !skb_tmx_is_typed_property(property) ||
          skb_property_name_is_reserved(name));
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
    if (is_numeric_id(old)) {
      SkbXmlNode *original = find_property(fresh, SKB_ORIGINAL_ID, strcmp);
      if (renewed == NULL && original == NULL)
        continue;

      renewed = renewed == NULL ? original : NULL;
      if (renewed == NULL || !skb_span_is_digits(skb_span_of_string(skb_tmx_get_value(renewed)))) {
        skb_writer_lose_work(writer, _("The property “%s” is not kept as Tiled has it."), name);
        continue;
      }
    }
    if (renewed != NULL)
      skb_xml_set(renewed, "name", name);
  }
}

static void
lose_if_typed(SkbWriter *writer, const SkbXmlNode *property)
{
  g_autofree char *name = skb_text_excerpt(skb_xml_get(property, "name", ""));

  if (skb_tmx_is_typed_property(property))
    (writer->base_is_earlier ? skb_writer_lose_work : skb_writer_lose)(
        writer, _("The property “%s” is not kept as Tiled has it."), name);
}

void
skb_tmx_merge_properties(SkbWriter *writer, SkbXmlNode *map, const SkbLevel *level)
{
  g_autoptr(SkbXmlNode) fresh = skb_tmx_new_properties(level);
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  SkbXmlNode *properties = skb_xml_find(map, "properties");
  Renewal renewal = {by_name, writer->base_is_earlier};

  if (properties == NULL) {
    skb_xml_insert(map, NULL, g_steal_pointer(&fresh));
    return;
  }
  restore_names(writer, properties, fresh);
  SKB_XML_FOR_EACH (property, fresh)
    g_hash_table_insert(by_name, (gpointer)skb_xml_get(property, "name", ""), property);

  SKB_XML_FOR_EACH (old, properties) {
    SkbXmlNode *property = g_hash_table_lookup(by_name, skb_xml_get(old, "name", ""));
    if (skb_tmx_is_map_only_property(old) || !is_replaced(old, &renewal) ||
        skb_xml_get(property, "type", NULL) != NULL)
      continue;

    if (property == NULL || !type_fits(old, skb_tmx_get_value(property))) {
      lose_if_typed(writer, old);
    } else {
      skb_xml_set(property, "type", skb_xml_get(old, "type", NULL));
      skb_xml_set(property, "propertytype", skb_xml_get(old, "propertytype", NULL));
    }
  }

  skb_xml_remove_if(properties, is_replaced, &renewal);
  while (fresh->first != NULL) {
    SkbXmlNode *property = fresh->first;
    fresh->first = property->next;
    skb_xml_insert(properties, properties->last, property);
  }
}
