/* All that a level's puzzle consists of, as the web game holds it and as a report recognises it. */

#pragma once

#include <sokenban.h>

#define FINGERPRINT_LENGTH 16

/* Six lines: the width, height and push limit; the weights above 1, as in "A=2 C=3"; and a glyph for
 * each cell in reading order, of the terrain, the goals, the pieces and the channels. Reports that
 * people have sent depend on every byte of it. */
char *board_dup_text(const SkbLevel *level);

/* The start of that text's SHA-256. */
char *board_dup_fingerprint(const SkbLevel *level);
