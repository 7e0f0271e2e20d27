/* The open pack's levels in order, as a GListStore of LevelEntry that keeps their indexes right. */

#pragma once

#include "document/history/level-entry.h"

typedef GListStore LevelList;

LevelList *level_list_new(void);
guint level_list_get_length(LevelList *self);
LevelEntry *level_list_get(LevelList *self, guint index);

/* Replaces a run of entries with @added, and returns those that it took out. */
GPtrArray *level_list_splice(LevelList *self, guint index, guint n_removed, const GPtrArray *added);

/* The index of a level that once had @id and @index: by its id if that is still there, or else by its
 * place. */
guint level_list_find_again(LevelList *self, const char *id, guint index);

/* The set of the levels' ids. */
GHashTable *level_list_dup_ids(LevelList *self);

/* Tells each level that has the id of an earlier one. */
void level_list_mark_shared_ids(LevelList *self);

/* New entries for a pack's levels, which they share with it. */
GPtrArray *level_entries_from_pack(const SkbPack *pack);
