/* Works out verdicts in the background, the open level's first, and puts them on the entries.
 *
 * Signal: "changed", when the open level's verdict or the search for it has. */

#pragma once

#include "document/document.h"

#define TYPE_JUDGE (judge_get_type())
G_DECLARE_FINAL_TYPE(Judge, judge, APP, JUDGE, GObject)

Judge *judge_new(Document *document);

/* An edit stops the work on the open level; this takes it up again. */
void judge_resume(Judge *self);

/* Other levels are judged only while something shows them, so that a huge pack costs no more than
 * a small one. */
void judge_watch(Judge *self, LevelEntry *entry);
void judge_unwatch(Judge *self, LevelEntry *entry);

/* Whether more time could add to the open level's verdict. */
gboolean judge_can_search_longer(Judge *self);
void judge_search_longer(Judge *self);

/* Ends the search on the open level, with what is known. */
void judge_stop(Judge *self);

/* FALSE unless a search on the open level has been going for a while. */
gboolean judge_get_progress(Judge *self, double *seconds, guint64 *n_positions);
