/* Tiles the goals with the boxes, as an exact cover. A slot that is in no cover is no target, and
 * a kind whose boxes are all in every cover must always be able to reach one of its slots. */

#include "solver/puzzle/skb-endings-private.h"

#include "solver/puzzle/skb-placements-private.h"

#define MAX_LAYOUTS 256
#define MAX_TRIES 30000

typedef struct {
  int slot;
  int next; /* the next for the same goal, or -1 */
} Candidate;

typedef struct {
  const SkbPuzzle *puzzle;
  SkbVector slots;
  SkbVector candidates;
  int *first_candidate; /* by spot */
  SkbVector layouts;
  guint64 n_layouts; /* counts those that were not kept, too */
  int n_tries;

  /* The cover being built. */
  SkbBits *taken;
  int *chosen;
  int n_chosen;
  int *n_used; /* by kind */
  int n_spare_tiles;

  /* Over all covers. */
  gboolean *slot_used;
  gboolean *has_spare; /* by kind */
} Tiling;

static gboolean
add_slot(Tiling *self, const SkbKind *kind, int anchor)
{
  SkbSlot *slot = skb_vector_add(&self->slots, self->puzzle->budget);

  if (slot == NULL)
    return FALSE;
  *slot = (SkbSlot){kind, anchor};
  for (int i = 0; i < kind->tiles.length; i++) {
    int spot = anchor + kind->tiles.offsets[i];
    if (self->puzzle->goal_at[spot] == SKB_GOAL_NONE)
      continue;
    Candidate *candidate = skb_vector_add(&self->candidates, self->puzzle->budget);
    if (candidate == NULL)
      return FALSE;
    *candidate = (Candidate){(int)self->slots.length - 1, self->first_candidate[spot]};
    self->first_candidate[spot] = (int)self->candidates.length - 1;
  }
  return TRUE;
}

static gboolean
find_slots(Tiling *self)
{
  const SkbPuzzle *puzzle = self->puzzle;

  memset(self->first_candidate, 0xff, sizeof(int) * puzzle->n_cells);
  for (const SkbKind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->n_kinds; kind++) {
    /* Farthest first, which puts the nearest at the head of each goal's list. */
    for (int i = kind->n_places - 1; i >= 0; i--) {
      int anchor = kind->places[i];
      if (kind->covers[anchor] == 0)
        continue;
      if (!skb_budget_spend(puzzle->budget, 4 * kind->tiles.length + puzzle->n_goals) ||
          (skb_kind_may_end(kind, puzzle, anchor) && !add_slot(self, kind, anchor)))
        return FALSE;
    }
  }
  return TRUE;
}

static int
compare_ints(const void *a, const void *b)
{
  return *(const int *)a - *(const int *)b;
}

static void
record_cover(Tiling *self)
{
  const SkbPuzzle *puzzle = self->puzzle;

  for (int i = 0; i < self->n_chosen; i++)
    self->slot_used[self->chosen[i]] = TRUE;
  for (int i = 0; i < puzzle->n_kinds; i++)
    self->has_spare[i] |= self->n_used[i] < puzzle->kinds[i].n_boxes;
  puzzle->budget->work += self->n_chosen;
  if (self->n_layouts++ >= MAX_LAYOUTS)
    return;

  SkbLayout *layout = skb_vector_add(&self->layouts, puzzle->budget);
  if (layout == NULL)
    return;
  *layout = (SkbLayout){skb_budget_new(puzzle->budget, int, self->n_chosen), self->n_chosen};
  memcpy(layout->slots, self->chosen, sizeof(int) * self->n_chosen);
  qsort(layout->slots, layout->length, sizeof(int), compare_ints);
}

