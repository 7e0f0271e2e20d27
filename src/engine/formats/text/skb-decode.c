#include "config.h"

#include "formats/io/skb-file-private.h"
#include "formats/text/skb-decode-private.h"

#include <glib/gi18n-lib.h>

#define DOS_END_OF_FILE 0x1a

static const char *
find_wide_encoding(const guchar *data, gsize size)
{
  if (size < 2)
    return NULL;
  if (data[0] == 0xff && data[1] == 0xfe)
    return "UTF-16LE";
  if (data[0] == 0xfe && data[1] == 0xff)
    return "UTF-16BE";

  /* Without a mark, the zero halves of two ASCII characters give UTF-16 away. */
  if (size >= 4 && data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0)
    return "UTF-16LE";
  if (size >= 4 && data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0)
    return "UTF-16BE";
  return NULL;
}

/* Sets @line, unless it is NULL, to that of the byte @at. */
static void
find_line(SkbSpan text, const char *at, guint *line)
{
  SkbLines lines = {{text.start, MIN(at + 1, text.end)}};

  for (SkbSpan unused; line != NULL && skb_lines_next(&lines, &unused);)
    *line = lines.number;
}

gboolean
skb_text_is_known_encoding(const char *encoding)
{
  g_autofree char *nothing = g_convert("", 0, "UTF-8", encoding, NULL, NULL, NULL);

  /* To iconv, the empty name is the locale's encoding. */
  return nothing != NULL && *encoding != '\0';
}

static GBytes *
convert(SkbSpan text, const char *encoding, guint *line, GError **error)
{
  gsize n_read = 0;
  gsize size = 0;
  g_autofree char *converted =
      g_convert(text.start, (gssize)skb_span_length(text), "UTF-8", encoding, &n_read, &size, NULL);

  if (converted == NULL || n_read < skb_span_length(text)) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID, _("The text cannot be read as %s"), encoding);
    find_line(text, text.start + n_read, line);
    return NULL;
  }
  return g_bytes_new_take(g_steal_pointer(&converted), size);
}

/* Keeps what is UTF-8, and reads each other byte as Windows-1252. Stops past the size limit. */
static GBytes *
repair(SkbSpan text)
{
  GString *out = g_string_sized_new(skb_span_length(text));
  gunichar upper_half[128] = {0};

  while (!skb_span_is_empty(text) && out->len <= SKB_MAX_FILE_SIZE) {
    const char *bad = NULL;
    gboolean valid = g_utf8_validate_len(text.start, skb_span_length(text), &bad);
    g_string_append_len(out, text.start, bad - text.start);
    if (valid)
      break;

    gunichar *character = &upper_half[*bad & 0x7f];
    if (*character == 0) {
      g_autofree char *converted = g_convert(bad, 1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
      *character = converted != NULL ? g_utf8_get_char(converted) : (guchar)*bad;
    }
    g_string_append_unichar(out, *character);
    text.start = bad + 1;
  }
  return g_string_free_to_bytes(out);
}

SkbSpan
skb_text_strip_marks(GBytes *bytes)
{
  SkbSpan text = skb_span_of_bytes(bytes);

  while (skb_span_has_prefix(text, "\xef\xbb\xbf"))
    text.start += 3;
  while (!skb_span_is_empty(text) && text.end[-1] == DOS_END_OF_FILE)
    text.end--;
  return text;
}

static GBytes *
decode_narrow(GBytes *bytes, guint *line, GError **error)
{
  SkbSpan text = skb_text_strip_marks(bytes);
  const char *first = skb_span_of_bytes(bytes).start;

  const char *zero = memchr(text.start, '\0', skb_span_length(text));
  if (zero != NULL) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID,
                        _("The file has a zero byte, so it is damaged or is not a level file"));
    find_line(text, zero, line);
    return NULL;
  }

  const char *bad = NULL;
  if (g_utf8_validate_len(text.start, skb_span_length(text), &bad))
    return g_bytes_new_from_bytes(bytes, text.start - first, skb_span_length(text));
  find_line(text, bad, line);
  return repair(text);
}

static GBytes *
convert_if_needed(GBytes *bytes, const char *encoding, guint *line, GError **error)
{
  SkbSpan raw = skb_span_of_bytes(bytes);
  const char *wide = find_wide_encoding((const guchar *)raw.start, skb_span_length(raw));

  if (wide != NULL)
    return convert(raw, wide, NULL, error);
  if (encoding != NULL && !g_utf8_validate_len(raw.start, skb_span_length(raw), NULL))
    return convert(skb_text_strip_marks(bytes), encoding, line, error);
  return g_bytes_ref(bytes);
}

GBytes *
skb_text_decode_as(GBytes *bytes, const char *encoding, guint *line, GError **error)
{
  if (!skb_file_check_size(g_bytes_get_size(bytes), error))
    return NULL;

  g_autoptr(GBytes) narrow = convert_if_needed(bytes, encoding, line, error);
  g_autoptr(GBytes) text = narrow != NULL ? decode_narrow(narrow, line, error) : NULL;
  if (text == NULL || !skb_file_check_size(g_bytes_get_size(text), error))
    return NULL;
  return g_steal_pointer(&text);
}

GBytes *
skb_text_decode(GBytes *bytes, guint *line, GError **error)
{
  return skb_text_decode_as(bytes, NULL, line, error);
}
