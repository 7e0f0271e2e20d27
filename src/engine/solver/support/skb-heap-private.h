/* A priority queue of nodes: the lowest rank first, and among equals the highest node. */

#pragma once

#include "solver/support/skb-memory-private.h"

typedef struct {
  guint64 rank;
  int node;
} SkbRanked;

#define SKB_EMPTY_HEAP SKB_VECTOR_OF(SkbRanked)

/* Does nothing if the memory has run out, which stops the budget. */
void skb_heap_push(SkbVector *heap, SkbBudget *budget, guint64 rank, int node);

/* The heap must not be empty. */
SkbRanked skb_heap_pop(SkbVector *heap);
