#include "core/steps.h"

typedef int (*CompareFunc)(const void *a, const void *b);

void
core_step_set_metadata(SkbStep *self, void *data, void (*destroy)(void *data))
{
  core_step_clear(self);
  if (data == NULL)
    return;

  CoreMetadata *metadata = core_allocate(1, sizeof *metadata);
  atomic_init(&metadata->n_steps, 1);
  metadata->data = data;
  metadata->destroy = destroy;
  self->metadata = metadata;
}

SkbStep
core_step_copy(const SkbStep *self)
{
  CoreMetadata *metadata = self->metadata;

  if (metadata != NULL)
    metadata->n_steps++;
  return *self;
}

void
core_step_clear(SkbStep *self)
{
  CoreMetadata *metadata = self->metadata;

  self->metadata = NULL;
  if (metadata == NULL || --metadata->n_steps > 0)
    return;
  if (metadata->destroy != NULL)
    metadata->destroy(metadata->data);
  free(metadata);
}

void
core_steps_append_all(SkbStepList *self, const SkbStepList *other)
{
  for (unsigned i = 0; i < other->length; i++)
    CORE_APPEND(*self) = core_step_copy(&other->items[i]);
}

void
core_steps_truncate(SkbStepList *self, unsigned length)
{
  while (self->length > length)
    core_step_clear(&self->items[--self->length]);
}

void
core_steps_clear(SkbStepList *self)
{
  core_steps_truncate(self, 0);
  free(self->items);
}

static int
compare_pairs(int a, int b, int next_a, int next_b)
{
  return a != b ? (a > b) - (a < b) : (next_a > next_b) - (next_a < next_b);
}

/* qsort() passes no data to its function, so each direction has its own. */

static int
compare_heading_left(const void *first, const void *second)
{
  const SkbStep *a = first, *b = second;
  return compare_pairs(b->from.x, a->from.x, a->from.y, b->from.y);
}

static int
compare_heading_up(const void *first, const void *second)
{
  const SkbStep *a = first, *b = second;
  return compare_pairs(b->from.y, a->from.y, a->from.x, b->from.x);
}

static int
compare_heading_right(const void *first, const void *second)
{
  const SkbStep *a = first, *b = second;
  return compare_pairs(a->from.x, b->from.x, a->from.y, b->from.y);
}

static int
compare_heading_down(const void *first, const void *second)
{
  const SkbStep *a = first, *b = second;
  return compare_pairs(a->from.y, b->from.y, a->from.x, b->from.x);
}

static const CompareFunc comparisons[SKB_N_DIRECTIONS] = {
    compare_heading_left, compare_heading_up, compare_heading_right, compare_heading_down};

void
core_steps_sort(SkbStepList *self, SkbDirection direction)
{
  /* A single chain is in order already. */
  for (unsigned i = 1; i < self->length; i++) {
    if (comparisons[direction](&self->items[i - 1], &self->items[i]) > 0) {
      qsort(self->items, self->length, sizeof *self->items, comparisons[direction]);
      return;
    }
  }
}

void
core_steps_commit(const SkbStepList *self, SkbStepFunc move, void *move_data, SkbStepFunc arrive,
                  void *arrive_data)
{
  for (unsigned i = self->length; i > 0; i--)
    move(&self->items[i - 1], move_data);
  for (unsigned i = 0; arrive != NULL && i < self->length; i++)
    arrive(&self->items[i], arrive_data);
}
