/* Works out the levels' health in the background, the open level's first, and puts it on the entries.
 *
 * Signals:
 *   "changed": the open level's health has, or the search for it
 *   "level-checked": more is known about some level, open or not */

#pragma once

#include "document/history/document.h"

#define TYPE_HEALTH_FINDER (health_finder_get_type())
G_DECLARE_FINAL_TYPE(HealthFinder, health_finder, APP, HEALTH_FINDER, GObject)

/* Work that is done only while something asks for it. */
typedef enum {
  DEMAND_OPEN_DIFFICULTY,
  DEMAND_PACK_CHECK,
  DEMAND_PACK_DIFFICULTY, /* which includes the check */
  N_DEMANDS,
} Demand;

HealthFinder *health_finder_new(Document *document);

/* An idea that is being tried counts as the open level, until this is called with NULL. */
void health_finder_set_idea(HealthFinder *self, LevelEntry *idea);
LevelEntry *health_finder_get_entry(HealthFinder *self);

/* An edit stops the work on the open level; this takes it up again. */
void health_finder_resume(HealthFinder *self);

/* Other levels are checked only while something shows them, so that a huge pack costs no more than
 * a small one. */
void health_finder_watch(HealthFinder *self, LevelEntry *entry);
void health_finder_unwatch(HealthFinder *self, LevelEntry *entry);

/* Demands are counted: remove each that was added. */
void health_finder_add_demand(HealthFinder *self, Demand demand);
void health_finder_remove_demand(HealthFinder *self, Demand demand);

/* Whether more time could add to the open level's health. */
gboolean health_finder_can_search_longer(HealthFinder *self);
void health_finder_search_longer(HealthFinder *self);

/* Ends the search on the open level, with what is known. */
void health_finder_stop(HealthFinder *self);

/* FALSE unless a search on the open level has been going for a while. */
gboolean health_finder_get_progress(HealthFinder *self, double *seconds, guint64 *n_positions);
