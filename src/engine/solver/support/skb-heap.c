#include "solver/support/skb-heap-private.h"

static inline gboolean
precedes(SkbRanked a, SkbRanked b)
{
  /* Without branches, which the processor could not foresee. */
  return (a.rank < b.rank) | ((a.rank == b.rank) & (a.node > b.node));
}

static void
rise(SkbRanked *items, gsize hole, SkbRanked item)
{
  for (; hole > 0 && precedes(item, items[(hole - 1) / 2]); hole = (hole - 1) / 2)
    items[hole] = items[(hole - 1) / 2];
  items[hole] = item;
}

void
skb_heap_push(SkbVector *heap, SkbBudget *budget, guint64 rank, int node)
{
  budget->work += 16;
  if (skb_vector_add(heap, budget) != NULL)
    rise(&skb_vector_at(heap, SkbRanked, 0), heap->length - 1, (SkbRanked){rank, node});
}

SkbRanked
skb_heap_pop(SkbVector *heap)
{
  SkbRanked *items = &skb_vector_at(heap, SkbRanked, 0);
  SkbRanked top = items[0];
  gsize length = --heap->length;
  gsize hole = 0;

  for (gsize child = 1; child < length; child = 2 * hole + 1) {
    __builtin_prefetch(&items[MIN(4 * child + 3, length)]);
    child += child + 1 < length && precedes(items[child + 1], items[child]);
    items[hole] = items[child];
    hole = child;
  }
  rise(items, hole, items[length]);
  return top;
}
