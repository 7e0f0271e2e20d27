/* Pieces and lines of a text, which are read in place. */

#pragma once

#include "skb-base.h"

/* Some of a longer text, without a NUL at its end. */
typedef struct {
  const char *start;
  const char *end;
} SkbSpan;

/* What is left of a text, and the number of the line that was last taken from it. */
typedef struct {
  SkbSpan rest;
  guint number;
} SkbLines;

/* The start of @text on one line, for a message. */
char *skb_text_excerpt(const char *text);

SkbSpan skb_span_of_string(const char *text);
SkbSpan skb_span_of_bytes(GBytes *bytes);
SkbSpan skb_span_trim(SkbSpan span);
gboolean skb_span_is_blank(SkbSpan span);
char *skb_span_dup(SkbSpan span);

/* How many of its bytes are among @characters. */
guint skb_span_count(SkbSpan span, const char *characters);

/* Whether it is one digit or more, and nothing else. */
gboolean skb_span_is_digits(SkbSpan span);

gboolean skb_span_equal(SkbSpan span, SkbSpan other);

/* These three ignore the case of ASCII letters. */
gboolean skb_span_is(SkbSpan span, const char *word);
gboolean skb_span_is_any(SkbSpan span, const char *const *words);
gboolean skb_span_has_prefix(SkbSpan span, const char *prefix);

/* Splits "Key: value" at its first colon, and trims both. */
gboolean skb_span_split_key(SkbSpan line, SkbSpan *key, SkbSpan *value);

/* What follows the colon of a "Notes:" line, with its indentation. */
SkbSpan skb_span_get_note(SkbSpan line);

/* Takes a line, less its line break and the white space before that. */
gboolean skb_lines_next(SkbLines *lines, SkbSpan *line);

/* The lines up to @place, which is what is left of them at a later point. */
static inline SkbLines
skb_lines_before(SkbLines lines, SkbLines place)
{
  lines.rest.end = place.rest.start;
  return lines;
}

static inline gsize
skb_span_length(SkbSpan span)
{
  return span.end - span.start;
}

static inline gboolean
skb_span_is_empty(SkbSpan span)
{
  return span.start == span.end;
}