static gboolean
fits(const Tiling *self, const SkbSlot *slot)
{
  const SkbKind *kind = slot->kind;

  if (self->n_used[kind - self->puzzle->kinds] == kind->n_boxes ||
      kind->tiles.length - kind->covers[slot->anchor] > self->n_spare_tiles)
    return FALSE;
  for (int i = 0; i < kind->tiles.length; i++)
    if (skb_bits_has(self->taken, slot->anchor + kind->tiles.offsets[i]))
      return FALSE;
  return TRUE;
}

/* Puts a slot into the cover if @sign is 1, and takes it out again if it is -1. */
static void
toggle(Tiling *self, int index, int sign)
{
  const SkbSlot *slot = &skb_vector_at(&self->slots, SkbSlot, index);
  const SkbKind *kind = slot->kind;

  for (int i = 0; i < kind->tiles.length; i++)
    (sign > 0 ? skb_bits_add : skb_bits_remove)(self->taken, slot->anchor + kind->tiles.offsets[i]);
  self->n_used[kind - self->puzzle->kinds] += sign;
  self->n_spare_tiles -= sign * (kind->tiles.length - kind->covers[slot->anchor]);
  if (sign > 0)
    self->chosen[self->n_chosen] = index;
  self->n_chosen += sign;
}

/* Tries each way to cover the goals from @goal on, one call deep for each box. Returns whether it
 * got through them all. */
static gboolean
cover(Tiling *self, int goal) // NOLINT(misc-no-recursion)
{
  const SkbPuzzle *puzzle = self->puzzle;

  for (; goal < puzzle->n_goals && skb_bits_has(self->taken, puzzle->goals[goal]); goal++)
    puzzle->budget->work++;
  if (goal == puzzle->n_goals) {
    record_cover(self);
    return TRUE;
  }
  g_assert(self->candidates.items != NULL && self->slots.items != NULL);
  for (int i = self->first_candidate[puzzle->goals[goal]]; i >= 0;) {
    Candidate candidate = skb_vector_at(&self->candidates, Candidate, i);
    const SkbSlot *slot = &skb_vector_at(&self->slots, SkbSlot, candidate.slot);

    i = candidate.next;
    if (self->n_tries++ > MAX_TRIES ||
        !skb_budget_spend(puzzle->budget, 3 * slot->kind->tiles.length))
      return FALSE;
    if (!fits(self, slot))
      continue;
    toggle(self, candidate.slot, 1);
    gboolean finished = cover(self, goal + 1);
    toggle(self, candidate.slot, -1);
    if (!finished)
      return FALSE;
  }
  return TRUE;
}

/* With too many covers to list, all that is known is what counting tells. */
static void
assume_any_cover(Tiling *self)
{
  for (guint i = 0; i < self->slots.length; i++)
    self->slot_used[i] = TRUE;
  for (int i = 0; i < self->puzzle->n_kinds; i++) {
    const SkbKind *kind = &self->puzzle->kinds[i];
    self->has_spare[i] =
        kind->letter == SKB_GOAL_NONE && kind->tiles.length <= self->puzzle->n_spare_tiles;
  }
}

static void
keep_used_slots(SkbEndings *self, const Tiling *tiling)
{
  int *renumbered = skb_budget_new(tiling->puzzle->budget, int, tiling->slots.length);

  self->slots = (SkbSlot *)(gpointer)tiling->slots.items;
  for (guint i = 0; i < tiling->slots.length; i++) {
    renumbered[i] = self->n_slots;
    if (tiling->slot_used[i])
      self->slots[self->n_slots++] = self->slots[i];
  }
  self->layouts = (SkbLayout *)(gpointer)tiling->layouts.items;
  self->n_layouts = (int)tiling->layouts.length;
  for (int i = 0; i < self->n_layouts; i++)
    for (int j = 0; j < self->layouts[i].length; j++)
      self->layouts[i].slots[j] = renumbered[self->layouts[i].slots[j]];
}

