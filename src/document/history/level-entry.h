/* One level of the open pack, with what the editor knows about it.
 *
 * Signals: "changed", when the level or its index has changed; "verdict-changed". */

#pragma once

#include "document/verdict.h"

#define TYPE_LEVEL_ENTRY (level_entry_get_type())
G_DECLARE_FINAL_TYPE(LevelEntry, level_entry, APP, LEVEL_ENTRY, GObject)

LevelEntry *level_entry_new(SkbLevel *level);

/* Only commands may change the level. */
SkbLevel *level_entry_get_level(LevelEntry *self);

guint level_entry_get_index(LevelEntry *self);
void level_entry_set_index(LevelEntry *self, guint index);

/* Grows at each change to the level, so that an answer about an older board can be dropped. */
guint level_entry_get_revision(LevelEntry *self);
void level_entry_touch(LevelEntry *self, gboolean same_puzzle);

const Verdict *level_entry_get_verdict(LevelEntry *self);
void level_entry_set_verdict(LevelEntry *self, const Verdict *verdict);
