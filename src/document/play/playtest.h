/* A game on a copy of the open level, with its timeline. It never changes the design.
 *
 * Signals:
 *   "moved" (const PlayedMoves *): a move was made, undone or redone, or the pusher walked
 *   "bumped": a move was rejected, and is the proposal now
 *   "jumped": the position is another in some other way
 *   "changed": follows each of those but "bumped"
 *   "replaying": playtest_is_replaying() has changed
 *   "cued": the moves of playtest_cue() are on the timeline, and the game is at their start
 *   "notice" (const char *message): why a replay failed or stopped short, or that a walk has no way back */

#pragma once

#include "document/history/level-entry.h"
#include "document/play/played-moves.h"
#include "document/play/proposal.h"

#define TYPE_PLAYTEST (playtest_get_type())
G_DECLARE_FINAL_TYPE(Playtest, playtest, APP, PLAYTEST, GObject)

/* The playtest shows each push, and each rejection, through @proposal. */
Playtest *playtest_new(Proposal *proposal);

/* Replays the moves that were last made in the level, as far as they go on its present board. They
 * stay whole until the designer moves or restarts; moves that are only watched never replace them. */
gboolean playtest_start(Playtest *self, LevelEntry *entry, GError **error);
void playtest_stop(Playtest *self);

/* NULL while it is stopped. Everything below needs a game. */
const SkbGame *playtest_get_game(Playtest *self);
const SkbLevel *playtest_get_start(Playtest *self);

/* One level for the whole playtest, whose pieces and pits follow the game. */
const SkbLevel *playtest_get_position(Playtest *self);

/* How many moves the timeline has, those waiting for redo included. */
guint playtest_get_length(Playtest *self);

/* A replay runs on another thread. A move waits for its end, and anything else cancels it. */
gboolean playtest_is_replaying(Playtest *self);

/* Returns FALSE if the move is rejected. */
gboolean playtest_move(Playtest *self, SkbDirection direction);

/* Walks to a free cell, or moves toward one that is beside the pusher. */
gboolean playtest_go_to(Playtest *self, SkbPoint cell, GError **error);

/* Makes the proposed move, after walking to its cell. It does not walk for a rejection. */
gboolean playtest_commit_proposal(Playtest *self, GError **error);

gboolean playtest_can_undo(Playtest *self);
void playtest_undo(Playtest *self);
void playtest_redo(Playtest *self);

/* A long way takes a replay. */
void playtest_seek(Playtest *self, guint n_moves);

/* Undoing at the start brings back the game before the restart. */
void playtest_restart(Playtest *self);

/* Replays LURD moves as a new game, and fails if they cannot be read. At a rejected move the game
 * stops and proposes it; past the replay limit the old game stays. */
gboolean playtest_load(Playtest *self, const char *text, GError **error);

/* Likewise, and then goes back to the start, unless a move is rejected. */
gboolean playtest_cue(Playtest *self, const char *text, GError **error);

/* Tells of a change to the stored solution since the start. */
void playtest_set_solution(Playtest *self, const char *solution);

/* The position as a level. What is left of the stored solution is kept if the moves so far were
 * its own, or if it soon wins from here. */
SkbLevel *playtest_dup_new_start(Playtest *self);
