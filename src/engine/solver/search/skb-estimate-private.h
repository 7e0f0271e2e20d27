/* How far a position is from a win, going by the placement graphs. */

#pragma once

#include "solver/search/skb-matching-private.h"

typedef struct {
  int pushes; /* on plain terrain, no solution has fewer */
  int steps;  /* nor fewer steps of boxes, where a push counts once for each box that it shifts */
} SkbEstimate;

/* The least that any box of its kind must move to fill one slot. */
typedef struct {
  int steps;
  int along[SKB_N_DIRECTIONS];
} SkbDemand;

typedef struct {
  const SkbPuzzle *puzzle;
  const SkbEndings *endings;
  SkbMatching matching;

  /* One position is much like the last, so only the kinds that have moved are measured again. */
  SkbSpot *anchors;
  guint8 *has_moved;  /* by kind */
  SkbDemand *demands; /* by slot */
  int *sums;          /* by layout and kind: the steps that fill its slots, or -1 */

  const guint16 **rows;
  SkbPoint *points; /* by spot */
  int *goal_steps;  /* by spot */
  int *goal_share;  /* by spot */
} SkbEstimator;

void skb_estimator_init(SkbEstimator *self, const SkbPuzzle *puzzle, const SkbEndings *endings);

/* Returns FALSE if the boxes can never cover the goals. */
gboolean skb_estimator_estimate(SkbEstimator *self, const SkbSpot *anchors, SkbEstimate *estimate);
