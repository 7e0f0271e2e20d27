/* Which of the 26 letters are taken. */

#pragma once

#include "document/history/piece-index.h"

/* It reads the whole board, which document_get_letters() does not. */
LetterSet letters_of_boxes(const SkbLevel *level);

/* Adds the first letter that is not in @taken to it, and returns that, or SKB_PIECE_NONE. */
SkbPiece letters_take_fresh(LetterSet *taken, GError **error);
