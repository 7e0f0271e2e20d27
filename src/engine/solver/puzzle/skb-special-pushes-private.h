/* The pushes of a box of one tile in which a special cell plays a part, for either side. */

#pragma once

#include "solver/puzzle/skb-specials-private.h"

typedef struct {
  SkbPush push;
  SkbMovers then; /* after the push or, backward, before it */
} SkbSpecialPush;

/* Notes where such pushes may start and end. */
void skb_special_pushes_init(const SkbPuzzle *puzzle);

/* Makes @pushes those of a lifted box on @anchor that the pusher can make from @reach, or that leave
 * the box there and the pusher in @reach. */
void skb_state_list_special_pushes(const SkbState *self, SkbSide side, const SkbKind *kind,
                                   int anchor, const SkbBits *reach, SkbVector *pushes);

/* Whether that list may have any. */
static inline gboolean
skb_puzzle_has_special_pushes(const SkbPuzzle *self, SkbSide side, const SkbKind *kind, int anchor)
{
  return self->specials != NULL && kind->tiles.length == 1 &&
         (side == SKB_FORWARD ? self->specials->special_steps[anchor]
                              : self->specials->last_arrivals[anchor]) != 0;
}
