/* One level as text that survives a chat or a mail. */

#include "config.h"

#include "formats/classic/skb-sok-private.h"
#include "formats/common/skb-board-private.h"
#include "formats/native/skb-native-private.h"
#include "formats/skb-detect-private.h"
#include "model/skb-format-version-private.h"

#include <glib/gi18n-lib.h>

#define NO_BREAK_SPACE "\xc2\xa0"
#define ROW_GLYPHS "#@$*+^_-|" /* talk seldom has one */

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

/* Whether the line is a word such as "Thoughts?", and not goals beside a portal. */
static gboolean
is_question(SkbSpan line)
{
  const char *at = line.start;

  while (at < line.end && g_ascii_isalpha(*at))
    at++;
  return at - line.start > 2 && at == line.end - 1 && *at == '?' && g_ascii_islower(at[-1]) &&
         g_ascii_islower(at[-2]) && at[-1] != at[-2];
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
  return skb_span_count(line, ROW_GLYPHS) == 0 &&
         (skb_span_count(line, " ") > 0 || !skb_board_is_row(line, core_get_newest_version()));
}

static gboolean
take_bare_line(SkbLines *lines, SkbSpan *line)
{
  gboolean taken = skb_lines_next(lines, line);

  *line = skb_span_trim(skb_sok_unquote(*line));
  return taken;
}

static gboolean
has_fence_mark(SkbSpan line)
{
  return skb_span_has_prefix(line, "```") || skb_span_has_prefix(line, "~~~");
}

/* Tildes are also ice. They are a row under a key or a row, or above a row of their width. */
static gboolean
opens_fence(SkbSpan above, SkbSpan line, SkbLines rest)
{
  SkbSpan below;

  if (!has_fence_mark(line) || *line.start == '`')
    return has_fence_mark(line);
  take_bare_line(&rest, &below);

  gsize length = skb_span_length(line);
  gboolean is_below_level = !skb_span_is_empty(above) && !is_prose(above) && above.end[-1] != ':';
  gboolean fits_below = skb_span_length(below) == length && skb_span_count(below, ":") == 0 &&
                        (length > strlen("~~~") || skb_span_count(below, "~") > 0);
  return !is_below_level && !fits_below && skb_span_count(line, "#@$*+^-|.%?=!") == 0;
}

/* Rows of ice may come before the tildes that close a fence, so the last of a paragraph count. */
static const char *
find_fence_end(SkbLines lines, SkbSpan opening)
{
  const char *end = NULL;
  const char *start = lines.rest.start;

  for (SkbSpan line; take_bare_line(&lines, &line); start = lines.rest.start) {
    if (skb_span_has_prefix(line, "```"))
      return start;
    if (end != NULL && skb_span_is_empty(line))
      break;
    if (*opening.start == '~' && has_fence_mark(line) &&
        skb_span_count(line, "~") == skb_span_length(line))
      end = start;
  }
  return end != NULL ? end : lines.rest.end;
}

/* What is inside the first code fence, or else everything. */
static SkbSpan
find_fenced(SkbSpan text)
{
  SkbLines lines = {text};
  SkbSpan above = skb_span_of_string("");

  for (SkbSpan line; take_bare_line(&lines, &line); above = line)
    if (opens_fence(above, line, lines))
      return (SkbSpan){lines.rest.start, find_fence_end(lines, line)};
  return text;
}

/* Whether only ledges, ramps, gaps or exits make the line a row, as in "it's" and "and/or". */
static gboolean
may_be_punctuated(SkbSpan line)
{
  return skb_span_count(line, ROW_GLYPHS) == 0 && !skb_board_is_row(line, SKB_SECOND_VERSION) &&
         skb_board_is_row(line, core_get_newest_version());
}

static gboolean
states_version(SkbLines lines)
{
  for (SkbSpan line; take_bare_line(&lines, &line);)
    if (skb_span_has_prefix(line, "format:"))
      return TRUE;
  return FALSE;
}

/* Sokenban writes all rows of a board equally wide, so a word has the width of no neighbour. */
static gboolean
is_talk(SkbSpan above, SkbSpan line, SkbLines rest, gboolean has_version)
{
  SkbSpan below;

  line = skb_span_trim(line);
  if (is_prose(line))
    return TRUE;
  if (is_question(line) ? skb_span_has_prefix(above, "format:")
                        : has_version || !may_be_punctuated(line))
    return FALSE;
  take_bare_line(&rest, &below);
  return skb_span_length(line) != skb_span_length(skb_span_trim(above)) &&
         skb_span_length(line) != skb_span_length(below);
}

