/* The deadlock test for corrals that can never be opened, in a classic puzzle. */

#pragma once

#include "solver/deadlocks/skb-corral-private.h"
#include "solver/deadlocks/skb-freeze-private.h"
#include "solver/puzzle/skb-shifts-private.h"
#include "solver/support/skb-table-private.h"

typedef struct {
  const SkbPuzzle *puzzle;
  SkbTable verdicts; /* by the key of a fence */
  SkbBits *unseen;
  SkbBits *region;
  SkbBits *fence;

  /* The search with the fence alone. */
  SkbState state;
  SkbFreeze freeze;
  SkbCorrals corrals;
  SkbTable table;
  SkbVector open;
  SkbVector shifts;
  SkbSpot *key;
  SkbBits *reach;
  SkbBits *inner; /* what the fence keeps the pusher from at first */
  SkbBits *zone;  /* where the boxes stay on the board */
  SkbBits *scratch;
  gboolean was_entered;
  gboolean was_packed;
} SkbSealedCorrals;

void skb_sealed_corrals_init(SkbSealedCorrals *self, const SkbPuzzle *puzzle,
                             const SkbEndings *endings);
gboolean skb_sealed_corrals_find(SkbSealedCorrals *self, const SkbState *state,
                                 const SkbBits *reach);
