#include "document/edits/letters.h"

#include "common/cell-rect.h"
#include "document/refusal.h"

#include <glib/gi18n.h>

LetterSet
letters_of_boxes(const SkbLevel *level)
{
  CellRect board = cell_rect_of_level(level);
  LetterSet letters = 0;

  FOR_EACH_CELL (at, board)
    letters |= letter_set_of(skb_level_get_piece(level, at.x, at.y));
  return letters;
}

SkbPiece
letters_take_fresh(LetterSet *taken, GError **error)
{
  for (SkbPiece letter = 'A'; letter <= 'Z'; letter++) {
    if (!(*taken & letter_set_of(letter))) {
      *taken |= letter_set_of(letter);
      return letter;
    }
  }
  refuse(error, _("All 26 letters are taken. Delete or merge a box, or use crates."));
  return SKB_PIECE_NONE;
}
