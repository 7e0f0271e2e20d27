/* A file's bytes as text, by one conversion. */

#pragma once

#include "formats/text/skb-span-private.h"

/* Lines of a file, from 1. Each is 0 if there is none. */
typedef struct {
  guint assumed; /* the first that is not UTF-8, if nothing names the encoding */
  guint failed;
} SkbDecodeLines;

/* Gives UTF-8 without a byte-order mark and without NULs. */
GBytes *skb_text_decode(GBytes *bytes, GError **error);

/* The same, with the encoding that the user has @named, or NULL. */
GBytes *skb_text_decode_as(GBytes *bytes, const char *named, SkbDecodeLines *lines, GError **error);

gboolean skb_text_is_known_encoding(const char *encoding);
