/* The limits of one solve. Every part reports its work here, so that they hold everywhere. */

#pragma once

#include "solver/skb-solver-private.h"

typedef struct SkbBlock SkbBlock;

typedef struct {
  const SkbSolver *solver;
  GCancellable *cancellable;
  SkbStopCause stop;
  gint64 started;
  double started_on_processor;
  gint64 next_report;
  guint64 work; /* in rough units of a few nanoseconds; unlike time, the same on every run */
  guint64 next_check;
  guint64 n_positions;
  guint64 n_bytes;
  SkbBlock *blocks;
} SkbBudget;

void skb_budget_init(SkbBudget *self, const SkbSolver *solver, GCancellable *cancellable);
double skb_budget_get_seconds(const SkbBudget *self);
void skb_budget_stop(SkbBudget *self, SkbStopCause cause);
gboolean skb_budget_check(SkbBudget *self);

/* Whether @size more bytes are within the limit. If not, it stops the solve. */
gboolean skb_budget_affords(SkbBudget *self, guint64 size);

/* Whether to go on with what is only nice to have: the work is below @last_work, and no limit
 * is near. */
gboolean skb_budget_allows_extras(SkbBudget *self, guint64 last_work);

/* Records work. Returns whether to go on. */
static inline gboolean
skb_budget_spend(SkbBudget *self, guint64 work)
{
  self->work += work;
  return G_LIKELY(self->work < self->next_check) || skb_budget_check(self);
}
