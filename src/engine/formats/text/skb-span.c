#include "formats/text/skb-span-private.h"

#define EXCERPT_LENGTH 40

char *
skb_text_excerpt(const char *text)
{
  GString *out = g_string_new(NULL);

  for (int i = 0; *text != '\0' && i < EXCERPT_LENGTH; i++, text = g_utf8_next_char(text)) {
    gunichar character = g_utf8_get_char(text);
    g_string_append_unichar(out, g_unichar_iscntrl(character) ? 0xfffd : character);
  }
  if (*text != '\0')
    g_string_append(out, "…");
  return g_string_free(out, FALSE);
}

SkbSpan
skb_span_of_string(const char *text)
{
  return (SkbSpan){text, text + strlen(text)};
}

SkbSpan
skb_span_of_bytes(GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  return size > 0 ? (SkbSpan){data, data + size} : skb_span_of_string("");
}

SkbSpan
skb_span_trim(SkbSpan span)
{
  while (span.start < span.end && g_ascii_isspace(*span.start))
    span.start++;
  while (span.start < span.end && g_ascii_isspace(span.end[-1]))
    span.end--;
  return span;
}

gboolean
skb_span_is_blank(SkbSpan span)
{
  return skb_span_is_empty(skb_span_trim(span));
}

guint
skb_span_count(SkbSpan span, const char *characters)
{
  guint count = 0;

  for (; *characters != '\0'; characters++)
    for (const char *at = span.start; at < span.end; at++)
      count += *at == *characters;
  return count;
}

char *
skb_span_dup(SkbSpan span)
{
  return g_strndup(span.start, skb_span_length(span));
}

gboolean
skb_span_is_digits(SkbSpan span)
{
  for (const char *at = span.start; at < span.end; at++)
    if (!g_ascii_isdigit(*at))
      return FALSE;
  return !skb_span_is_empty(span);
}

gboolean
skb_span_equal(SkbSpan span, SkbSpan other)
{
  return skb_span_length(span) == skb_span_length(other) &&
         memcmp(span.start, other.start, skb_span_length(span)) == 0;
}

gboolean
skb_span_has_prefix(SkbSpan span, const char *prefix)
{
  for (; *prefix != '\0'; prefix++, span.start++)
    if (skb_span_is_empty(span) ||
        (g_ascii_isalpha(*prefix) ? (*span.start | 0x20) != (*prefix | 0x20)
                                  : *span.start != *prefix))
      return FALSE;
  return TRUE;
}

gboolean
skb_span_is(SkbSpan span, const char *word)
{
  return skb_span_has_prefix(span, word) && skb_span_length(span) == strlen(word);
}

gboolean
skb_span_is_any(SkbSpan span, const char *const *words)
{
  for (; *words != NULL; words++)
    if (skb_span_is(span, *words))
      return TRUE;
  return FALSE;
}

gboolean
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

gboolean
skb_lines_next(SkbLines *lines, SkbSpan *line)
{
  const char *at = lines->rest.start;
  const char *end = lines->rest.end;

  *line = (SkbSpan){at, at};
  if (at == end)
    return FALSE;
  while (at < end && *at != '\n' && *at != '\r')
    at++;
  line->end = at;
  while (line->end > line->start && g_ascii_isspace(line->end[-1]))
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
  return TRUE;
}
