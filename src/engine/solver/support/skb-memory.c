#include "solver/support/skb-memory-private.h"

#include <pthread.h>

#define SLOW_TO_FREE (64 << 20)
#define MAX_GROWTH (32 << 20)

struct SkbBlock {
  SkbBlock *next;
  SkbBlock **link; /* what points here */
  guint64 size;
  guint64 memory[];
};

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
  SkbSharedMemory *shared = self->solver->shared;
  pthread_t thread;

  /* Giving a gigabyte back to the system takes longer than a caller who cancels should wait. */
  if (self->stop == SKB_STOP_CAUSE_CANCELLED && self->n_bytes > SLOW_TO_FREE &&
      pthread_create(&thread, NULL, free_blocks, self->blocks) == 0)
    pthread_detach(thread);
  else
    free_blocks(self->blocks);
  if (shared != NULL) {
    shared->n_bytes -= self->n_bytes;
    shared->n_searches--;
  }
}

static gpointer
link_block(SkbBudget *self, SkbBlock *block, guint64 size)
{
  *block = (SkbBlock){.next = self->blocks, .link = &self->blocks, .size = size};
  if (block->next != NULL)
    block->next->link = &block->next;
  self->blocks = block;
  self->n_bytes += size;
  if (self->solver->shared != NULL)
    self->solver->shared->n_bytes += size;
  return block->memory;
}

static SkbBlock *
unlink_block(SkbBudget *self, gpointer memory)
{
  if (memory == NULL)
    return NULL;

  SkbBlock *block = (SkbBlock *)((char *)memory - offsetof(SkbBlock, memory));
  *block->link = block->next;
  if (block->next != NULL)
    block->next->link = block->link;
  self->n_bytes -= block->size;
  if (self->solver->shared != NULL)
    self->solver->shared->n_bytes -= block->size;
  return block;
}

gpointer
skb_budget_take(SkbBudget *self, gsize size)
{
  skb_budget_affords(self, size);
  return link_block(self, g_malloc0(sizeof(SkbBlock) + size), size);
}

gpointer
skb_budget_try(SkbBudget *self, guint64 size)
{
  SkbBlock *block = skb_budget_affords(self, size) ? g_try_malloc0(sizeof(SkbBlock) + size) : NULL;

  if (block != NULL)
    return link_block(self, block, size);
  skb_budget_stop(self, SKB_STOP_CAUSE_MEMORY);
  return NULL;
}

void
skb_budget_release(SkbBudget *self, gpointer memory)
{
  g_free(unlink_block(self, memory));
}

void
skb_budget_release_all(SkbBudget *self)
{
  while (self->blocks != NULL)
    skb_budget_release(self, self->blocks->memory);
}

gboolean
skb_vector_grow(SkbVector *self, SkbBudget *budget)
{
  guint64 n_more = CLAMP(self->capacity, 16, MAX_GROWTH / self->item_size);
  guint64 size = (self->capacity + n_more) * self->item_size;

  if (self->capacity + n_more > G_MAXINT || !skb_budget_affords(budget, n_more * self->item_size)) {
    skb_budget_stop(budget, SKB_STOP_CAUSE_MEMORY);
    return FALSE;
  }
  SkbBlock *old = unlink_block(budget, self->items);
  SkbBlock *block = g_try_realloc(old, sizeof(SkbBlock) + size);
  if (block == NULL) {
    if (old != NULL)
      link_block(budget, old, old->size);
    skb_budget_stop(budget, SKB_STOP_CAUSE_MEMORY);
    return FALSE;
  }
  self->items = link_block(budget, block, size);
  self->capacity += n_more;
  return TRUE;
}

void
skb_vector_clear(SkbVector *self, SkbBudget *budget)
{
  skb_budget_release(budget, self->items);
  *self = (SkbVector){.item_size = self->item_size};
}
