/* Sokenban's own formats: the XML pack and the text pack. */

#pragma once

#include "core/notation.h"
#include "formats/common/skb-reader-private.h"
#include "formats/common/skb-writer-private.h"

#define SKB_XML_PACK_ROOT "sokenban-pack"

SkbReadFunc skb_xml_pack_read, skb_text_pack_read;
SkbWriteFunc skb_xml_pack_write, skb_text_pack_write;

/* The index of a folder. @sources has a file name for each level. */
void skb_xml_pack_write_index(SkbWriter *writer, const SkbPack *pack, const GPtrArray *sources,
                              GString *out);

/* A text of several lines needs version 3 in this format alone. */
guint skb_text_pack_get_version(const SkbPack *pack);
guint skb_text_pack_get_level_version(const SkbLevel *level);

/* One block of a text pack, less the properties that it cannot hold. */
void skb_text_pack_write_level(SkbWriter *writer, const SkbLevel *level, GString *out);
