/* A file's bytes as text. */

#pragma once

#include "formats/text/skb-span-private.h"

/* Gives UTF-8 without a byte-order mark and without NULs. @line, which may be NULL, is set if an
 * error has one. */
GBytes *skb_text_decode(GBytes *bytes, guint *line, GError **error);

/* The bytes, less UTF-8's byte-order mark and DOS's end-of-file mark. */
SkbSpan skb_text_strip_marks(GBytes *bytes);
