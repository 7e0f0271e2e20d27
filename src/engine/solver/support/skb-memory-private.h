/* The memory of one solve. It counts against the budget, and clearing the budget frees it all. */

#pragma once

#include "solver/support/skb-budget-private.h"

/* A growing array. Adding an item may move the others. */
typedef struct {
  char *items;
  guint item_size;
  guint length;
  guint capacity;
} SkbVector;

void skb_budget_clear(SkbBudget *self);

/* Both give zeroed memory. `take` never fails, and is for what is no larger than a board;
 * `try` stops the solve and returns NULL rather than pass the limit. */
gpointer skb_budget_take(SkbBudget *self, gsize size);
gpointer skb_budget_try(SkbBudget *self, guint64 size);
void skb_budget_release(SkbBudget *self, gpointer memory);
void skb_budget_release_all(SkbBudget *self);

#define skb_budget_new(self, type, n) ((type *)skb_budget_take((self), sizeof(type) * (n)))

#define SKB_VECTOR_OF(type) ((SkbVector){.item_size = sizeof(type)})
#define skb_vector_at(self, type, index) (((type *)(gpointer)(self)->items)[index])

gboolean skb_vector_grow(SkbVector *self, SkbBudget *budget);
void skb_vector_clear(SkbVector *self, SkbBudget *budget);

/* Returns the new, uninitialised item, or NULL if the memory has run out. */
static inline gpointer
skb_vector_add(SkbVector *self, SkbBudget *budget)
{
  if (G_UNLIKELY(self->length == self->capacity) && !skb_vector_grow(self, budget))
    return NULL;
  return self->items + (gsize)self->item_size * self->length++;
}

/* Does nothing if the memory has run out, which stops the budget. */
static inline void
skb_vector_append_bytes(SkbVector *self, SkbBudget *budget, gconstpointer item, gsize size)
{
  gpointer place = skb_vector_add(self, budget);

  if (place != NULL)
    memcpy(place, item, size);
}

#define skb_vector_append(self, budget, item)                                                      \
  skb_vector_append_bytes((self), (budget), &(item), sizeof(item))

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkbBudget, skb_budget_clear)
