/* A file's bytes as text. */

#pragma once

#include "formats/text/skb-span-private.h"

/* Gives UTF-8 without a byte-order mark and without NULs. @line, which may be NULL, is set if an
 * error has one, or else to the first line that had to be read as Windows-1252. */
GBytes *skb_text_decode(GBytes *bytes, guint *line, GError **error);

/* The same, but text that is neither UTF-8 nor UTF-16 is in @encoding, unless that is NULL. */
GBytes *skb_text_decode_as(GBytes *bytes, const char *encoding, guint *line, GError **error);

gboolean skb_text_is_known_encoding(const char *encoding);

/* The bytes, less UTF-8's byte-order mark and DOS's end-of-file mark. */
SkbSpan skb_text_strip_marks(GBytes *bytes);
