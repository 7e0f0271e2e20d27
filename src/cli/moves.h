/* Plays the moves that a command is given. */

#pragma once

#include <sokenban.h>

/* Plays expanded moves to their end, and skips those that are rejected. Returns the positions of
 * these, from 1, as an array of guint. The first few are told to @print, if it is not NULL. */
GArray *moves_play(SkbGame *game, const char *moves, void (*print)(const char *format, ...));
