/* A game on a copy of the open level, with its timeline. It never changes the design.
 *
 * Signals:
 *   "moved" (const GPtrArray *plans): a move was made, undone or redone, or the pusher walked
 *   "bumped": a move was rejected, and is the proposal now
 *   "jumped": the position is another in some other way
 *   "changed": follows each of those but "bumped"
 *   "replaying": play_mode_is_replaying() has changed
 *   "cued": the moves of play_mode_cue() are on the timeline, and the game is at their start
 *   "notice" (const char *message): why a replay failed or stopped short, or that a walk has no way back */

#pragma once

#include "document/history/level-entry.h"
#include "document/play/proposal.h"

#define TYPE_PLAY_MODE (play_mode_get_type())
G_DECLARE_FINAL_TYPE(PlayMode, play_mode, APP, PLAY_MODE, GObject)

/* Play mode shows each push, and each rejection, through @proposal. */
PlayMode *play_mode_new(Proposal *proposal);

/* Replays the moves that were last made in the level, as far as they go on its present board. They
 * stay whole until the designer moves or restarts; moves that are only watched never replace them. */
gboolean play_mode_start(PlayMode *self, LevelEntry *entry, GError **error);
void play_mode_stop(PlayMode *self);

/* NULL while it is stopped. Everything below needs a game. */
const SkbGame *play_mode_get_game(PlayMode *self);
const SkbLevel *play_mode_get_start(PlayMode *self);

/* One level for as long as play goes on, whose pieces and pits follow the game. */
const SkbLevel *play_mode_get_position(PlayMode *self);

/* How many moves the timeline has, those waiting for redo included. */
guint play_mode_get_length(PlayMode *self);

/* A replay runs on another thread. A move waits for its end, and anything else cancels it. */
gboolean play_mode_is_replaying(PlayMode *self);

/* Returns FALSE if the move is rejected. */
gboolean play_mode_move(PlayMode *self, SkbDirection direction);

/* Walks to a free cell, or moves toward one that is beside the pusher. */
gboolean play_mode_go_to(PlayMode *self, SkbPoint cell, GError **error);

/* Makes the proposed move, after walking to its cell. It does not walk for a rejection. */
gboolean play_mode_commit_proposal(PlayMode *self, GError **error);

gboolean play_mode_can_undo(PlayMode *self);
void play_mode_undo(PlayMode *self);
void play_mode_redo(PlayMode *self);

/* A long way takes a replay. */
void play_mode_seek(PlayMode *self, guint n_moves);

/* Undoing at the start brings back the game before the restart. */
void play_mode_restart(PlayMode *self);

/* Replays LURD moves as a new game, and fails if they cannot be read. At a rejected move the game
 * stops and proposes it; past the replay limit the old game stays. */
gboolean play_mode_load(PlayMode *self, const char *text, GError **error);

/* Likewise, and then goes back to the start, unless a move is rejected. */
gboolean play_mode_cue(PlayMode *self, const char *text, GError **error);

/* As skb_level_list_facts(), for the last move that is made. There must be one. */
GStrv play_mode_list_last_facts(PlayMode *self);

/* Tells of a change to the stored solution since the start. */
void play_mode_set_solution(PlayMode *self, const char *solution);

/* The position as a level. What is left of the stored solution is kept if the moves so far were
 * its own, or if it soon wins from here. */
SkbLevel *play_mode_dup_new_start(PlayMode *self);
