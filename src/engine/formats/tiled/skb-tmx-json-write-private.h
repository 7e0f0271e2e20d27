#pragma once

#include "formats/xml/skb-xml-private.h"

/* Writes the tree of a map as Tiled's JSON. Its layers must be CSV. What JSON has no place for is
 * named as lost. */
void skb_tmx_write_json(SkbWriter *writer, const SkbXmlNode *map, GString *out);

/* Removes from a tree what only JSON can hold, and names it as lost. */
void skb_tmx_drop_raw_json(SkbWriter *writer, SkbXmlNode *map);
