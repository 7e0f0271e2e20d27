/* Moves as their pushes and the cells that those are made from, so that the walks between them can
 * be found anew on another board. */

#pragma once

#include "model/skb-pin-internal.h"
#include "rules/skb-moves.h"

/* A game on which tracks are tried one after another, until the work is spent. */
typedef struct {
  SkbGame *game;
  guint64 most_work; /* in steps, as SKB_MAX_REPLAY_STEPS counts them */
  GCancellable *cancellable;
} SkbTrial;

/* From then on, its answers mean nothing. */
gboolean skb_trial_is_spent(const SkbTrial *self);

/* It never changes, so threads may share it. */
typedef struct {
  char *moves;   /* one letter each, up to the win */
  GArray *stops; /* where the pusher stands before each push */
  SkbReplay outcome;
} SkbTrack;

/* Plays expanded moves from the start. */
SkbTrack *skb_track_new(SkbTrial *trial, const char *moves);
SkbTrack *skb_track_ref(SkbTrack *self);
void skb_track_unref(SkbTrack *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbTrack, skb_track_unref)

gboolean skb_track_equal(const SkbTrack *self, const SkbTrack *other);
SkbTrack *skb_track_dup_moved(const SkbTrack *self, SkbCellMap map, gconstpointer data);

/* Makes the pushes for as long as they can be made, with a new walk wherever the old one fails.
 * Gives those moves and then the rest as they were, or NULL if it gets nowhere. */
char *skb_track_follow(const SkbTrack *self, SkbTrial *trial, gboolean *wins);
