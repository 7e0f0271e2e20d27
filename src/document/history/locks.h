/* The cells of a level that ideas leave as they are. Locks are not saved and make no undo step. They
 * follow their cells when the board changes shape or a selection moves. */

#pragma once

#include "document/history/level-entry.h"

#include <sokenban-internal.h>

gboolean locks_has(LevelEntry *entry, SkbPoint cell);
guint locks_count(LevelEntry *entry);

/* Of SkbPoint, in no order. */
GArray *locks_list(LevelEntry *entry);

/* A cell beyond the board is ignored. */
void locks_set(LevelEntry *entry, SkbPoint cell, gboolean locked);
void locks_clear(LevelEntry *entry);

/* Call it after the board has changed. The old places of the locks that are gone are added to
 * @lost, an array of SkbPoint, unless that is NULL. */
void locks_move(LevelEntry *entry, SkbCellMap map, gconstpointer data, GArray *lost);
