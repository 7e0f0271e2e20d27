#pragma once

#include "formats/skb-format.h"

/* By a name such as "tmx", in any letter case. SKB_FORMAT_AUTO for an unknown one. */
SKB_API SkbFormat skb_format_from_name(const char *name);

/* By the extension alone. SKB_FORMAT_AUTO for an unknown one. */
SKB_API SkbFormat skb_format_from_path(const char *path);

/* Whether it is one of Tiled's. */
SKB_API gboolean skb_format_is_map(SkbFormat format);

/* Without their dots, the usual one first, and ended by NULL. */
SKB_API const char *const *skb_format_get_extensions(SkbFormat format);

/* Whether a text pack keeps the line breaks of that property. */
SKB_API gboolean skb_text_pack_holds_lines(const char *name);
