/* Improves a board by small changes, and keeps each that scores hardly worse. */

#pragma once

#include "generator/skb-order-private.h"

typedef struct {
  SkbLevel *level;
  double promise; /* the score of a new level's way to its ending, and 0 for the other aims */
} SkbCandidate;

/* Returns the SkbCandidates that the attempt has come by, each better than the one before. They are not
 * yet proved. An aim that varies its source gives one at most. */
GArray *skb_climb(const SkbOrder *order, GRand *random, GCancellable *cancellable);
