/* Where one push shifts one box, taking boxes away makes nothing harder. So take away all but the
 * fence of a corral, and each box that gets clear of it, and search what is left. */

#include "solver/deadlocks/skb-sealed-corral-private.h"

#include "solver/support/skb-heap-private.h"

#define MAX_POSITIONS 100

void
skb_sealed_corrals_init(SkbSealedCorrals *self, const SkbPuzzle *puzzle, const SkbEndings *endings)
{
  *self = (SkbSealedCorrals){
      .puzzle = puzzle,
      .unseen = skb_puzzle_new_bits(puzzle),
      .region = skb_puzzle_new_bits(puzzle),
      .fence = skb_puzzle_new_bits(puzzle),
      .open = SKB_EMPTY_HEAP,
      .shifts = SKB_VECTOR_OF(SkbShift),
      .key = skb_puzzle_new_key(puzzle),
      .reach = skb_puzzle_new_bits(puzzle),
      .inner = skb_puzzle_new_bits(puzzle),
      .zone = skb_puzzle_new_bits(puzzle),
      .scratch = skb_puzzle_new_bits(puzzle),
  };
  skb_table_init(&self->verdicts, puzzle->budget, sizeof(SkbSpot) * puzzle->key_length,
                 sizeof(gboolean));
  skb_table_init(&self->table, puzzle->budget, sizeof(SkbSpot) * puzzle->key_length, 0);
  skb_state_init(&self->state, puzzle);
  self->state.is_lenient = TRUE;
  skb_freeze_init(&self->freeze, puzzle, endings);
  skb_corrals_init(&self->corrals, puzzle);
}

/* Returns whether the position shows that the corral is no deadlock. */
static gboolean
visit(SkbSealedCorrals *self)
{
  const SkbPuzzle *puzzle = self->puzzle;
  const SkbState *state = &self->state;
  int n_words = puzzle->n_words;
  int n_boxes = 0;
  gboolean is_new;

  skb_state_pack(state, skb_state_find_reach(state, SKB_FORWARD, self->reach), self->key);
  int node = skb_table_add(&self->table, self->key, &is_new);
  if (!is_new)
    return FALSE;
  if (!skb_bits_subtract(self->scratch, state->open, self->reach, n_words))
    return TRUE;

  int n_shut = skb_bits_count(self->scratch, n_words);
  for (int box = 0; box < puzzle->n_boxes; box++)
    n_boxes += state->anchors[box] != SKB_ABSENT;
  self->was_entered |= skb_bits_meet(self->reach, self->inner, n_words);
  if (state->n_covered == n_boxes) {
    for (int i = 0; i < n_words; i++)
      self->scratch[i] = state->open[i] & puzzle->goal_bits[i];
    if (!skb_bits_meet(self->scratch, self->inner, n_words))
      return TRUE;
    self->was_packed = TRUE;
  }
  skb_heap_push(&self->open, puzzle->budget, (guint64)n_boxes << 16 | n_shut, node);
  /* Goals inside may be left to other boxes only if there is a way in. */
  return self->was_packed && self->was_entered;
}

static gboolean
expand(SkbSealedCorrals *self, int node)
{
  SkbState *state = &self->state;

  skb_state_load(state, skb_table_key(&self->table, node));
  skb_state_flood(state, SKB_FORWARD, self->reach);
  skb_state_list_shifts(state, SKB_FORWARD, self->reach, &self->shifts);
  for (guint i = 0; i < self->shifts.length; i++) {
    SkbShift shift = skb_vector_at(&self->shifts, SkbShift, i);
    gboolean may_fall = skb_puzzle_terrain(self->puzzle, shift.to)->swallows_boxes;

    skb_state_apply(state, SKB_FORWARD, shift);
    if (may_fall || skb_freeze_find_loss(&self->freeze, state, state->group, 1) < 0) {
      if (may_fall || !skb_bits_has(self->zone, shift.to))
        skb_state_remove(state, shift.box);
      if (visit(self))
        return TRUE;
    }
    if (!skb_budget_spend(self->puzzle->budget, self->puzzle->n_boxes))
      return TRUE;
    skb_state_load(state, skb_table_key(&self->table, node));
  }
  return FALSE;
}

