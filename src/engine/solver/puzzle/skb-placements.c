#include "solver/puzzle/skb-placements-private.h"

/* Whether the pusher, or another box, might ever come from behind into @tile. */
static gboolean
can_be_pushed(const SkbPuzzle *puzzle, int tile, int direction)
{
  int behind = tile - puzzle->delta[direction];

  if (skb_bits_has(puzzle->walkable, tile) &&
      (skb_bits_has(puzzle->walkable, behind) || behind == puzzle->start[puzzle->n_boxes]))
    return TRUE;
  /* A box may also start on terrain that it may not step onto. */
  return puzzle->limit > 1 &&
         (skb_bits_has(puzzle->boxable, behind) ||
          (skb_bits_has(puzzle->inside, behind) && !skb_bits_has(puzzle->walkable, behind)));
}

gboolean
skb_kind_may_step(const SkbKind *self, const SkbPuzzle *puzzle, int anchor, int direction)
{
  const SkbTiles *rear = &self->edges[skb_direction_reverse(direction)];

  if (self->pinned)
    return FALSE;
  for (int i = 0; i < self->tiles.length; i++)
    if (!skb_bits_has(puzzle->boxable, anchor + self->tiles.offsets[i] + puzzle->delta[direction]))
      return FALSE;
  for (int i = 0; i < rear->length; i++)
    if (can_be_pushed(puzzle, anchor + rear->offsets[i], direction))
      return TRUE;
  return FALSE;
}

static int
count_covers(const SkbKind *self, const SkbPuzzle *puzzle, int anchor)
{
  int count = 0;

  for (int i = 0; i < self->tiles.length; i++) {
    SkbGoal goal = puzzle->goal_at[anchor + self->tiles.offsets[i]];
    count += goal != SKB_GOAL_NONE && (goal == SKB_GOAL_PLAIN || goal == self->letter);
  }
  return count;
}

gboolean
skb_kind_may_end(const SkbKind *self, const SkbPuzzle *puzzle, int anchor)
{
  int n_covered = count_covers(self, puzzle, anchor);
  int n_own = 0;

  if (n_covered == 0 || self->tiles.length - n_covered > MAX(puzzle->n_spare_tiles, 0))
    return FALSE;
  for (int i = 0; i < self->tiles.length; i++) {
    SkbGoal goal = puzzle->goal_at[anchor + self->tiles.offsets[i]];
    if (goal == SKB_GOAL_NONE || goal == SKB_GOAL_PLAIN)
      continue;
    if (goal != self->letter)
      return FALSE;
    n_own++;
  }
  for (int i = 0; self->letter != SKB_GOAL_NONE && i < puzzle->n_goals; i++)
    n_own -= puzzle->goal_at[puzzle->goals[i]] == self->letter;
  return n_own == 0;
}

static gboolean
explore(SkbKind *self, const SkbPuzzle *puzzle)
{
  SkbBits *seen = skb_puzzle_new_bits(puzzle);

  self->steps = skb_budget_new(puzzle->budget, guint8, puzzle->n_cells);
  self->covers = skb_budget_new(puzzle->budget, guint16, puzzle->n_cells);
  self->places = skb_budget_new(puzzle->budget, SkbSpot, puzzle->n_cells);
  for (int i = 0; i < self->n_boxes; i++) {
    self->places[self->n_places++] = puzzle->start[self->first_box + i];
    skb_bits_add(seen, self->places[i]);
  }
  for (int i = 0; i < self->n_places; i++) {
    int anchor = self->places[i];
    if (!skb_budget_spend(puzzle->budget, 8 * self->tiles.length))
      return FALSE;
    self->covers[anchor] = count_covers(self, puzzle, anchor);
    for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
      int next = anchor + puzzle->delta[d];
      if (!skb_kind_may_step(self, puzzle, anchor, d))
        continue;
      self->steps[anchor] |= 1 << d;
      if (!skb_bits_has(seen, next)) {
        skb_bits_add(seen, next);
        self->places[self->n_places++] = next;
      }
    }
  }
  return TRUE;
}

gboolean
skb_placements_explore(SkbPuzzle *puzzle)
{
  for (int i = 0; i < puzzle->n_kinds; i++)
    if (!explore(&puzzle->kinds[i], puzzle))
      return FALSE;
  return TRUE;
}

void
skb_placements_reverse(SkbPuzzle *puzzle)
{
  for (SkbKind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->n_kinds; kind++) {
    kind->pulls = skb_budget_new(puzzle->budget, guint8, puzzle->n_cells);
    for (int i = 0; i < kind->n_places; i++)
      for (int d = 0; d < SKB_N_DIRECTIONS; d++)
        if (kind->steps[kind->places[i]] >> d & 1)
          kind->pulls[kind->places[i] + puzzle->delta[d]] |= 1 << skb_direction_reverse(d);
  }
}

void
skb_kind_measure(const SkbKind *self, const SkbPuzzle *puzzle, SkbSide side, int n_targets,
                 guint16 *distances)
{
  const guint8 *steps = side == SKB_FORWARD ? self->steps : self->pulls;
  SkbSpot *queue = puzzle->queue;
  int length = n_targets;

  memset(distances, 0xff, sizeof(guint16) * puzzle->n_cells);
  for (int i = 0; i < length; i++)
    distances[queue[i]] = 0;
  for (int i = 0; i < length; i++) {
    for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
      int before = queue[i] - puzzle->delta[d];
      if ((steps[before] >> d & 1) && distances[before] == SKB_FAR) {
        distances[before] = distances[queue[i]] + 1;
        queue[length++] = before;
      }
    }
  }
  puzzle->budget->work += 4 * length + puzzle->n_words;
}
