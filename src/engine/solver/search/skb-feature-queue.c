#include "solver/search/skb-feature-queue-private.h"

#include "solver/support/skb-heap-private.h"

/* A cell skips a turn for each cell that is better in every feature, up to this many. */
#define MAX_PASSES 10

typedef struct {
  SkbVector heap;
  guint n_betters;
  guint n_passed;
} Cell;

void
skb_feature_queue_init(SkbFeatureQueue *self, SkbBudget *budget)
{
  *self = (SkbFeatureQueue){.budget = budget, .candidates = SKB_VECTOR_OF(SkbCandidate)};
  skb_table_init(&self->cells, budget, sizeof(SkbFeatureKey), sizeof(Cell));
}

static Cell *
cell_at(const SkbFeatureQueue *self, guint index)
{
  return skb_table_record(&self->cells, (int)index);
}

void
skb_feature_queue_empty(SkbFeatureQueue *self)
{
  for (guint i = 0; i < self->cells.nodes.length; i++)
    skb_vector_clear(&cell_at(self, i)->heap, self->budget);
  skb_table_empty(&self->cells);
  skb_vector_clear(&self->candidates, self->budget);
  self->n_waiting = 0;
  self->repeats = FALSE;
}

static gboolean
is_no_worse(const SkbFeatureKey *a, const SkbFeatureKey *b)
{
  for (gsize i = 0; i < G_N_ELEMENTS(a->counts); i++)
    if (a->counts[i] > b->counts[i])
      return FALSE;
  return TRUE;
}

int
skb_feature_queue_find_cell(SkbFeatureQueue *self, SkbFeatureKey key)
{
  gboolean is_new;
  int index = skb_table_add(&self->cells, &key, &is_new);

  if (!is_new)
    return index;
  cell_at(self, index)->heap = SKB_EMPTY_HEAP;
  for (int i = 0; i < index; i++) {
    const SkbFeatureKey *other = skb_table_key(&self->cells, i);
    cell_at(self, index)->n_betters += is_no_worse(other, &key);
    cell_at(self, i)->n_betters += is_no_worse(&key, other);
  }
  self->budget->work += index;
  return index;
}

void
skb_feature_queue_add(SkbFeatureQueue *self, int cell, SkbCandidate candidate, guint64 rank)
{
  SkbCandidate *item = cell == SKB_NO_NODE ? NULL : skb_vector_add(&self->candidates, self->budget);

  if (item == NULL)
    return;
  *item = candidate;
  self->n_waiting++;
  skb_heap_push(&cell_at(self, cell)->heap, self->budget,
                (guint64)MIN(candidate.weight, G_MAXUINT16) << 48 | rank,
                (int)self->candidates.length - 1);
}

gboolean
skb_feature_queue_take(SkbFeatureQueue *self, SkbCandidate *candidate)
{
  while (self->n_waiting > 0 && skb_budget_spend(self->budget, 2)) {
    if (!self->repeats)
      self->turn = (self->turn + 1) % self->cells.nodes.length;

    Cell *cell = cell_at(self, self->turn);
    gboolean is_due = self->repeats || cell->n_passed++ >= MIN(cell->n_betters, MAX_PASSES);
    self->repeats = FALSE;
    if (is_due && cell->heap.length > 0) {
      cell->n_passed = 0;
      self->n_waiting--;
      *candidate = skb_vector_at(&self->candidates, SkbCandidate, skb_heap_pop(&cell->heap).node);
      return TRUE;
    }
  }
  return FALSE;
}
