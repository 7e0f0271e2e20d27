/* Replays that can be given up: cancelled on another thread, or kept short on the window's. */

#pragma once

#include <sokenban.h>

typedef enum {
  REPLAY_LOAD,
  REPLAY_CUE,
  REPLAY_SEEK,
  REPLAY_RESUME,
} ReplayKind;

/* Moves to play from a level's start, as the data of a job, and what came of them. */
typedef struct {
  ReplayKind kind;
  SkbLevel *start;
  char *moves;
  guint stop;           /* how many moves stay made, unless one is rejected */
  gboolean expects_win; /* an earlier win is then the stop */
  SkbGame *game;
  guint n_legal;
  gboolean is_rejected; /* the game stands before a move that it cannot make */
  GError *error;
} Replay;

void replay_run(gpointer data, GCancellable *cancellable);
void replay_free(gpointer data);

/* The cells that pieces may cross in a replay on the window's thread. */
#define REPLAY_BRIEF_DISTANCE 20000

/* The cells that a move's pieces cross. */
gint64 replay_measure(const SkbStepList *steps);

/* Whether expanded moves win within REPLAY_BRIEF_DISTANCE. */
gboolean replay_wins_briefly(SkbGame *game, const char *moves);
