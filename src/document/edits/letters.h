/* Which of the 26 letters are taken. */

#pragma once

#include <sokenban.h>

typedef guint32 LetterSet;

/* The set of one letter; empty for anything that is not a letter. */
static inline LetterSet
letter_set_of(SkbPiece piece)
{
  return piece >= 'A' && piece <= 'Z' ? 1U << (piece - 'A') : 0;
}

LetterSet letters_of_boxes(const SkbLevel *level);

/* Adds the first letter that is not in @taken to it, and returns that, or SKB_PIECE_NONE. */
SkbPiece letters_take_fresh(LetterSet *taken, GError **error);
