/* A level's weights as text, as in "A=2 C=3". */

#pragma once

#include "formats/common/skb-reader-private.h"

gboolean skb_weights_read(SkbReader *reader, SkbLevel *level, const char *text, guint line,
                          GError **error);

/* Lists the weights above 1, so the text may be empty. */
char *skb_weights_dup_text(const SkbLevel *level);
