/* Works out the levels' health in the background, the open level's first, and puts it on the entries.
 *
 * Signals:
 *   "changed": the open level's health has, or the search for it
 *   "level-checked": more is known about some level, open or not */

#pragma once

#include "document/history/document.h"

#define TYPE_VERDICT_FINDER (verdict_finder_get_type())
G_DECLARE_FINAL_TYPE(VerdictFinder, verdict_finder, APP, VERDICT_FINDER, GObject)

/* Work that is done only while something asks for it. */
typedef enum {
  DEMAND_OPEN_PROFILE,
  DEMAND_PACK_CHECK,
  DEMAND_PACK_PROFILE, /* the check and the profile of every level */
  N_DEMANDS,
} Demand;

VerdictFinder *verdict_finder_new(Document *document);

/* An edit stops the work on the open level; this takes it up again. */
void verdict_finder_resume(VerdictFinder *self);

/* Other levels are checked only while something shows them, so that a huge pack costs no more than
 * a small one. */
void verdict_finder_watch(VerdictFinder *self, LevelEntry *entry);
void verdict_finder_unwatch(VerdictFinder *self, LevelEntry *entry);

/* Demands are counted: remove each that was added. */
void verdict_finder_add_demand(VerdictFinder *self, Demand demand);
void verdict_finder_remove_demand(VerdictFinder *self, Demand demand);

/* Whether more time could add to the open level's health. */
gboolean verdict_finder_can_search_longer(VerdictFinder *self);
void verdict_finder_search_longer(VerdictFinder *self);

/* Ends the search on the open level, with what is known. */
void verdict_finder_stop(VerdictFinder *self);

/* FALSE unless a search on the open level has been going for a while. */
gboolean verdict_finder_get_progress(VerdictFinder *self, double *seconds, guint64 *n_positions);
