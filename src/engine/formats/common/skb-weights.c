#include "config.h"

#include "core/notation.h"
#include "formats/common/skb-weights-private.h"
#include "model/skb-level-private.h"

#include <glib/gi18n-lib.h>

gboolean
skb_weights_read(SkbReader *reader, SkbLevel *level, const char *text, guint line, GError **error)
{
  if (reader->version < CORE_WEIGHTS_VERSION)
    return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                           _("Weights need format version %d, and the file states %u"),
                           CORE_WEIGHTS_VERSION, reader->version);

  SkbSpan entries = skb_span_of_string(text);
  CoreWeightsResult result = core_read_weights(&entries, level->extra_weights);

  if (result == CORE_WEIGHTS_BAD_ENTRY) {
    g_autofree char *shown = skb_text_excerpt(entries.start);
    return skb_reader_fail(
        reader, line, error, SKB_ERROR_INVALID,
        _("A weight is a capital letter and a number from 1 to %d, as in A=2, not “%s”"),
        SKB_MAX_WEIGHT, shown);
  }
  if (result == CORE_WEIGHTS_REPEATED)
    return skb_reader_fail(reader, line, error, SKB_ERROR_INVALID,
                           _("The weight of %c is given twice"), *entries.start);
  return TRUE;
}

char *
skb_weights_dup_text(const SkbLevel *level)
{
  GString *text = g_string_new(NULL);

  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++)
    if (skb_level_get_weight(level, letter) > 1)
      g_string_append_printf(text, "%s%c=%u", text->len > 0 ? " " : "", (char)letter,
                             skb_level_get_weight(level, letter));
  return g_string_free(text, FALSE);
}
