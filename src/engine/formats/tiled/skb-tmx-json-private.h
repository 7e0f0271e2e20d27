/* Tiled's JSON, turned into the tree that the same file has in XML. */

#pragma once

#include "formats/xml/skb-xml-private.h"

gboolean skb_tmx_is_json(SkbSpan text);

/* @text is UTF-8, and its "type", if it has one, must be @root_name. The nodes have no lines. */
SkbXmlNode *skb_tmx_parse_json(SkbReader *reader, SkbSpan text, const char *root_name,
                               GError **error);
