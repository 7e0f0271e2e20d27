#include "solver/support/skb-budget-private.h"

#include <pthread.h>

#define WORK_BETWEEN_CHECKS 20000
#define REPORT_INTERVAL (G_USEC_PER_SEC / 10)
#define SLOW_TO_FREE (64 << 20)
#define MAX_GROWTH (32 << 20)

struct SkbBlock {
  SkbBlock *next;
  SkbBlock **link; /* what points here */
  guint64 size;
  guint64 memory[];
};

void
skb_budget_init(SkbBudget *self, const SkbSolver *solver, GCancellable *cancellable)
{
  *self = (SkbBudget){.solver = solver, .cancellable = cancellable};
  self->started = g_get_monotonic_time();
  self->next_report = self->started + REPORT_INTERVAL;
}

static void *
free_blocks(void *first)
{
  for (SkbBlock *block = first, *next; block != NULL; block = next) {
    next = block->next;
    g_free(block);
  }
  return NULL;
}

void
skb_budget_clear(SkbBudget *self)
{
  pthread_t thread;

  /* Giving a gigabyte back to the system takes longer than a caller who cancels should wait. */
  if (self->stop == SKB_STOP_CAUSE_CANCELLED && self->n_bytes > SLOW_TO_FREE &&
      pthread_create(&thread, NULL, free_blocks, self->blocks) == 0)
    pthread_detach(thread);
  else
    free_blocks(self->blocks);
}

double
skb_budget_get_seconds(const SkbBudget *self)
{
  return (double)(g_get_monotonic_time() - self->started) / G_USEC_PER_SEC;
}

void
skb_budget_stop(SkbBudget *self, SkbStopCause cause)
{
  if (self->stop == SKB_STOP_CAUSE_NONE)
    self->stop = cause;
  self->next_check = 0;
}

gboolean
skb_budget_check(SkbBudget *self)
{
  const SkbSolver *solver = self->solver;

  if (self->stop != SKB_STOP_CAUSE_NONE)
    return FALSE;

  gint64 now = g_get_monotonic_time();
  double seconds = (double)(now - self->started) / G_USEC_PER_SEC;
  self->next_check = self->work + WORK_BETWEEN_CHECKS;
  if (solver->progress != NULL && now >= self->next_report) {
    self->next_report = now + REPORT_INTERVAL;
    solver->progress(self->n_positions, seconds, solver->progress_data);
  }
  if (g_cancellable_is_cancelled(self->cancellable))
    skb_budget_stop(self, SKB_STOP_CAUSE_CANCELLED);
  else if (solver->time_limit > 0 && seconds >= solver->time_limit)
    skb_budget_stop(self, SKB_STOP_CAUSE_TIME);
  return self->stop == SKB_STOP_CAUSE_NONE;
}

gboolean
skb_budget_allows_extras(SkbBudget *self, guint64 last_work)
{
  const SkbSolver *solver = self->solver;

  return skb_budget_spend(self, 1) && self->work < last_work &&
         self->n_bytes < solver->memory_limit / 16 * 15 &&
         (solver->time_limit == 0 || skb_budget_get_seconds(self) < solver->time_limit * 0.9);
}

static gboolean
affords(SkbBudget *self, guint64 size)
{
  if (self->n_bytes + size <= MIN(self->solver->memory_limit, G_MAXSSIZE))
    return TRUE;
  skb_budget_stop(self, SKB_STOP_CAUSE_MEMORY);
  return FALSE;
}

static gpointer
adopt(SkbBudget *self, SkbBlock *block, guint64 size)
{
  *block = (SkbBlock){.next = self->blocks, .link = &self->blocks, .size = size};
  if (block->next != NULL)
    block->next->link = &block->next;
  self->blocks = block;
  self->n_bytes += size;
  return block->memory;
}

static SkbBlock *
disown(SkbBudget *self, gpointer memory)
{
  if (memory == NULL)
    return NULL;

  SkbBlock *block = (SkbBlock *)((char *)memory - offsetof(SkbBlock, memory));
  *block->link = block->next;
  if (block->next != NULL)
    block->next->link = block->link;
  self->n_bytes -= block->size;
  return block;
}

gpointer
skb_budget_take(SkbBudget *self, gsize size)
{
  affords(self, size);
  return adopt(self, g_malloc0(sizeof(SkbBlock) + size), size);
}

gpointer
skb_budget_try(SkbBudget *self, guint64 size)
{
  SkbBlock *block = affords(self, size) ? g_try_malloc0(sizeof(SkbBlock) + size) : NULL;

  if (block != NULL)
    return adopt(self, block, size);
  skb_budget_stop(self, SKB_STOP_CAUSE_MEMORY);
  return NULL;
}

void
skb_budget_release(SkbBudget *self, gpointer memory)
{
  g_free(disown(self, memory));
}

gboolean
skb_vector_grow(SkbVector *self, SkbBudget *budget)
{
  guint64 n_more = CLAMP(self->capacity, 16, MAX_GROWTH / self->item_size);
  guint64 size = (self->capacity + n_more) * self->item_size;

  if (self->capacity + n_more > G_MAXINT || !affords(budget, n_more * self->item_size)) {
    skb_budget_stop(budget, SKB_STOP_CAUSE_MEMORY);
    return FALSE;
  }
  SkbBlock *old = disown(budget, self->items);
  SkbBlock *block = g_try_realloc(old, sizeof(SkbBlock) + size);
  if (block == NULL) {
    if (old != NULL)
      adopt(budget, old, old->size);
    skb_budget_stop(budget, SKB_STOP_CAUSE_MEMORY);
    return FALSE;
  }
  self->items = adopt(budget, block, size);
  self->capacity += n_more;
  return TRUE;
}

void
skb_vector_clear(SkbVector *self, SkbBudget *budget)
{
  skb_budget_release(budget, self->items);
  *self = (SkbVector){.item_size = self->item_size};
}
