/* An ordering that needs no knowledge of the rules: prefer a position that has a box, or a pair of
 * boxes, where no position as good has had them. */

#pragma once

#include "solver/puzzle/skb-state-private.h"

typedef struct {
  SkbBudget *budget;
  SkbBits *seen; /* by hash; a collision only delays a position */
  guint n_bits;
  guint n_set;
} SkbNovelty;

void skb_novelty_init(SkbNovelty *self, SkbBudget *budget);
void skb_novelty_forget(SkbNovelty *self);

/* Compares with the earlier positions of the same @score. Returns 0 if a box of the state's group
 * is in a new place, 1 if it makes a new pair, and else 2. */
int skb_novelty_rate(SkbNovelty *self, const SkbState *state, guint score);

/* Returns whether this is the first time that @item is noted. */
gboolean skb_novelty_note(SkbNovelty *self, guint64 item);
