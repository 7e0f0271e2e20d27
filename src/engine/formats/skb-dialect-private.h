/* Other programs' glyphs on classic boards, such as "o" for a crate, may be Sokenban's own too. */

#pragma once

#include "formats/text/skb-span-private.h"

/* Whether most boards with such glyphs are neither laid out as Sokenban writes them, nor could be
 * won by its meanings. Sets @glyph to the first of them, or to '\0'. */
gboolean skb_text_is_classic_dialect(SkbSpan text, char *glyph);
