/* Tiled's JSON, turned into the tree that the same file has in XML. */

#pragma once

#include "formats/xml/skb-xml-private.h"

/* An element that holds, as text, a member that has no counterpart in the tree. */
#define SKB_TMX_RAW_JSON "json"

/* The elements that are an object of their own name. */
extern const char *const skb_tmx_json_objects[];

/* Whether it is a property, or an item of a list, which has the same form. */
static inline gboolean
skb_tmx_holds_value(const SkbXmlNode *node)
{
  return skb_xml_is(node, "property") || skb_xml_is(node, "item");
}

/* Goes by the content, and by the name only if that looks like neither JSON nor XML. */
gboolean skb_tmx_is_json(SkbSpan text, const char *path);

/* Tells a JSON map from plain text that happens to start with a brace. */
gboolean skb_tmx_is_json_map(SkbSpan text);

/* @text is UTF-8, and its "type", if it has one, must be @root_name. The nodes have no lines. */
SkbXmlNode *skb_tmx_parse_json(SkbReader *reader, SkbSpan text, const char *root_name,
                               GError **error);
