#include "document/history/piece-index.h"

/* A row is a bit set: one bit for each letter in it, and these. */
#define HAS_PUSHER (1U << 30)
#define IS_KNOWN (1U << 31)

void
piece_index_forget_cell(PieceIndex *self, SkbPoint cell)
{
  self->rows[cell.y] = 0;
}

void
piece_index_forget_all(PieceIndex *self)
{
  *self = (PieceIndex){0};
}

static guint32
get_bit(SkbPiece piece)
{
  return piece == SKB_PIECE_PUSHER ? HAS_PUSHER : letter_set_of(piece);
}

static guint32
get_row(PieceIndex *self, const SkbLevel *level, int y)
{
  if (self->rows[y] == 0) {
    self->rows[y] = IS_KNOWN;
    for (int x = skb_level_get_width(level); x-- > 0;)
      self->rows[y] |= get_bit(skb_level_get_piece(level, x, y));
  }
  return self->rows[y];
}

LetterSet
piece_index_get_letters(PieceIndex *self, const SkbLevel *level)
{
  guint32 all = 0;

  for (int y = skb_level_get_height(level); y-- > 0;)
    all |= get_row(self, level, y);
  return all & ~(HAS_PUSHER | IS_KNOWN);
}

GArray *
piece_index_list_tiles(PieceIndex *self, const SkbLevel *level, SkbPiece piece)
{
  CellRect board = cell_rect_of_level(level);
  GArray *tiles = g_array_new(FALSE, FALSE, sizeof(SkbPoint));

  for (int y = 0; y < board.height; y++) {
    if (!(get_row(self, level, y) & get_bit(piece)))
      continue;
    for (SkbPoint at = {0, y}; at.x < board.width; at.x++)
      if (skb_level_get_piece(level, at.x, at.y) == piece)
        g_array_append_val(tiles, at);
  }
  return tiles;
}
