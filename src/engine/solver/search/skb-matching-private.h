/* The cheapest way to give each of some slots a box of its own. */

#pragma once

#include "solver/puzzle/skb-endings-private.h"

typedef struct {
  SkbBudget *budget;
  int *row_price;
  int *column_price;
  int *row_of; /* by column */
  int *previous;
  int *slack;
  guint8 *visited;

  /* The latest problem. Where each box has a slot, the next starts from its answer. */
  const guint16 **rows;
  SkbSpot *anchors; /* by column */
  int n_rows;
  guint8 *is_matched; /* by row */
  SkbBits *arrivals;  /* scratch, and empty between calls: the anchors that are new */
  int *left;          /* scratch: the columns whose box has moved */
} SkbMatching;

void skb_matching_init(SkbMatching *self, const SkbPuzzle *puzzle);

/* @rows are distances by anchor, and no more in number than @anchors. Returns the least sum, or -1
 * if there is no matching. If the budget stops, the sum is of no use. */
int skb_matching_solve(SkbMatching *self, const guint16 *const *rows, int n_rows,
                       const SkbSpot *anchors, int n_anchors);
