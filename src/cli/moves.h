/* Plays the moves that a command is given. */

#pragma once

#include <sokenban.h>

typedef void (*PrintFunc)(const char *format, ...);

/* Plays expanded moves to their end, and skips those that are rejected. Returns the positions of
 * these, from 1, as an array of guint, or NULL past the replay limit. The first few are told to
 * @print, if it is not NULL. */
GArray *moves_play(SkbGame *game, const char *moves, PrintFunc print, GError **error);
