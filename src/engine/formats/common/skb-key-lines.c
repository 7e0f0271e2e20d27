/* Writes the "Key: value" lines that the text pack and classic text share. */

#include "config.h"

#include "formats/common/skb-writer-private.h"
#include "formats/text/skb-span-private.h"

#include <glib/gi18n-lib.h>

static void
append_line(SkbWriter *self, GString *out, const char *key, SkbSpan value, gsize full_length)
{
  if (skb_span_length(value) != full_length)
    skb_writer_lose(self, _("Spaces at the ends of “%s” are dropped."), key);
  g_string_append(out, key);
  g_string_append(out, skb_span_is_empty(value) ? ":" : ": ");
  g_string_append_len(out, value.start, (gssize)skb_span_length(value));
  g_string_append_c(out, '\n');
}

void
skb_writer_append_key(SkbWriter *self, GString *out, const char *key, const char *value)
{
  if (*value == '\0')
    return;

  g_autofree char *flat = g_strdelimit(g_strdup(value), "\r\n", ' ');
  if (!g_str_equal(flat, value))
    skb_writer_lose(self, _("Line breaks in “%s” become spaces."), key);
  append_line(self, out, key, skb_span_trim(skb_span_of_string(flat)), strlen(flat));
}

void
skb_writer_append_id(SkbWriter *self, GString *out, const char *id)
{
  g_autofree char *trimmed = g_strstrip(g_strdup(id));

  if (*id != '\0' && trimmed[strspn(trimmed, "0123456789")] == '\0')
    skb_writer_lose(self, _("An id that is only digits and spaces is dropped."));
  else
    skb_writer_append_key(self, out, "Id", id);
}

void
skb_writer_append_lines(SkbWriter *self, GString *out, const char *key, const char *text)
{
  g_autofree char *ended = g_strconcat(text, "\n", NULL);
  SkbLines lines = {skb_span_of_string(ended)};
  gboolean is_notes = g_str_equal(key, "Notes");

  for (SkbSpan line; skb_lines_next(&lines, &line);)
    append_line(self, out, key, is_notes ? line : skb_span_trim(line),
                lines.rest.start - line.start - 1);
}

void
skb_writer_append_notes(SkbWriter *self, GString *out, const char *notes)
{
  if (*notes != '\0')
    skb_writer_append_lines(self, out, "Notes", notes);
}
