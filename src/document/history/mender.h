/* Mends a level's solution and move lists after an edit: at once if that fits into a frame, and
 * else on another thread. */

#pragma once

#include "document/history/level-entry.h"
#include "document/job.h"

/* @mended is a copy of the level with the new moves. */
typedef void (*MendedFunc)(gpointer owner, const SkbLevel *mended, SkbTracks *tracks);

/* Notes the pushes of the entry's moves, before an edit. */
void mender_prepare(LevelEntry *entry);

/* Returns FALSE, without a call of @done, if it would take too long. */
gboolean mender_try(LevelEntry *entry, MendedFunc done, gpointer owner);

/* Cancel the job when the level changes. */
void mender_start(JobSlot *job, LevelEntry *entry, MendedFunc done, gpointer owner);
