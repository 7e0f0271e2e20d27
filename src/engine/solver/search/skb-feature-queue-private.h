/* The queue of feature-space search. One score stalls where a level needs a step back, so moves
 * are filed under the features of their position, and these cells are served in turn. */

#pragma once

#include "solver/puzzle/skb-shifts-private.h"
#include "solver/support/skb-table-private.h"

typedef struct {
  int parent;
  guint weight; /* how often the way here went against advice */
  SkbShift shift;
} SkbCandidate;

/* The features that name a cell. Of each, less is better. */
typedef struct {
  guint16 counts[4];
} SkbFaults;

typedef struct {
  SkbBudget *budget;
  SkbTable cells;
  SkbVector candidates;
  guint n_waiting;
  guint turn; /* the latest cell to be served */
  gboolean repeats;
} SkbSpace;

void skb_space_init(SkbSpace *self, SkbBudget *budget);

/* Forgets all cells and candidates. */
void skb_space_empty(SkbSpace *self);

/* Returns the cell for these features, or SKB_NO_NODE if the budget has stopped. */
int skb_space_find_cell(SkbSpace *self, SkbFaults faults);

/* A cell gives out the least weight first, and then the least @rank, which has 48 bits. */
void skb_space_add(SkbSpace *self, int cell, SkbCandidate candidate, guint64 rank);

/* Returns FALSE if no candidate is left, or the budget has stopped. */
gboolean skb_space_take(SkbSpace *self, SkbCandidate *candidate);

/* Lets the latest cell go again, since its candidate came to nothing. */
static inline void
skb_space_repeat(SkbSpace *self)
{
  self->repeats = TRUE;
}

/* Adds a lesser criterion of so many bits to a rank. */
static inline guint64
skb_rank_append(guint64 rank, int n_bits, int value)
{
  return rank << n_bits | CLAMP(value, 0, (1 << n_bits) - 1);
}
