/* A game on a copy of the open level, with its timeline. It never changes the design.
 *
 * Signals:
 *   "moved" (const SkbStepList *): one move was made, undone or redone
 *   "walked" (const char *moves): the pusher went a whole way at once
 *   "bumped": a move was rejected, and is the proposal now
 *   "jumped": the position is another in some other way
 *   "changed": follows each of those but "bumped" */

#pragma once

#include "document/play/proposal.h"

#define TYPE_PLAYTEST (playtest_get_type())
G_DECLARE_FINAL_TYPE(Playtest, playtest, APP, PLAYTEST, GObject)

/* The playtest shows each push, and each rejection, through @proposal. */
Playtest *playtest_new(Proposal *proposal);

gboolean playtest_start(Playtest *self, const SkbLevel *level, GError **error);
void playtest_stop(Playtest *self);

/* NULL while it is stopped. Everything below needs a game. */
const SkbGame *playtest_get_game(Playtest *self);
const SkbLevel *playtest_get_start(Playtest *self);

/* One level for the whole playtest, whose pieces follow the game. */
const SkbLevel *playtest_get_position(Playtest *self);

/* How many moves the timeline has, those waiting for redo included. */
guint playtest_get_length(Playtest *self);

gboolean playtest_move(Playtest *self, SkbDirection direction);

/* Walks to a free cell, or pushes a box that is beside the pusher. */
gboolean playtest_go_to(Playtest *self, SkbPoint cell, GError **error);

/* Makes the proposed move, after walking to its cell. */
gboolean playtest_commit_proposal(Playtest *self, GError **error);

gboolean playtest_can_undo(Playtest *self);
void playtest_undo(Playtest *self);
void playtest_redo(Playtest *self);
void playtest_seek(Playtest *self, guint n_moves);

/* Undoing at the start brings back the game before the restart. */
void playtest_restart(Playtest *self);

/* Restarts and plays LURD moves. At one that is rejected it stops, proposes it, and fails. */
gboolean playtest_load(Playtest *self, const char *text, GError **error);

/* Tells of a change to the stored solution since the start. */
void playtest_set_solution(Playtest *self, const char *solution);

/* The position as a level. What is left of the stored solution is kept if it wins from here. */
SkbLevel *playtest_dup_new_start(Playtest *self);
