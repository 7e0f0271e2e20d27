/* Replays that can be given up: cancelled on another thread, or kept short on the window's. */

#pragma once

#include <sokenban.h>

/* As skb_game_replay(), of moves as people write them. If it is cancelled, they do not win. */
SkbReplay replay_to_win(SkbGame *game, const char *text, GCancellable *cancellable);

/* The cells that pieces may cross in a replay on the window's thread. */
#define REPLAY_BRIEF_DISTANCE 20000

/* The cells that a move's pieces cross. */
gint64 replay_measure(const SkbStepList *steps);

/* Whether expanded moves win within REPLAY_BRIEF_DISTANCE. */
gboolean replay_wins_briefly(SkbGame *game, const char *moves);
