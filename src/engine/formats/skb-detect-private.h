#pragma once

#include "formats/skb-format-private.h"

/* Goes by the content, and where that leaves it open by @hint. */
SkbFormat skb_format_detect(SkbSpan text, SkbFormat hint);
