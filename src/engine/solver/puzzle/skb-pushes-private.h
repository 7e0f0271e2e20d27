/* Makes and unmakes one push, under the whole of the rules. */

#pragma once

#include "solver/puzzle/skb-state-private.h"

/* Makes the state's group the boxes that a push on @box shifts. Returns whether they may step. */
gboolean skb_state_gather(SkbState *self, int box, int direction);

/* Shifts the state's group, and not the pusher. */
void skb_state_shift(SkbState *self, int direction);

/* Returns the box that the pusher steps into, or -1. */
int skb_state_find_pushed_box(const SkbState *self, SkbPush push);

/* Makes a push if it is legal. That the pusher can walk to it is the caller's to know. */
gboolean skb_state_push(SkbState *self, SkbPush push);

/* Puts the group of the latest push back, which must have been an ordinary one. */
void skb_state_unpush(SkbState *self, SkbPush push);
