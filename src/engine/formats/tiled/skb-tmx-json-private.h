/* Tiled's JSON, turned into the tree that the same file has in XML. */

#pragma once

#include "formats/xml/skb-xml-private.h"

/* Goes by the content, and by the name only if that looks like neither JSON nor XML. */
gboolean skb_tmx_is_json(SkbSpan text, const char *path);

/* @text is UTF-8, and its "type", if it has one, must be @root_name. The nodes have no lines. */
SkbXmlNode *skb_tmx_parse_json(SkbReader *reader, SkbSpan text, const char *root_name,
                               GError **error);
