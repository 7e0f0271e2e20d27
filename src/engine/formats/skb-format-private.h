/* The table of formats. */

#pragma once

#include "formats/common/skb-reader-private.h"
#include "formats/common/skb-writer-private.h"
#include "formats/skb-folder-internal.h"

typedef struct {
  const char *extensions[4]; /* a new file gets the first */
  const char *xml_root;      /* NULL for plain text */
  SkbReadFunc *read;
  SkbWriteFunc *write;
} SkbFormatInfo;

const SkbFormatInfo *skb_format_get_info(SkbFormat format);

/* SKB_FORMAT_AUTO unless the text is XML with the root element of a format. */
SkbFormat skb_format_from_xml_root(SkbSpan text);
