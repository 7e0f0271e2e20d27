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
skb_span_of_bytes(GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  return size > 0 ? (SkbSpan){data, data + size} : skb_span_of_string("");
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
    for (const char *at = span.start;
         at < span.end && (at = memchr(at, *characters, span.end - at)) != NULL; at++)
      count++;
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
