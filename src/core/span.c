#include "core/span.h"

#include <string.h>

#define DOS_END_OF_FILE 0x1a

SkbSpan
skb_span_of_string(const char *text)
{
  return (SkbSpan){text, text + strlen(text)};
}

SkbSpan
skb_span_trim(SkbSpan span)
{
  while (span.start < span.end && core_is_space(*span.start))
    span.start++;
  while (span.start < span.end && core_is_space(span.end[-1]))
    span.end--;
  return span;
}

SkbSpan
skb_span_strip_marks(SkbSpan text)
{
  while (skb_span_has_prefix(text, SKB_UTF8_MARK))
    text.start += strlen(SKB_UTF8_MARK);
  while (!skb_span_is_empty(text) && text.end[-1] == DOS_END_OF_FILE)
    text.end--;
  return text;
}

bool
skb_span_has_prefix(SkbSpan span, const char *prefix)
{
  for (; *prefix != '\0'; prefix++, span.start++)
    if (skb_span_is_empty(span) ||
        (core_is_letter(*prefix) ? (*span.start | 0x20) != (*prefix | 0x20)
                                 : *span.start != *prefix))
      return false;
  return true;
}

bool
skb_span_is(SkbSpan span, const char *word)
{
  return skb_span_has_prefix(span, word) && skb_span_length(span) == strlen(word);
}

bool
skb_span_is_any(SkbSpan span, const char *const *words)
{
  for (; *words != NULL; words++)
    if (skb_span_is(span, *words))
      return true;
  return false;
}

bool
skb_span_split_key(SkbSpan line, SkbSpan *key, SkbSpan *value)
{
  const char *colon = memchr(line.start, ':', skb_span_length(line));

  *key = skb_span_trim((SkbSpan){line.start, colon != NULL ? colon : line.start});
  *value = skb_span_trim((SkbSpan){colon != NULL ? colon + 1 : line.end, line.end});
  return colon != NULL;
}

SkbSpan
skb_span_get_note(SkbSpan line)
{
  line.start = (const char *)memchr(line.start, ':', skb_span_length(line)) + 1;
  if (skb_span_has_prefix(line, " "))
    line.start++;
  return line;
}

bool
skb_lines_next(SkbLines *lines, SkbSpan *line)
{
  const char *at = lines->rest.start;
  const char *end = lines->rest.end;

  *line = (SkbSpan){at, at};
  if (at == end)
    return false;
  while (at < end && *at != '\n' && *at != '\r')
    at++;
  line->end = at;
  while (line->end > line->start && core_is_space(line->end[-1]))
    line->end--;

  /* Converting CRLF twice leaves CR CR LF, which is still one break. */
  if (end - at >= 3 && memcmp(at, "\r\r\n", 3) == 0)
    at += 3;
  else if (end - at >= 2 && memcmp(at, "\r\n", 2) == 0)
    at += 2;
  else if (at < end)
    at++;
  lines->rest.start = at;
  lines->number++;
  return true;
}

const char *
core_spell_number(unsigned number, char room[CORE_NUMBER_SIZE])
{
  char *at = &room[CORE_NUMBER_SIZE - 1];

  *at = '\0';
  do
    *--at = (char)('0' + number % 10);
  while ((number /= 10) > 0);
  return at;
}