static gboolean
stays_shut(SkbSealedCorrals *self)
{
  const SkbPuzzle *puzzle = self->puzzle;

  skb_bits_subtract(self->inner, self->state.open, self->reach, puzzle->n_words);
  skb_bits_subtract(self->zone, puzzle->inside, self->reach, puzzle->n_words);
  skb_table_empty(&self->table);
  self->open.length = 0;
  self->was_entered = FALSE;
  self->was_packed = FALSE;
  if (visit(self))
    return FALSE;
  while (self->open.length > 0)
    if (self->table.nodes.length > MAX_POSITIONS || expand(self, skb_heap_pop(&self->open).node))
      return FALSE;
  return puzzle->budget->stop == SKB_STOP_CAUSE_NONE;
}

/* Finds the pusher's reach with the fence alone, and returns the spot that stands for it. */
static int
flood_around_fence(SkbSealedCorrals *self, const SkbState *whole)
{
  const SkbPuzzle *puzzle = self->puzzle;

  if (puzzle->specials == NULL) {
    skb_bits_subtract(self->scratch, puzzle->walkable, self->fence, puzzle->n_words);
    skb_puzzle_flood(puzzle, self->scratch, whole->pusher, self->reach);
    return skb_bits_first(self->reach, puzzle->n_words);
  }
  for (int box = 0; box < puzzle->n_boxes; box++)
    self->key[box] =
        skb_bits_has(self->fence, whole->anchors[box]) ? whole->anchors[box] : SKB_ABSENT;
  self->key[puzzle->n_boxes] = whole->pusher;
  skb_state_load(&self->state, self->key);
  return skb_state_find_reach(&self->state, SKB_FORWARD, self->reach);
}

/* Keeps the boxes that touch @cells, their neighbours, and those that they all shut in. */
static gboolean
fence_stays_shut(SkbSealedCorrals *self, const SkbState *whole, const SkbBits *cells)
{
  const SkbPuzzle *puzzle = self->puzzle;
  gboolean is_new;

  skb_bits_empty(self->fence, puzzle->n_words);
  for (int box = 0; box < puzzle->n_boxes; box++)
    if (skb_puzzle_touches(puzzle, cells, whole->anchors[box]))
      skb_bits_add(self->fence, whole->anchors[box]);
  skb_bits_copy(self->zone, self->fence, puzzle->n_words);
  for (int box = 0; box < puzzle->n_boxes; box++)
    if (skb_puzzle_touches(puzzle, self->zone, whole->anchors[box]))
      skb_bits_add(self->fence, whole->anchors[box]);
  self->key[puzzle->n_boxes] = flood_around_fence(self, whole);
  for (int box = 0; box < puzzle->n_boxes; box++)
    self->key[box] =
        skb_bits_has(self->reach, whole->anchors[box]) ? SKB_ABSENT : whole->anchors[box];
  skb_state_load(&self->state, self->key);
  skb_state_pack(&self->state, self->state.pusher, self->key);
  puzzle->budget->work += 6 * puzzle->n_boxes;

  int node = skb_table_add(&self->verdicts, self->key, &is_new);
  if (node == SKB_NO_NODE)
    return FALSE;

  gboolean *is_lost = skb_table_record(&self->verdicts, node);
  if (is_new)
    *is_lost = stays_shut(self);
  return *is_lost;
}

gboolean
skb_sealed_corrals_find(SkbSealedCorrals *self, const SkbState *state, const SkbBits *reach)
{
  const SkbPuzzle *puzzle = self->puzzle;

  for (int i = 0; i < puzzle->n_words; i++)
    self->unseen[i] = state->open[i] & puzzle->ordinary[i] & ~reach[i];
  for (int seed; (seed = skb_bits_first(self->unseen, puzzle->n_words)) != 0 &&
                 skb_budget_spend(puzzle->budget, 8);) {
    skb_puzzle_flood(puzzle, self->unseen, seed, self->region);
    skb_bits_subtract(self->unseen, self->unseen, self->region, puzzle->n_words);
    if (fence_stays_shut(self, state, self->region))
      return TRUE;
  }
  return FALSE;
}
