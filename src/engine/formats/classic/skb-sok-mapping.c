/* Applies the user's glyph mapping to the rows of a classic text, and leaves its words alone. */

#include "formats/classic/skb-sok-private.h"
#include "formats/common/skb-glyphs-private.h"

/* With "o" as a crate, "boo" has the glyphs of a row, but no walls. */
static gboolean
is_row(SkbSpan line)
{
  line = skb_span_trim(skb_sok_unquote(line));

  SkbSokLine kind = skb_sok_classify(line);
  if (kind == SKB_SOK_BLANK || kind == SKB_SOK_TEXT)
    return FALSE;
  if (kind == SKB_SOK_FILLER)
    return skb_span_count(line, "- ") == skb_span_length(line);
  return (kind == SKB_SOK_ROW && skb_span_count(line, "#") > 0) ||
         (strchr("#*", *line.start) != NULL && strchr("#*", line.end[-1]) != NULL);
}

GBytes *
skb_sok_map_glyphs(const SkbReader *reader, SkbSpan text)
{
  if (reader->glyph_mapping == NULL)
    return NULL;

  g_autoptr(GString) out = g_string_new(NULL);
  SkbLines lines = {text};

  for (SkbSpan line; skb_lines_next(&lines, &line);) {
    gsize start = out->len;

    skb_glyphs_append_mapped(reader, line, out);
    if (!is_row(skb_span_of_string(out->str + start)))
      g_string_append_len(g_string_truncate(out, start), line.start, (gssize)skb_span_length(line));
    g_string_append_len(out, line.end, lines.rest.start - line.end);
  }
  return skb_span_equal(text, skb_span_of_string(out->str))
             ? NULL
             : g_string_free_to_bytes(g_steal_pointer(&out));
}
