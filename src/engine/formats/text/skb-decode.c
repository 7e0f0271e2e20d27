#include "config.h"

#include "formats/io/skb-file-private.h"
#include "formats/text/skb-decode-private.h"

#include <glib/gi18n-lib.h>

#define WESTERN "Windows-1252"
#define NOT_IN_WESTERN "\x81\x8d\x8f\x90\x9d"
#define LONGEST_DECLARATION 200

/* The line of the byte @at. */
static guint
find_line(SkbSpan text, const char *at)
{
  SkbLines lines = {{text.start, MIN(at + 1, text.end)}};

  for (SkbSpan unused; skb_lines_next(&lines, &unused);)
    ;
  return lines.number;
}

gboolean
skb_text_is_known_encoding(const char *encoding)
{
  g_autofree char *nothing = g_convert("", 0, "UTF-8", encoding, NULL, NULL, NULL);

  /* To iconv, the empty name is the locale's encoding. */
  return nothing != NULL && *encoding != '\0';
}

static gboolean
check_no_zero(SkbSpan text, guint *line, GError **error)
{
  const char *zero = memchr(text.start, '\0', skb_span_length(text));

  if (zero == NULL)
    return TRUE;
  *line = find_line(text, zero);
  g_set_error_literal(
      error, SKB_ERROR, SKB_ERROR_INVALID,
      _("The file has a zero byte, so it is damaged or is not a level file; if it is UTF-16, name it with --encoding UTF-16LE or UTF-16BE"));
  return FALSE;
}

/* The encoding that XML declares. NULL also for those that the text is already known not to be. */
static char *
dup_declared_encoding(SkbSpan text)
{
  static const char *const disproved[] = {"utf-8", "utf8", "utf-16", "us-ascii", "ascii", NULL};
  g_autoptr(GRegex) declaration = g_regex_new(
      "^<\\?xml[^>]*\\sencoding\\s*=\\s*[\"']([A-Za-z0-9._-]+)[\"']", G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;

  text = skb_span_trim(text);
  if (!g_regex_match_full(declaration, text.start,
                          (gssize)MIN(skb_span_length(text), LONGEST_DECLARATION), 0, 0, &match,
                          NULL))
    return NULL;

  g_autofree char *name = g_match_info_fetch(match, 1);
  return skb_span_is_any(skb_span_of_string(name), disproved) ? NULL : g_steal_pointer(&name);
}

static GBytes *
convert(SkbSpan text, const char *encoding, gboolean is_stated, guint *line, GError **error)
{
  gsize n_read = 0;
  gsize size = 0;
  g_autofree char *converted =
      g_convert(text.start, (gssize)skb_span_length(text), "UTF-8", encoding, &n_read, &size, NULL);

  if (converted != NULL && n_read == skb_span_length(text))
    return g_bytes_new_take(g_steal_pointer(&converted), size);
  *line = find_line(text, text.start + n_read);
  g_set_error(error, SKB_ERROR, SKB_ERROR_INVALID,
              is_stated ? _("The text cannot be read as %s, the encoding that the file states")
                        : _("The text cannot be read as %s; name its encoding with --encoding"),
              encoding);
  return NULL;
}

static GBytes *
convert_to_utf8(GBytes *bytes, const char *named, SkbDecodeLines *lines, GError **error)
{
  static const char *const western[] = {"iso-8859-1", WESTERN, NULL};
  SkbSpan text = skb_span_of_bytes(bytes);
  const char *bad = NULL;

  if (skb_span_has_prefix(text, "\xff\xfe") || skb_span_has_prefix(text, "\xfe\xff"))
    return convert(text, "UTF-16", TRUE, &(guint){0}, error);

  /* UTF-8 is read as such whatever it declares, since editors convert a file and leave that line. */
  if (g_utf8_validate_len(text.start, skb_span_length(text), &bad))
    return g_bytes_ref(bytes);

  gboolean has_mark = skb_span_has_prefix(text, SKB_UTF8_MARK);
  text.start = skb_span_strip_marks(text).start;

  g_autofree char *declared = dup_declared_encoding(text);
  if (declared != NULL && !skb_span_is_any(skb_span_of_string(declared), western))
    return convert(text, declared, TRUE, &lines->failed, error);
  if (named != NULL)
    return convert(text, named, FALSE, &lines->failed, error);

  /* What says ISO-8859-1 means Windows-1252 in practice, unless it has a byte that this lacks. */
  if (declared != NULL)
    return convert(text, skb_span_count(text, NOT_IN_WESTERN) > 0 ? declared : WESTERN, FALSE,
                   &lines->failed, error);

  lines->assumed = has_mark ? 0 : find_line(text, bad);
  if (!check_no_zero(text, &lines->failed, error))
    return NULL;
  return convert(text, has_mark ? "UTF-8" : WESTERN, FALSE, &lines->failed, error);
}

GBytes *
skb_text_decode_as(GBytes *bytes, const char *named, SkbDecodeLines *lines, GError **error)
{
  *lines = (SkbDecodeLines){0};
  if (!skb_file_check_size(g_bytes_get_size(bytes), error))
    return NULL;

  g_autoptr(GBytes) converted = convert_to_utf8(bytes, named, lines, error);
  if (converted == NULL)
    return NULL;

  SkbSpan whole = skb_span_of_bytes(converted);
  SkbSpan text = skb_span_strip_marks(whole);
  if (!check_no_zero(text, &lines->failed, error) ||
      !skb_file_check_size(skb_span_length(text), error))
    return NULL;
  return g_bytes_new_from_bytes(converted, text.start - whole.start, skb_span_length(text));
}

GBytes *
skb_text_decode(GBytes *bytes, GError **error)
{
  return skb_text_decode_as(bytes, NULL, &(SkbDecodeLines){0}, error);
}
