/* The queue of feature-space search. One score stalls where a level needs a step back, so moves
 * are grouped into cells by the features of their position, and the cells take turns. */

#pragma once

#include "solver/puzzle/skb-shifts-private.h"
#include "solver/support/skb-table-private.h"

typedef struct {
  int parent;
  guint weight; /* grows with each route on the way here that no advisor chose */
  SkbShift shift;
} SkbCandidate;

/* The features that name a cell. Of each, less is better. */
typedef struct {
  guint16 counts[4];
} SkbFeatureKey;

typedef struct {
  SkbBudget *budget;
  SkbTable cells;
  SkbVector candidates;
  guint n_waiting;
  guint turn; /* the latest cell to be served */
  gboolean repeats;
} SkbFeatureQueue;

void skb_feature_queue_init(SkbFeatureQueue *self, SkbBudget *budget);

/* Forgets all cells and candidates. */
void skb_feature_queue_empty(SkbFeatureQueue *self);

/* Returns the cell for these features, or SKB_NO_NODE if the budget has stopped. */
int skb_feature_queue_find_cell(SkbFeatureQueue *self, SkbFeatureKey key);

/* A cell gives out the least weight first, and then the least @rank, which has 48 bits. */
void skb_feature_queue_add(SkbFeatureQueue *self, int cell, SkbCandidate candidate, guint64 rank);

/* Returns FALSE if no candidate is left, or the budget has stopped. */
gboolean skb_feature_queue_take(SkbFeatureQueue *self, SkbCandidate *candidate);

/* Gives the latest cell another turn, since its candidate was lost or known. */
static inline void
skb_feature_queue_repeat(SkbFeatureQueue *self)
{
  self->repeats = TRUE;
}

/* Adds a lesser criterion of so many bits to a rank. */
static inline guint64
skb_rank_append(guint64 rank, int n_bits, int value)
{
  return rank << n_bits | CLAMP(value, 0, (1 << n_bits) - 1);
}
