/* Where the pusher can get to in the loaded layout without a push. Such moves may be one-way. */

#pragma once

#include "solver/moves/skb-playfield-private.h"

typedef struct {
  SkbPlayfield *field;
  SkbSpot *queue;
  SkbSpot *previous;  /* by spot; all zeroes between calls */
  guint8 *directions; /* by spot: of the move that reached it */
  SkbSpot *layout;    /* scratch */
} SkbWalks;

void skb_walks_init(SkbWalks *self, SkbPlayfield *field);

#define SKB_NEAREST_EXIT 0

/* Appends the moves of a shortest walk to a spot, or to SKB_NEAREST_EXIT. There must be one,
 * unless the budget stops. */
void skb_walks_append(SkbWalks *self, int from, int to, GString *moves);