static gsize
measure_indent(SkbLines lines, gboolean has_version)
{
  gsize indent = G_MAXSIZE;

  for (SkbSpan above = skb_span_of_string(""), line; skb_lines_next(&lines, &line); above = line) {
    line = skb_sok_unquote(line);
    if (!skb_span_is_empty(line) && !is_talk(above, line, lines, has_version))
      indent = MIN(indent, (gsize)(skb_span_trim(line).start - line.start));
  }
  return indent;
}

/* Gives only the level, without the fence, the quoting and the indentation around it. */
static GBytes *
unwrap(SkbSpan text, gboolean keep_prose)
{
  SkbLines lines = {find_fenced(text)};
  gboolean has_version = states_version(lines);
  gsize indent = measure_indent(lines, has_version);
  GString *out = g_string_new(NULL);

  for (SkbSpan above = skb_span_of_string(""), line; skb_lines_next(&lines, &line); above = line) {
    line = skb_sok_unquote(line);
    if (!is_talk(above, line, lines, has_version))
      line.start += MIN(indent, skb_span_length(line));
    else if (!keep_prose)
      line.start = line.end;
    g_string_append_len(out, line.start, (gssize)skb_span_length(line));
    g_string_append_c(out, '\n');
  }
  return g_string_free_to_bytes(out);
}

/* Whether the text is keys and equally wide rows, some with a glyph of a later version. A text of
 * one row with "|" is not: that is how a classic board goes on one line. */
static gboolean
is_later_board(SkbSpan text)
{
  SkbLines lines = {text};
  gsize width = 0;
  guint n_rows = 0;
  gboolean has_later_glyph = FALSE;

  for (SkbSpan line; skb_lines_next(&lines, &line);) {
    if (skb_span_is_empty(line) || skb_span_count(line, ":;") > 0)
      continue;
    if (!skb_board_is_row(line, core_get_newest_version()) || skb_span_count(line, " ") > 0 ||
        (n_rows > 0 && skb_span_length(line) != width))
      return FALSE;
    has_later_glyph |= !skb_board_is_row(line, SKB_FIRST_VERSION);
    width = skb_span_length(line);
    n_rows++;
  }
  return has_later_glyph && n_rows > 1;
}

/* Sokenban writes floor as "-", so a classic board with spaces in it came from elsewhere. */
static SkbFormat
choose_format(SkbSpan text)
{
  SkbFormat format = skb_format_detect(text, SKB_FORMAT_SKB);
  SkbLines lines = {text};

  if (is_later_board(text))
    return SKB_FORMAT_SKB;
  if (format != SKB_FORMAT_SKB || skb_format_detect(text, SKB_FORMAT_AUTO) != SKB_FORMAT_SOK)
    return format;
  for (SkbSpan line, key, value; skb_lines_next(&lines, &line);) {
    if (skb_span_split_key(line, &key, &value) && core_find_meant_key(key, value) != NULL)
      break;
    if (skb_sok_classify(line) == SKB_SOK_ROW && skb_span_count(line, " ") > 0)
      return SKB_FORMAT_SOK;
  }
  return SKB_FORMAT_SKB;
}

/* Whether pasting would take the property's line for a quotation, a fence or talk. */
static gboolean
is_mistakable(const char *name, const char *value)
{
  g_autofree char *text = g_strconcat(name, ":", value, NULL);
  g_autofree char *spaced = dup_with_plain_spaces(skb_span_of_string(text));
  SkbSpan line = skb_span_of_string(spaced);

  return *name == '>' || has_fence_mark(line) || is_prose(line) ||
         strstr(name, NO_BREAK_SPACE) != NULL ||
         (strchr(name, ' ') != NULL && strpbrk(value, "\r\n") != NULL); /* a line may be empty */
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

  guint version = skb_text_pack_get_level_version(copy);
  if (version > SKB_FIRST_VERSION)
    g_string_append_printf(out, "Format: %u\n", version);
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
  g_autoptr(GBytes) decoded = skb_text_decode(raw, error);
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
