#pragma once

#include "fixture.h"

/* The board's first row as the canvas shows it. A gate that has changed is 'O' if open, else 'X'. */
static inline char *
dup_shown_row(const SkbLevel *board, const MidMove *mid_move)
{
  static const char grounds[] = {
      [MID_MOVE_GROUND_PIT] = '%',
      [MID_MOVE_GROUND_FILLED_PIT] = '-',
      [MID_MOVE_GROUND_OPEN_GATE] = 'O',
      [MID_MOVE_GROUND_CLOSED_GATE] = 'X',
  };
  GString *row = g_string_new(NULL);

  for (SkbPoint at = {0, 0}; at.x < skb_level_get_width(board); at.x++) {
    MidMoveCell shown = {at, cell_read(board, at).piece};

    for (guint i = 0; i < mid_move_get_length(mid_move); i++)
      if (point_equal(g_array_index(mid_move->cells, MidMoveCell, i).at, at))
        shown = g_array_index(mid_move->cells, MidMoveCell, i);
    if (shown.piece != SKB_PIECE_NONE)
      g_string_append_c(row, (char)shown.piece);
    else if (shown.ground != MID_MOVE_GROUND_SAME)
      g_string_append_c(row, grounds[shown.ground]);
    else
      g_string_append_c(row, skb_terrain_get_glyph(cell_read(board, at).terrain));
  }
  return g_string_free(row, FALSE);
}
