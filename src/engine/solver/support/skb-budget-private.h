/* The time and the memory of one solve. Every part allocates here and reports its work here, so
 * that the limits hold everywhere, and nothing but the budget needs freeing. */

#pragma once

#include "solver/skb-solver-private.h"

typedef struct SkbBlock SkbBlock;

typedef struct {
  const SkbSolver *solver;
  GCancellable *cancellable;
  SkbStopCause stop;
  gint64 started;
  gint64 next_report;
  guint64 work; /* in rough units of a few nanoseconds; unlike time, the same on every run */
  guint64 next_check;
  guint64 n_positions;
  guint64 n_bytes;
  SkbBlock *blocks;
} SkbBudget;

/* A growing array. Adding an item may move the others. */
typedef struct {
  char *items;
  guint item_size;
  guint length;
  guint capacity;
} SkbVector;

void skb_budget_init(SkbBudget *self, const SkbSolver *solver, GCancellable *cancellable);
void skb_budget_clear(SkbBudget *self);
double skb_budget_get_seconds(const SkbBudget *self);
void skb_budget_stop(SkbBudget *self, SkbStopCause cause);
gboolean skb_budget_check(SkbBudget *self);

/* Whether to go on with what is only nice to have: the work is below @last_work, and neither limit
 * is near. */
gboolean skb_budget_allows_extras(SkbBudget *self, guint64 last_work);

/* Records work. Returns whether to go on. */
static inline gboolean
skb_budget_spend(SkbBudget *self, guint64 work)
{
  self->work += work;
  return G_LIKELY(self->work < self->next_check) || skb_budget_check(self);
}

/* Both give zeroed memory. `take` never fails, and is for what is no larger than a board;
 * `try` stops the solve and returns NULL rather than pass the limit. */
gpointer skb_budget_take(SkbBudget *self, gsize size);
gpointer skb_budget_try(SkbBudget *self, guint64 size);
void skb_budget_release(SkbBudget *self, gpointer memory);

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

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkbBudget, skb_budget_clear)
