/* Tells a text's format from its content. */

#include "formats/classic/skb-classic-private.h"
#include "formats/classic/skb-sok-private.h"
#include "formats/common/skb-board-private.h"
#include "formats/native/skb-native-private.h"
#include "formats/skb-detect-private.h"
#include "formats/tiled/skb-tmx-json-private.h"
#include "model/skb-format-version-private.h"

/* What the lines of a text say about its format. */
typedef struct {
  guint glyph_version;   /* whose glyphs and keys count as the text pack's */
  gboolean version;      /* a "Format:" with a number */
  gboolean own_key;      /* another key that only the text pack has */
  gboolean prefixed_key; /* a key that starts with "Sokenban-" */
  gboolean classic_row;  /* a row that classic Sokoban can hold */
  gboolean prose;        /* a line that only classic files have, such as a bare title */
  gboolean damaged_row;
  gboolean later_mark; /* a row or a key that only a later version has */
  guint n_boards;
  guint n_own_boards; /* with a glyph that only the text pack has */

  /* About the rows right above the next line. */
  gboolean in_board;
  gboolean in_own_board;
  gboolean below_plain_row;
} Evidence;

static void
weigh_row(Evidence *evidence, SkbSpan line)
{
  gboolean is_plain = skb_board_is_row(line, evidence->glyph_version);
  gboolean has_board_glyph = skb_span_count(line, "#@$") > 0;
  gboolean is_classic = has_board_glyph && skb_sok_classify(skb_sok_unquote(line)) == SKB_SOK_ROW;

  if (has_board_glyph) {
    gboolean is_own = is_plain && !is_classic;
    evidence->classic_row |= is_classic;
    evidence->n_boards += !evidence->in_board;
    evidence->n_own_boards += is_own && !evidence->in_own_board;
    evidence->in_board = TRUE;
    evidence->in_own_board |= is_own;
  }
  if (!is_plain) {
    evidence->later_mark |= skb_board_is_row(line, core_get_newest_version());
    gboolean is_damaged =
        evidence->below_plain_row ||
        (has_board_glyph ? !is_classic
                         : 2 * skb_span_count(line, "-_^!.*+") > skb_span_length(line));
    evidence->damaged_row |= is_damaged;
    evidence->prose |= !is_damaged;
  }
  evidence->below_plain_row = is_plain && evidence->in_board;
}

static void
weigh_line(Evidence *evidence, SkbSpan line)
{
  static const char *const own_keys[] = {"push-limit", "under", NULL};
  static const char *const later_keys[] = {SKB_WEIGHTS_KEY, SKB_MOVES_KEY, SKB_TARGET_KEY, NULL};
  SkbSpan key;
  SkbSpan value;

  if (skb_span_split_key(line, &key, &value)) {
    gboolean is_later = skb_span_is_any(key, later_keys);

    evidence->own_key |= skb_span_is_any(key, own_keys) ||
                         (evidence->glyph_version >= SKB_SECOND_VERSION && is_later);
    evidence->prefixed_key |= skb_span_has_prefix(key, "sokenban-");
    evidence->later_mark |= is_later;
    evidence->version |= skb_span_is(key, "format") && skb_span_is_digits(value);
  } else if (!skb_span_is_empty(line) && !skb_span_has_prefix(skb_span_trim(line), ";")) {
    weigh_row(evidence, line);
    return;
  }
  evidence->in_board = evidence->in_own_board = evidence->below_plain_row = FALSE;
}

static Evidence
weigh_text(SkbSpan text, guint glyph_version)
{
  Evidence evidence = {glyph_version};
  SkbLines lines = {text};

  for (SkbSpan line; lines.number <= SKB_MAX_LINES && skb_lines_next(&lines, &line);)
    weigh_line(&evidence, line);
  return evidence;
}

/* One mistyped glyph must not turn a whole file into the other format, with another push limit. */
static SkbFormat
judge(Evidence evidence, SkbFormat hint)
{
  gboolean any_own = evidence.own_key || evidence.n_own_boards > 0;
  gboolean mostly_own = 2 * evidence.n_own_boards > evidence.n_boards && !evidence.damaged_row;

  if (evidence.version)
    return SKB_FORMAT_SKB;
  if (hint == SKB_FORMAT_SOK)
    return (evidence.own_key || mostly_own) && !evidence.prose ? SKB_FORMAT_SKB : SKB_FORMAT_SOK;
  if (any_own || evidence.prefixed_key)
    return SKB_FORMAT_SKB;
  if (hint == SKB_FORMAT_SKB && (!evidence.prose || evidence.damaged_row))
    return SKB_FORMAT_SKB;
  return evidence.classic_row ? SKB_FORMAT_SOK : hint;
}

gboolean
skb_format_reads_whole_as_classic(SkbSpan text)
{
  g_autoptr(SkbReader) reader = skb_reader_new();
  g_autoptr(SkbPack) pack = skb_pack_new();

  reader->pack = pack;
  return skb_sok_read(reader, text, NULL) && skb_pack_get_n_levels(pack) > 0 && !reader->partial;
}

/* Later glyphs also occur in classic text, as in "|" between rows, "~" between levels and "'" in a
 * title. So they only decide for a text that classic Sokoban cannot hold. */
static SkbFormat
detect_plain_text(SkbSpan text, SkbFormat hint)
{
  Evidence evidence = weigh_text(text, SKB_FIRST_VERSION);
  SkbFormat format = judge(evidence, hint);

  if (format == SKB_FORMAT_SKB || !evidence.later_mark)
    return format;
  for (guint version = SKB_SECOND_VERSION; version <= core_get_newest_version(); version++)
    if (judge(weigh_text(text, version), hint) == SKB_FORMAT_SKB)
      return format == SKB_FORMAT_SOK && skb_format_reads_whole_as_classic(text) ? SKB_FORMAT_SOK
                                                                                 : SKB_FORMAT_SKB;
  return format;
}

gboolean
skb_format_has_text_pack_key(SkbSpan text)
{
  Evidence evidence = weigh_text(text, core_get_newest_version());
  return evidence.version || evidence.own_key || evidence.prefixed_key;
}

SkbFormat
skb_format_detect(SkbSpan text, SkbFormat hint)
{
  SkbFormat by_root = skb_format_from_xml_root(text);

  if (by_root != SKB_FORMAT_AUTO)
    return by_root;
  if (skb_tmx_is_json_map(text) ||
      (hint == SKB_FORMAT_TMJ && skb_span_has_prefix(skb_span_trim(text), "{")))
    return SKB_FORMAT_TMJ;
  if (skb_span_has_prefix(skb_span_trim(text), "<") && skb_format_get_info(hint)->xml_root != NULL)
    return hint;
  if (skb_span_has_prefix(skb_span_trim(text), "<?xml"))
    return SKB_FORMAT_XML;
  return detect_plain_text(text, hint);
}
