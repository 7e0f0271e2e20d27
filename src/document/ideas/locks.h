/* The cells of a level that ideas leave as they are. Locks are not saved and make no undo step. They
 * hold for the size that the board had when they were set. */

#pragma once

#include "document/history/level-entry.h"

gboolean locks_has(LevelEntry *entry, SkbPoint cell);
guint locks_count(LevelEntry *entry);

/* A cell beyond the board is ignored. */
void locks_set(LevelEntry *entry, SkbPoint cell, gboolean locked);
void locks_clear(LevelEntry *entry);
