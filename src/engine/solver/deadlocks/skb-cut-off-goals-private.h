/* The deadlock test for goals that frozen boxes cut off from the others, in a classic puzzle. */

#pragma once

#include "solver/puzzle/skb-routes-private.h"
#include "solver/support/skb-table-private.h"

typedef struct {
  const SkbPuzzle *puzzle;
  SkbTable zones; /* by frozen cells: for each goal, the cells from which a lone box gets there */
  SkbState state;
  SkbRoutes routes;
  SkbSpot *key;
  SkbBits *frozen;
  SkbBits *unmatched; /* cells of boxes */
  SkbBits *unseen;
  SkbBits *boxes;
  int *goal_of; /* by spot */
} SkbCutOffGoals;

void skb_cut_off_goals_init(SkbCutOffGoals *self, const SkbPuzzle *puzzle);

/* @is_frozen is by box, and true only for boxes on goals. */
gboolean skb_cut_off_goals_find(SkbCutOffGoals *self, const SkbState *state,
                                const guint8 *is_frozen);
