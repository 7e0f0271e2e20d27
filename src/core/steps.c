#include "core/steps.h"

#include <string.h>

#define PASSAGE_FIELD_BITS 11 /* enough for a cell's column or row */
#define PASSAGE_FIELD_MASK ((1u << PASSAGE_FIELD_BITS) - 1)

typedef int (*CompareFunc)(const void *a, const void *b);

void
core_step_set_passage(SkbStep *self, SkbPassage passage, SkbPoint entry)
{
  uintptr_t bits = passage;

  bits = bits << PASSAGE_FIELD_BITS | (unsigned)entry.y;
  bits = bits << PASSAGE_FIELD_BITS | (unsigned)entry.x;
  self->metadata = (void *)(bits << 1 | 1);
}

SkbPassage
core_step_get_passage(const SkbStep *self, SkbPoint *entry)
{
  uintptr_t bits = (uintptr_t)self->metadata;

  if (bits % 2 == 0)
    return SKB_PASSAGE_NONE;
  bits >>= 1;
  entry->x = (int)(bits & PASSAGE_FIELD_MASK);
  entry->y = (int)(bits >> PASSAGE_FIELD_BITS & PASSAGE_FIELD_MASK);
  return (SkbPassage)(bits >> 2 * PASSAGE_FIELD_BITS);
}

void
core_steps_append_all(SkbStepList *self, const SkbStepList *other)
{
  for (unsigned i = 0; i < other->length; i++)
    CORE_APPEND(*self) = other->items[i];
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

_Static_assert(sizeof(Link) <= sizeof(SkbStep), "a link takes the room of a step");

/* The list must be sorted. There is one link more than steps, which stands for no step. */
static void
link_steps(const SkbStepList *self, SkbDirection direction, Link *links)
{
  memset(links, 0, (self->length + 1) * sizeof *links);
  for (unsigned i = 0; i < self->length; i++) {
    const SkbStep *ahead = bsearch(&(SkbStep){.from = self->items[i].to}, self->items, self->length,
                                   sizeof *self->items, comparisons[direction]);
    links[i].ahead = ahead != NULL ? (unsigned)(ahead - self->items) : self->length;
    links[links[i].ahead].n_behind++;
  }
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

  CORE_RESERVE(*self, core_steps_measure_room(self->length));
  SkbStep *ordered = &self->items[self->length];
  Link *links = (Link *)&ordered[self->length];
  unsigned n_listed = 0;

  link_steps(self, direction, links);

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
  memcpy(self->items, ordered, self->length * sizeof *ordered);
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
