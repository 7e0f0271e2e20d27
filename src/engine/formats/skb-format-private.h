/* The table of formats, and the entry points that it lists. */

#pragma once

#include "formats/skb-reader-private.h"
#include "formats/skb-writer-private.h"

#define SKB_FORMAT_VERSION 1
#define SKB_INDEX_NAME "index.xml"

/* Adds levels and details to the reader's pack. */
typedef gboolean SkbReadFunc(SkbReader *reader, SkbSpan text, GError **error);

/* Appends a pack that has a level or more. */
typedef gboolean SkbWriteFunc(SkbWriter *writer, const SkbPack *pack, GString *out, GError **error);

typedef struct {
  const char *extensions[4]; /* a new file gets the first */
  const char *xml_root;      /* NULL for plain text */
  SkbReadFunc *read;
  SkbWriteFunc *write;
} SkbFormatInfo;

const SkbFormatInfo *skb_format_get_info(SkbFormat format);

/* SKB_FORMAT_AUTO unless the text is XML with the root element of a format. */
SkbFormat skb_format_from_xml_root(SkbSpan text);

/* Goes by the content, and where that leaves it open by @hint. */
SkbFormat skb_format_detect(SkbSpan text, SkbFormat hint);

SkbReadFunc skb_xml_pack_read, skb_text_pack_read, skb_tmx_read, skb_sok_read, skb_slc_read;
SkbWriteFunc skb_xml_pack_write, skb_text_pack_write, skb_tmx_write, skb_sok_write, skb_slc_write;

/* Whether this is a map with something that writing its level anew would not give. */
gboolean skb_tmx_has_additions(GBytes *bytes, const char *path);

/* Notes the additions of the file at @path as lost, unless its @successor is the same or was written
 * with it as the base. @successor is NULL if the file has none. */
void skb_tmx_lose_replaced(SkbWriter *writer, const char *path, GBytes *successor);

/* The index of a folder. @sources has a file name for each level. */
void skb_xml_pack_write_index(SkbWriter *writer, const SkbPack *pack, const GPtrArray *sources,
                              GString *out);

/* One block of a text pack, less the properties that it cannot hold. */
void skb_text_pack_write_level(SkbWriter *writer, const SkbLevel *level, GString *out);
