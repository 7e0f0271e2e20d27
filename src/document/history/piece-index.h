/* Knows which rows hold the pusher and each letter, so that finding one reads only those rows. */

#pragma once

#include "common/cell-rect.h"

typedef guint32 LetterSet;

/* The set of one letter; empty for anything that is not a letter. */
static inline LetterSet
letter_set_of(SkbPiece piece)
{
  return piece >= 'A' && piece <= 'Z' ? 1U << (piece - 'A') : 0;
}

/* All zeroes knows nothing yet. */
typedef struct {
  guint32 rows[SKB_MAX_SIDE];
} PieceIndex;

/* Say what has changed since the last question. */
void piece_index_forget_cell(PieceIndex *self, SkbPoint cell);
void piece_index_forget_all(PieceIndex *self);

LetterSet piece_index_get_letters(PieceIndex *self, const SkbLevel *level);

/* The cells of the pusher or of a letter, as SkbPoint in reading order. */
GArray *piece_index_list_tiles(PieceIndex *self, const SkbLevel *level, SkbPiece piece);
