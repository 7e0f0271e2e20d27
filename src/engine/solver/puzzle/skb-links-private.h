/* The pusher's walks among special cells, which may be one-way. A link is a move without a push into
 * or out of such a cell, with where it ends. */

#pragma once

#include "solver/puzzle/skb-state-private.h"

typedef struct {
  SkbSpot ends[SKB_N_SIDES]; /* where a search of that side takes it: its start, and its end */
  guint16 direction;
} SkbLink;

struct SkbLinks {
  SkbLink *items;
  int length;
  gboolean is_stale; /* a box has moved where it may matter */
  SkbBits *ordinary; /* these three are scratch */
  SkbBits *region;
  SkbBits *way_back;
};

SkbLinks *skb_links_new(const SkbPuzzle *puzzle);

/* The links of the state's position. */
const SkbLinks *skb_state_get_links(const SkbState *self);

/* Makes @reach the cells that the pusher can get to from @seed or, backward, from which it can get
 * to @seed. */
void skb_state_follow_links(const SkbState *self, SkbSide side, int seed, SkbBits *reach);

/* Returns the cells of that @reach which it can also get back from, or to. They are scratch. */
const SkbBits *skb_state_find_round_trips(const SkbState *self, SkbSide side, int seed,
                                          const SkbBits *reach);