static guint16 *
drop_losing_steps(const SkbEndings *self, const SkbPuzzle *puzzle, SkbKind *kind)
{
  guint16 *nearest = skb_budget_new(puzzle->budget, guint16, puzzle->n_cells);
  int n_targets = 0;

  for (int i = 0; i < self->n_slots; i++)
    if (self->slots[i].kind == kind)
      puzzle->queue[n_targets++] = self->slots[i].anchor;
  skb_kind_keep_to_targets(kind, puzzle, n_targets, nearest);
  return nearest;
}

static gboolean
measure_slots(SkbEndings *self, const SkbPuzzle *puzzle, SkbSide side)
{
  guint16 *table =
      skb_budget_try(puzzle->budget, (guint64)self->n_slots * puzzle->n_cells * sizeof(guint16));

  for (int i = 0; i < self->n_slots && skb_budget_spend(puzzle->budget, 1); i++) {
    SkbSlot *slot = &self->slots[i];
    slot->distances = table + (gsize)i * puzzle->n_cells;
    puzzle->queue[0] = slot->anchor;
    skb_kind_measure(slot->kind, puzzle, side, 1, slot->distances);
  }
  return skb_budget_spend(puzzle->budget, 1);
}

gboolean
skb_endings_init(SkbEndings *self, SkbPuzzle *puzzle)
{
  SkbBudget *budget = puzzle->budget;
  Tiling tiling = {
      .puzzle = puzzle,
      .slots = SKB_VECTOR_OF(SkbSlot),
      .candidates = SKB_VECTOR_OF(Candidate),
      .first_candidate = skb_budget_new(budget, int, puzzle->n_cells),
      .layouts = SKB_VECTOR_OF(SkbLayout),
      .taken = skb_puzzle_new_bits(puzzle),
      .chosen = skb_budget_new(budget, int, puzzle->n_boxes),
      .n_used = skb_budget_new(budget, int, puzzle->n_kinds),
      .n_spare_tiles = puzzle->n_spare_tiles,
      .has_spare = skb_budget_new(budget, gboolean, puzzle->n_kinds),
  };

  *self = (SkbEndings){0};
  if (!find_slots(&tiling))
    return FALSE;
  for (int i = 0; i < puzzle->n_goals; i++) {
    if (tiling.first_candidate[puzzle->goals[i]] < 0) {
      self->bare_goal = puzzle->goals[i];
      return FALSE;
    }
  }

  tiling.slot_used = skb_budget_new(budget, gboolean, tiling.slots.length);
  gboolean finished = cover(&tiling, 0);
  if (finished && tiling.n_layouts == 0)
    return FALSE;
  if (!finished)
    assume_any_cover(&tiling);
  self->complete = finished && tiling.n_layouts <= MAX_LAYOUTS;
  keep_used_slots(self, &tiling);

  self->nearest = skb_budget_new(budget, guint16 *, puzzle->n_kinds);
  for (int i = 0; i < puzzle->n_kinds && skb_budget_spend(budget, 1); i++)
    if (!tiling.has_spare[i])
      self->nearest[i] = drop_losing_steps(self, puzzle, &puzzle->kinds[i]);
  skb_placements_reverse(puzzle);
  return measure_slots(self, puzzle, SKB_FORWARD);
}

gboolean
skb_endings_init_backward(SkbEndings *self, const SkbPuzzle *puzzle)
{
  *self = (SkbEndings){
      .slots = skb_budget_new(puzzle->budget, SkbSlot, puzzle->n_boxes),
      .n_slots = puzzle->n_boxes,
      .layouts = skb_budget_new(puzzle->budget, SkbLayout, 1),
      .n_layouts = 1,
      .complete = TRUE,
  };
  *self->layouts = (SkbLayout){skb_budget_new(puzzle->budget, int, self->n_slots), self->n_slots};
  for (int box = 0; box < puzzle->n_boxes; box++) {
    self->slots[box] = (SkbSlot){puzzle->kind_of[box], puzzle->start[box]};
    self->layouts->slots[box] = box;
  }
  return measure_slots(self, puzzle, SKB_BACKWARD);
}
