#pragma once

#include "fixture.h"

/* The board's first row as the canvas shows it. A gate that has changed is 'O' if open, else 'X'. */
static inline char *
dup_shown_row(const SkbLevel *board, const Interim *interim)
{
  static const char grounds[] = {
      [INTERIM_GROUND_PIT] = '%',
      [INTERIM_GROUND_FILLED_PIT] = '-',
      [INTERIM_GROUND_OPEN_GATE] = 'O',
      [INTERIM_GROUND_CLOSED_GATE] = 'X',
  };
  GString *row = g_string_new(NULL);

  for (SkbPoint at = {0, 0}; at.x < skb_level_get_width(board); at.x++) {
    InterimCell shown = {at, cell_read(board, at).piece};

    for (guint i = 0; i < interim_get_length(interim); i++)
      if (point_equal(g_array_index(interim->cells, InterimCell, i).at, at))
        shown = g_array_index(interim->cells, InterimCell, i);
    if (shown.piece != SKB_PIECE_NONE)
      g_string_append_c(row, (char)shown.piece);
    else if (shown.ground != INTERIM_GROUND_SAME)
      g_string_append_c(row, grounds[shown.ground]);
    else
      g_string_append_c(row, skb_terrain_get_glyph(cell_read(board, at).terrain));
  }
  return g_string_free(row, FALSE);
}
