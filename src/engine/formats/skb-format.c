#include "formats/skb-board-private.h"
#include "formats/skb-format-private.h"
#include "formats/skb-sok-private.h"
#include "formats/skb-xml-private.h"

static const SkbFormatInfo formats[] = {
    [SKB_FORMAT_XML] = {{"xml"}, "sokenban-pack", skb_xml_pack_read, skb_xml_pack_write},
    [SKB_FORMAT_SKB] = {{"skb"}, NULL, skb_text_pack_read, skb_text_pack_write},
    [SKB_FORMAT_TMX] = {{"tmx"}, "map", skb_tmx_read, skb_tmx_write},
    [SKB_FORMAT_SOK] = {{"sok", "xsb", "txt"}, NULL, skb_sok_read, skb_sok_write},
    [SKB_FORMAT_SLC] = {{"slc"}, "SokobanLevels", skb_slc_read, skb_slc_write},
    [SKB_FORMAT_FOLDER] = {{NULL}, NULL, skb_xml_pack_read},
};

const SkbFormatInfo *
skb_format_get_info(SkbFormat format)
{
  g_return_val_if_fail((guint)format < G_N_ELEMENTS(formats), &formats[SKB_FORMAT_AUTO]);
  return &formats[format];
}

/* What the lines of a text say about its format. */
typedef struct {
  gboolean own_key;     /* a key that only the text pack has */
  gboolean own_row;     /* a row with a glyph that only the text pack has */
  gboolean classic_row; /* a row that classic Sokoban can hold */
  gboolean prose;       /* a line that only classic files have, such as a bare title */
  gboolean damaged_row;
} Evidence;

static void
weigh_line(Evidence *evidence, SkbSpan line)
{
  static const char *const own_keys[] = {"push-limit", "under", NULL};
  SkbSpan key;
  SkbSpan value;

  if (skb_span_has_prefix(skb_span_trim(line), ";"))
    return;
  if (skb_span_split_key(line, &key, &value)) {
    evidence->own_key |= skb_span_is_any(key, own_keys) ||
                         (skb_span_is(key, "format") && skb_span_length(value) == 1);
    return;
  }

  gboolean is_row = skb_board_is_row(line);
  gboolean has_board_glyph = FALSE;
  for (const char *at = line.start; at < line.end && !has_board_glyph; at++)
    has_board_glyph = *at == '#' || *at == '@' || *at == '$';

  if (!has_board_glyph) {
    evidence->prose |= !is_row;
  } else if (skb_sok_classify(skb_sok_unquote(line)) == SKB_SOK_ROW) {
    evidence->classic_row = TRUE;
    evidence->prose |= !is_row;
  } else if (is_row) {
    evidence->own_row = TRUE;
  } else {
    evidence->damaged_row = TRUE;
  }
}

static SkbFormat
detect_plain_text(SkbSpan text, SkbFormat hint)
{
  Evidence evidence = {0};
  SkbLines lines = {text};

  for (SkbSpan line; lines.number <= SKB_MAX_LINES && skb_lines_next(&lines, &line);)
    if (!skb_span_is_empty(line))
      weigh_line(&evidence, line);

  gboolean own = evidence.own_key || evidence.own_row;
  if (hint == SKB_FORMAT_SOK)
    return own && !evidence.prose && !evidence.damaged_row ? SKB_FORMAT_SKB : SKB_FORMAT_SOK;
  if (hint == SKB_FORMAT_SKB)
    return evidence.classic_row && evidence.prose && !own && !evidence.damaged_row ? SKB_FORMAT_SOK
                                                                                   : SKB_FORMAT_SKB;
  if (own)
    return SKB_FORMAT_SKB;
  return evidence.classic_row ? SKB_FORMAT_SOK : hint;
}

SkbFormat
skb_format_detect(SkbSpan text, SkbFormat hint)
{
  SkbSpan root = skb_xml_find_root(text);

  for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
    if (formats[i].xml_root != NULL && skb_span_is(root, formats[i].xml_root))
      return i;
  if (skb_span_has_prefix(skb_span_trim(text), "<") && formats[hint].xml_root != NULL)
    return hint;
  if (skb_span_has_prefix(skb_span_trim(text), "<?xml"))
    return SKB_FORMAT_XML;
  return detect_plain_text(text, hint);
}

/**
 * skb_format_from_name:
 * @name: a format's name or one of its extensions, in any letter case
 *
 * Looks up a format as a user names it.
 *
 * Returns: the format, or `SKB_FORMAT_AUTO` if there is none of that name
 */
SkbFormat
skb_format_from_name(const char *name)
{
  g_return_val_if_fail(name != NULL, SKB_FORMAT_AUTO);

  for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
    if (skb_span_is_any(skb_span_of_string(name), formats[i].extensions))
      return i;
  return SKB_FORMAT_AUTO;
}

/**
 * skb_format_from_path:
 * @path: (type filename): a file's name
 *
 * Looks up a format by extension, in any letter case.
 *
 * Returns: the format, or `SKB_FORMAT_AUTO` if the extension is not known
 */
SkbFormat
skb_format_from_path(const char *path)
{
  g_return_val_if_fail(path != NULL, SKB_FORMAT_AUTO);

  const char *dot = strrchr(path, '.');
  return dot != NULL ? skb_format_from_name(dot + 1) : SKB_FORMAT_AUTO;
}

/**
 * skb_format_get_extensions:
 * @format: a format
 *
 * Lists the extensions that files of a format have.
 *
 * Returns: (array zero-terminated=1) (transfer none): the extensions without their dots
 */
const char *const *
skb_format_get_extensions(SkbFormat format)
{
  return skb_format_get_info(format)->extensions;
}

/**
 * skb_pack_load:
 * @path: (type filename): a file of any format, or a folder with an index
 * @error: return location for an error
 *
 * Loads a pack. One unreadable level fails it all; [struct@Reader] has other ways.
 *
 * Returns: (transfer full): the pack, or `NULL` with the message `FILE:LINE: what is wrong`
 */
SkbPack *
skb_pack_load(const char *path, GError **error)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  return skb_reader_read_path(reader, path, error);
}

/**
 * skb_pack_save:
 * @self: a pack
 * @path: (type filename): the file, whose extension picks the format
 * @error: return location for an error
 *
 * Saves a pack atomically, as [method@Writer.write_path] does.
 *
 * Returns: whether it was saved
 */
gboolean
skb_pack_save(const SkbPack *self, const char *path, GError **error)
{
  g_autoptr(SkbWriter) writer = skb_writer_new();
  return skb_writer_write_path(writer, self, path, error);
}
