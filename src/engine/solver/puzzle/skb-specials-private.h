/* The special cells of a puzzle, which are ice, pits, portals, gates, ledges and gaps, for a hunt.
 *
 * Elsewhere a hunt moves as on plain terrain. Among these cells it knows the walks of the pusher, and
 * the pushes of one box of one tile. That is less than the rules allow, so it proves nothing.
 *
 * A box that falls goes to its pit's cellar, which is some cell of wall. So it is still a box with a
 * place, and a position says which pits are filled. */

#pragma once

#include "solver/puzzle/skb-state-private.h"

struct SkbSpecials {
  SkbFacts no_facts;
  gboolean has_ice;
  gboolean expects_stoppers; /* a box that a search leaves out may be needed to end a slide */
  SkbSpot *cellars;          /* by spot: that of a pit which a crate may fill, or 0 */
  SkbVector plates[SKB_MAX_CHANNEL]; /* of SkbSpot */
  SkbVector entries;  /* of SkbPush: the pusher's steps into or out of special cells */
  SkbBits *sensitive; /* where a box may change what those steps do */
  SkbBits *supports;  /* plates and cellars, where a box keeps a way open */
  SkbBits *leaky;     /* cells that have to do with others than their neighbours */

  /* For the kinds of one tile; see skb-special-pushes.c. */
  guint8 *special_steps; /* by anchor: the directions in which a push is not all ordinary */
  int *last_arrivals;    /* by anchor: 1 + the last such push that may end there */
  SkbVector arrivals;
};

/* Makes a puzzle that is not plain fit for a hunt. Its placement graphs must be yet to come. */
void skb_specials_init(SkbPuzzle *puzzle, const SkbRestrictions *restrictions);

static inline gboolean
skb_puzzle_is_support(const SkbPuzzle *self, int spot)
{
  return self->specials != NULL && skb_bits_has(self->specials->supports, spot);
}

/* The pieces of one move. The box is lifted from the state, and 0 in a walk. */
typedef struct {
  SkbSpot pusher;
  SkbSpot box;
} SkbMovers;

/* Where a piece of one tile on @from heads for. */
int skb_state_head_for(const SkbState *self, SkbMovers movers, int from, int direction);

/* Plays a move with all its effects on @movers. Returns FALSE if it is rejected or against the
 * restrictions, or shifts anything but just them. */
gboolean skb_state_try_move(const SkbState *self, SkbMovers *movers, int direction);
