/* Runs the generator for the open level on other threads, and keeps the ideas that it finds.
 *
 * The ideas are outdated while another level is open, or this one is neither as it was nor one of
 * them. That ends the search, and an undo brings them back. New levels without locks take little
 * but their size from the board, so painting leaves them be.
 *
 * Signal: "changed", of the state, the progress or the list. */

#pragma once

#include "document/ideas/idea.h"
#include "document/ideas/order.h"
#include "document/workspace.h"

#define IDEAS_PER_SEARCH 6

typedef enum {
  IDEAS_UNASKED,
  IDEAS_WORKING,
  IDEAS_DONE,
  IDEAS_TIMED_OUT,
  IDEAS_STOPPED,
  IDEAS_REFUSED,
  IDEAS_OUTDATED,
} IdeasState;

#define TYPE_IDEA_FINDER (idea_finder_get_type())
G_DECLARE_FINAL_TYPE(IdeaFinder, idea_finder, APP, IDEA_FINDER, GObject)

IdeaFinder *idea_finder_new(Workspace *workspace);
Workspace *idea_finder_get_workspace(IdeaFinder *self);

/* Drops the ideas so far, and searches for at most @seconds. */
void idea_finder_ask(IdeaFinder *self, const Order *order, double seconds);

/* Keeps the ideas so far. */
void idea_finder_stop(IdeaFinder *self);

IdeasState idea_finder_get_state(IdeaFinder *self);
SkbAim idea_finder_get_aim(IdeaFinder *self); /* of the last search */

/* Why no level can meet the order, in IDEAS_REFUSED. */
const char *idea_finder_get_refusal(IdeaFinder *self);

/* From 0 to 1: the share of the ideas or of the time, whichever is greater. */
double idea_finder_get_progress(IdeaFinder *self);

/* Of Idea, the hardest first. */
GListModel *idea_finder_get_ideas(IdeaFinder *self);

/* The idea that the workspace is trying out, or NULL. */
Idea *idea_finder_get_tried(IdeaFinder *self);

/* Each is one undo step, for an idea that is not outdated. Taking keeps the level's details and
 * pins, and pins the needs that were asked for. A draft goes after the level, which stays open. */
void idea_finder_take(IdeaFinder *self, Idea *idea);
gboolean idea_finder_add_draft(IdeaFinder *self, Idea *idea, GError **error);
