#include "reports/board-text.h"

#include "common/cell-rect.h"
#include "common/glyph-layer.h"

static void
append_weights(GString *text, const SkbLevel *level)
{
  const char *separator = "";

  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++) {
    guint weight = skb_level_get_weight(level, letter);

    if (weight > 1 && skb_level_find_piece(level, letter, NULL)) {
      g_string_append_printf(text, "%s%c=%u", separator, (char)letter, weight);
      separator = " ";
    }
  }
}

char *
board_dup_text(const SkbLevel *level)
{
  CellRect board = cell_rect_of_level(level);
  GString *text = g_string_new(NULL);

  g_string_printf(text, "%d %d %u\n", board.width, board.height, skb_level_get_push_limit(level));
  append_weights(text, level);
  for (GlyphLayer layer = GLYPH_LAYER_TERRAIN; layer <= GLYPH_LAYER_CHANNELS; layer++) {
    g_string_append_c(text, '\n');
    FOR_EACH_CELL (cell, board)
      g_string_append_c(text, glyph_layer_get(level, layer, cell));
  }
  return g_string_free(text, FALSE);
}

char *
board_dup_fingerprint(const SkbLevel *level)
{
  g_autofree char *text = board_dup_text(level);
  g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

  return g_strndup(hash, FINGERPRINT_LENGTH);
}
