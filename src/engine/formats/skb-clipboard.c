/* One level as text that survives a chat or a mail. */

#include "config.h"

#include "formats/classic/skb-sok-private.h"
#include "formats/common/skb-board-private.h"
#include "formats/native/skb-native-private.h"
#include "formats/skb-detect-private.h"
#include "model/skb-features-private.h"

#include <glib/gi18n-lib.h>

#define NO_BREAK_SPACE "\xc2\xa0"

static char *
dup_with_plain_spaces(SkbSpan text)
{
  GString *spaced = g_string_new(NULL);

  /* g_string_replace() moves the whole rest for each find, which a long paste would feel. */
  while (!skb_span_is_empty(text)) {
    gboolean is_no_break_space = skb_span_has_prefix(text, NO_BREAK_SPACE);
    g_string_append_c(spaced, is_no_break_space ? ' ' : *text.start);
    text.start += is_no_break_space ? strlen(NO_BREAK_SPACE) : 1;
  }
  return g_string_free(spaced, FALSE);
}

static gboolean
is_fence(SkbSpan line)
{
  line = skb_span_trim(skb_sok_unquote(line));
  return skb_span_has_prefix(line, "```") || skb_span_has_prefix(line, "~~~");
}

/* What is inside the first code fence, or else everything. */
static SkbSpan
find_fenced(SkbSpan text)
{
  SkbLines lines = {text};
  const char *start = NULL;

  for (SkbSpan line; skb_lines_next(&lines, &line);) {
    if (!is_fence(line))
      continue;
    if (start != NULL)
      return (SkbSpan){start, line.start};
    start = lines.rest.start;
  }
  return (SkbSpan){start != NULL ? start : text.start, text.end};
}

/* Words such as "try this one" are made of glyphs, but are not meant as a row. */
static gboolean
is_prose(SkbSpan line)
{
  SkbSpan key;
  SkbSpan value;

  line = skb_span_trim(line);
  if (skb_span_has_prefix(line, ";") || skb_span_is_empty(line))
    return FALSE;
  if (skb_span_split_key(line, &key, &value))
    return skb_span_is_empty(value) && skb_span_count(key, " ") > 0;
  return skb_span_count(line, "#@$*+^_-|") == 0 &&
         (skb_span_count(line, " ") > 0 || !skb_board_is_row(line));
}

static gsize
measure_indent(SkbLines lines)
{
  gsize indent = G_MAXSIZE;

  for (SkbSpan line; skb_lines_next(&lines, &line);) {
    line = skb_sok_unquote(line);
    if (!skb_span_is_empty(line) && !is_prose(line))
      indent = MIN(indent, (gsize)(skb_span_trim(line).start - line.start));
  }
  return indent;
}

/* Gives only the level, without the fence, the quoting and the indentation around it. */
static GBytes *
unwrap(SkbSpan text, gboolean keep_prose)
{
  SkbLines lines = {find_fenced(text)};
  gsize indent = measure_indent(lines);
  GString *out = g_string_new(NULL);

  for (SkbSpan line; skb_lines_next(&lines, &line);) {
    line = skb_sok_unquote(line);
    if (!is_prose(line))
      line.start += MIN(indent, skb_span_length(line));
    else if (!keep_prose)
      line.start = line.end;
    g_string_append_len(out, line.start, (gssize)skb_span_length(line));
    g_string_append_c(out, '\n');
  }
  return g_string_free_to_bytes(out);
}

/* Sokenban writes floor as "-", so a classic board with spaces in it came from elsewhere. */
static SkbFormat
choose_format(SkbSpan text)
{
  SkbFormat format = skb_format_detect(text, SKB_FORMAT_SKB);
  SkbLines lines = {text};

  if (format != SKB_FORMAT_SKB || skb_format_detect(text, SKB_FORMAT_AUTO) != SKB_FORMAT_SOK)
    return format;
  for (SkbSpan line; skb_lines_next(&lines, &line);)
    if (skb_sok_classify(line) == SKB_SOK_ROW && skb_span_count(line, " ") > 0)
      return SKB_FORMAT_SOK;
  return SKB_FORMAT_SKB;
}

/* Whether pasting would take the property's line for a quotation, a fence or talk. */
static gboolean
is_mistakable(const char *name, const char *value)
{
  g_autofree char *text = g_strconcat(name, ":", value, NULL);
  g_autofree char *spaced = dup_with_plain_spaces(skb_span_of_string(text));
  SkbSpan line = skb_span_of_string(spaced);

  return *name == '>' || is_fence(line) || is_prose(line) || strstr(name, NO_BREAK_SPACE) != NULL;
}

/**
 * skb_level_to_text:
 * @self: a level
 *
 * Writes a level as in a text pack, less any property that would not read back as one.
 *
 * Returns: (transfer full): the text
 */
char *
skb_level_to_text(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  g_autoptr(SkbWriter) writer = skb_writer_new();
  g_autoptr(SkbLevel) copy = skb_level_copy(self);
  GString *out = g_string_new(NULL);

  for (guint i = 0; i < skb_details_get_n_properties(self->details); i++) {
    const char *name = skb_details_get_property_name(self->details, i);
    if (is_mistakable(name, skb_details_get_property(self->details, name)))
      skb_details_remove_property(copy->details, name);
  }
  if (skb_level_get_version(self) > SKB_FIRST_VERSION)
    g_string_append_printf(out, "Format: %u\n", skb_level_get_version(self));
  skb_text_pack_write_level(writer, copy, out);
  return g_string_free(out, FALSE);
}

/**
 * skb_level_new_from_text:
 * @text: a level, as from [method@Level.to_text] or as a classic Sokoban board
 * @error: return location for an error
 *
 * Reads the first level in a text. Code fences, mail quoting, indentation, no-break spaces and talk
 * around the level do no harm. A classic board with spaces for floor gets a push limit of 1.
 *
 * Returns: (transfer full): the level, or `NULL` on an error
 */
SkbLevel *
skb_level_new_from_text(const char *text, GError **error)
{
  g_return_val_if_fail(text != NULL, NULL);

  g_autoptr(GBytes) raw = g_bytes_new_static(text, strlen(text));
  g_autoptr(GBytes) decoded = skb_text_decode(raw, NULL, error);
  if (decoded == NULL)
    return NULL;

  g_autofree char *spaced = dup_with_plain_spaces(skb_span_of_bytes(decoded));
  g_autoptr(GBytes) bare = unwrap(skb_span_of_string(spaced), FALSE);
  SkbFormat format = choose_format(skb_span_of_bytes(bare));
  if (format != SKB_FORMAT_SKB) {
    g_bytes_unref(bare);
    bare = unwrap(skb_span_of_string(spaced), TRUE);
  }

  if (skb_span_is_blank(skb_span_of_bytes(bare))) {
    g_set_error_literal(error, SKB_ERROR, SKB_ERROR_INVALID, _("The text holds no board"));
    return NULL;
  }

  g_autoptr(SkbReader) reader = skb_reader_new();
  skb_reader_set_format(reader, format);
  g_autoptr(SkbPack) pack = skb_reader_read_bytes(reader, bare, NULL, error);
  return pack != NULL ? skb_level_ref(skb_pack_get_level(pack, 0)) : NULL;
}
