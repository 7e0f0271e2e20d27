#pragma once

#include "formats/skb-format-private.h"

/* Goes by the content, and where that leaves it open by @hint. */
SkbFormat skb_format_detect(SkbSpan text, SkbFormat hint);

/* Whether the text has a key that only the text pack has. */
gboolean skb_format_has_text_pack_key(SkbSpan text);

gboolean skb_format_reads_whole_as_classic(SkbSpan text);
