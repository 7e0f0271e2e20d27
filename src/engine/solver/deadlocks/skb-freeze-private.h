/* The deadlock test for boxes that can never move again. */

#pragma once

#include "solver/puzzle/skb-endings-private.h"
#include "solver/puzzle/skb-state-private.h"

typedef struct {
  const SkbEndings *endings;
  guint8 *is_frozen; /* by box */
  int *boxes;        /* those that were suspected; the frozen ones are marked */
  int n_boxes;
  int *chain;
} SkbFreeze;

void skb_freeze_init(SkbFreeze *self, const SkbPuzzle *puzzle, const SkbEndings *endings);

/* Looks at @boxes and all that touch them. Returns a box that is frozen where that loses the
 * level, or -1. */
int skb_freeze_find_loss(SkbFreeze *self, const SkbState *state, const int *boxes, int n_boxes);
