/* Pieces and lines of a text, which are read in place. */

#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Some of a longer text, without a NUL at its end. */
typedef struct {
  const char *start;
  const char *end;
} SkbSpan;

/* What is left of a text, and the number of the line that was last taken from it. */
typedef struct {
  SkbSpan rest;
  unsigned number;
} SkbLines;

SkbSpan skb_span_of_string(const char *text);
SkbSpan skb_span_trim(SkbSpan span);

#define SKB_UTF8_MARK "\xef\xbb\xbf"

/* A file's text, less UTF-8's byte-order marks before it and DOS's end-of-file marks after it. */
SkbSpan skb_span_strip_marks(SkbSpan text);

/* These three ignore the case of ASCII letters. */
bool skb_span_is(SkbSpan span, const char *word);
bool skb_span_is_any(SkbSpan span, const char *const *words);
bool skb_span_has_prefix(SkbSpan span, const char *prefix);

/* Splits "Key: value" at its first colon, and trims both. */
bool skb_span_split_key(SkbSpan line, SkbSpan *key, SkbSpan *value);

/* What follows the colon of a "Notes:" line, with its indentation. */
SkbSpan skb_span_get_note(SkbSpan line);

/* Takes a line, less its line break and the white space before that. */
bool skb_lines_next(SkbLines *lines, SkbSpan *line);

/* The digits of any unsigned number, and a NUL. */
#define CORE_NUMBER_SIZE 11

/* Returns where in @room the number starts. */
const char *core_spell_number(unsigned number, char room[CORE_NUMBER_SIZE]);

/* The lines up to @place, which is what is left of them at a later point. */
static inline SkbLines
skb_lines_before(SkbLines lines, SkbLines place)
{
  lines.rest.end = place.rest.start;
  return lines;
}

static inline size_t
skb_span_length(SkbSpan span)
{
  return (size_t)(span.end - span.start);
}

static inline bool
skb_span_is_empty(SkbSpan span)
{
  return span.start == span.end;
}

static inline bool
core_is_space(char character)
{
  return character == ' ' || (character >= '\t' && character <= '\r' && character != '\v');
}

static inline bool
core_is_letter(char character)
{
  return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

static inline bool
core_is_digit(char character)
{
  return character >= '0' && character <= '9';
}
