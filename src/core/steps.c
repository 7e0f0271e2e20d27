#include "core/steps.h"

typedef int (*CompareFunc)(const void *a, const void *b);

static CoreMetadata *
renew_metadata(SkbStep *self)
{
  CoreMetadata *metadata = core_allocate(1, sizeof *metadata);

  core_step_clear(self);
  atomic_init(&metadata->n_steps, 1);
  self->metadata = metadata;
  return metadata;
}

void
core_step_set_metadata(SkbStep *self, void *data, void (*destroy)(void *data))
{
  if (data == NULL) {
    core_step_clear(self);
    return;
  }
  CoreMetadata *metadata = renew_metadata(self);
  metadata->data = data;
  metadata->destroy = destroy;
}

void
core_step_set_passage(SkbStep *self, SkbPassage passage, SkbPoint entry)
{
  CoreMetadata *metadata = renew_metadata(self);

  metadata->passage = passage;
  metadata->entry = entry;
}

SkbPassage
core_step_get_passage(const SkbStep *self, SkbPoint *entry)
{
  const CoreMetadata *metadata = self->metadata;

  if (metadata == NULL || metadata->passage == SKB_PASSAGE_NONE)
    return SKB_PASSAGE_NONE;
  *entry = metadata->entry;
  return metadata->passage;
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

typedef struct {
  unsigned ahead;    /* the step whose cell this one goes to, or the list's length */
  unsigned n_behind; /* the unlisted steps that go to this one's cell */
  bool is_listed;
} Link;

/* The list must be sorted. The result has one link more, which stands for no step. */
static Link *
link_steps(const SkbStepList *self, SkbDirection direction)
{
  Link *links = core_allocate(self->length + 1, sizeof *links);

  for (unsigned i = 0; i < self->length; i++) {
    const SkbStep *ahead = bsearch(&(SkbStep){.from = self->items[i].to}, self->items, self->length,
                                   sizeof *self->items, comparisons[direction]);
    links[i].ahead = ahead != NULL ? (unsigned)(ahead - self->items) : self->length;
    links[links[i].ahead].n_behind++;
  }
  return links;
}

static bool
all_go_next_door(const SkbStepList *self, SkbDirection direction)
{
  for (unsigned i = 0; i < self->length; i++)
    if (!skb_point_equal(self->items[i].to, skb_point_next(self->items[i].from, direction)))
      return false;
  return true;
}

void
core_steps_order(SkbStepList *self, SkbDirection direction)
{
  if (self->length < 2)
    return;
  core_steps_sort(self, direction);
  if (all_go_next_door(self, direction))
    return;

  Link *links = link_steps(self, direction);
  SkbStep *ordered = core_allocate(self->capacity, sizeof *ordered);
  unsigned n_listed = 0;

  /* Listing a step frees at most one other, which comes next if the scan has passed it. */
  for (unsigned first = 0; first < self->length; first++) {
    for (unsigned i = first; i <= first && links[i].n_behind == 0; i = links[i].ahead) {
      ordered[n_listed++] = self->items[i];
      links[i].is_listed = true;
      links[links[i].ahead].n_behind--;
    }
  }
  /* Only rings are left. */
  for (unsigned first = 0; first < self->length; first++) {
    for (unsigned i = first; !links[i].is_listed; i = links[i].ahead) {
      ordered[n_listed++] = self->items[i];
      links[i].is_listed = true;
    }
  }
  free(links);
  free(self->items);
  self->items = ordered;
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
