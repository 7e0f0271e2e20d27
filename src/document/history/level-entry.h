/* One level of the open pack, with what the editor knows about it.
 *
 * Signals:
 *   "changed": the level or its index has
 *   "health-changed"
 *   "learned": follows that, after level_entry_merge_analysis() has added to the health */

#pragma once

#include "document/health.h"

#define TYPE_LEVEL_ENTRY (level_entry_get_type())
G_DECLARE_FINAL_TYPE(LevelEntry, level_entry, APP, LEVEL_ENTRY, GObject)

LevelEntry *level_entry_new(SkbLevel *level);

/* Only commands may change the level. */
SkbLevel *level_entry_get_level(LevelEntry *self);

guint level_entry_get_index(LevelEntry *self);
void level_entry_set_index(LevelEntry *self, guint index);

/* Grows at each change to the level, so that an answer about an older board can be dropped. */
guint level_entry_get_revision(LevelEntry *self);
void level_entry_touch(LevelEntry *self, LevelChange change);

const Health *level_entry_get_health(LevelEntry *self);
const SkbVerdictInfo *level_entry_get_verdict(LevelEntry *self);

/* Keeps what was learned meanwhile, and the shared id, which is a matter of the pack. */
void level_entry_set_health(LevelEntry *self, const Health *health);

/* Takes what a job has found, unless the puzzle has changed since. */
void level_entry_merge_analysis(LevelEntry *self, const SkbAnalysis *analysis);

void level_entry_set_same_id_as(LevelEntry *self, guint number);

/* The pushes of its solution and move lists, which the history keeps in step. May be NULL. */
SkbTracks *level_entry_get_tracks(LevelEntry *self);
void level_entry_set_tracks(LevelEntry *self, SkbTracks *tracks);

/* Says that the level is now in the file as it is, or that its saved state is not known. */
void level_entry_set_saved(LevelEntry *self, gboolean is_saved);

/* To be called before each change to the level. */
void level_entry_prepare_change(LevelEntry *self);

/* The level as it was last opened or saved; NULL for one that is in no file. */
const SkbLevel *level_entry_get_saved(LevelEntry *self);
