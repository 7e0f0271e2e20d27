/* Move generation for either side: the ways from a position to its neighbours. */

#pragma once

#include "solver/puzzle/skb-pushes-private.h"

/* A box goes to another anchor, and the pusher ends on a spot. */
typedef struct {
  guint16 box;
  SkbSpot to;
  SkbSpot pusher;
  guint8 chain; /* 0 for a box that moves alone; else it takes one step, and others with it */
  guint8 is_special;
} SkbShift;

/* Makes @shifts each push from @reach, or each way to take one back. Returns FALSE if some were left
 * out, as they are when many boxes stand in a row behind a pull. */
gboolean skb_state_list_shifts(SkbState *self, SkbSide side, const SkbBits *reach,
                               SkbVector *shifts);

/* Makes a listed shift. The state's group is then the boxes that moved. */
void skb_state_apply(SkbState *self, SkbSide side, SkbShift shift);

/* The push that makes a listed forward shift, unless that is special. */
static inline SkbPush
skb_state_get_push(const SkbState *self, SkbShift shift)
{
  int direction = skb_puzzle_direction(self->puzzle, self->anchors[shift.box], shift.to);
  return (SkbPush){shift.pusher - self->puzzle->delta[direction], direction};
}
