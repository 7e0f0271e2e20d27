/* All that a puzzle consists of, as a text and as its fingerprint. Testers' reports, saved games and
 * the records of exports depend on every byte of both. */

#pragma once

#include "core/board.h"

#define CORE_FINGERPRINT_LENGTH 16

typedef void (*CoreCharacterFunc)(char character, void *data);

/* Six lines: the width, height and push limit; the weights above 1 of the boxes that are there, as in
 * "A=2 C=3"; and a glyph for each cell in reading order, of the terrain, the goals, the pieces and the
 * channels. */
void core_spell_board(const CoreBoard *board, CoreCharacterFunc put, void *data);

/* The start of that text's SHA-256, in hexadecimal. */
void core_make_fingerprint(const CoreBoard *board, char text[CORE_FINGERPRINT_LENGTH + 1]);
