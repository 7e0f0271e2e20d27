#include "solver/puzzle/skb-placements-private.h"

#include "solver/puzzle/skb-specials-private.h"
#include "solver/puzzle/skb-waves-private.h"

/* Whether the pusher, or another box, might ever come from behind into @tile. */
static gboolean
can_be_pushed(const SkbPuzzle *puzzle, int tile, int direction)
{
  int behind = skb_puzzle_skip_gaps(puzzle, tile, skb_direction_reverse(direction));
  const SkbTerrainInfo *there = skb_puzzle_terrain(puzzle, behind);

  /* A piece may start on terrain that it may not step onto. */
  if (skb_bits_has(puzzle->walkable, tile) &&
      (skb_bits_has(puzzle->walkable, behind) || behind == puzzle->start[puzzle->n_boxes]) &&
      (there->is_high || !skb_puzzle_terrain(puzzle, tile)->needs_height))
    return TRUE;
  return puzzle->limit > 1 && there->admits_box;
}

static int
count_tiles_on(const SkbKind *self, const SkbPuzzle *puzzle, int anchor, SkbTerrain terrain)
{
  int count = 0;

  for (int i = 0; i < self->tiles.length; i++)
    count += puzzle->cells[anchor + self->tiles.offsets[i]].terrain == terrain;
  return count;
}

static gboolean
lies_on(const SkbKind *self, const SkbPuzzle *puzzle, int anchor, SkbTerrain terrain)
{
  return count_tiles_on(self, puzzle, anchor, terrain) == self->tiles.length;
}

static gboolean
may_be_pushed(const SkbKind *self, const SkbPuzzle *puzzle, int anchor, int direction)
{
  const SkbTiles *rear = &self->edges[skb_direction_reverse(direction)];

  for (int i = 0; i < rear->length; i++)
    if (can_be_pushed(puzzle, anchor + rear->offsets[i], direction))
      return TRUE;
  return puzzle->twins != NULL &&
         (puzzle->has_far_pushes || count_tiles_on(self, puzzle, anchor, SKB_TERRAIN_PORTAL) > 0);
}

static gboolean
has_room(const SkbKind *self, const SkbPuzzle *puzzle, int anchor)
{
  for (int i = 0; i < self->tiles.length; i++)
    if (!skb_bits_has(puzzle->boxable, anchor + self->tiles.offsets[i]))
      return FALSE;
  return TRUE;
}

/* Whether the box on @anchor stays on the board if it moves as far as from @from to @to. Spots alone
 * cannot tell, since a row's end runs on into the next row. */
static gboolean
stays_on_board(const SkbKind *self, const SkbPuzzle *puzzle, int anchor, int from, int to)
{
  int n_columns = to % puzzle->stride - from % puzzle->stride;

  for (int i = 0; i < self->tiles.length; i++) {
    int tile = anchor + self->tiles.offsets[i];
    int column = tile % puzzle->stride + n_columns;

    if (column < 0 || column >= puzzle->stride || tile + to - from < 0 ||
        tile + to - from >= puzzle->n_cells)
      return FALSE;
  }
  return TRUE;
}

static gboolean
may_climb(const SkbKind *self, const SkbPuzzle *puzzle, int from, int to)
{
  gboolean needs_height = FALSE;

  for (int i = 0; i < self->tiles.length; i++) {
    if (skb_puzzle_terrain(puzzle, from + self->tiles.offsets[i])->is_high)
      return TRUE;
    needs_height |= skb_puzzle_terrain(puzzle, to + self->tiles.offsets[i])->needs_height;
  }
  return !needs_height;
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

  /* A level in the making may have too few boxes as yet, which says nothing about this one. */
  if (n_covered == 0 ||
      (puzzle->n_spare_tiles >= 0 && self->tiles.length - n_covered > puzzle->n_spare_tiles))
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

typedef struct {
  SkbKind *kind;
  const SkbPuzzle *puzzle;
  SkbBits *seen;
} Explorer;

static void
add_place(Explorer *self, int anchor)
{
  if (!skb_bits_has(self->seen, anchor)) {
    skb_bits_add(self->seen, anchor);
    self->kind->places[self->kind->n_places++] = anchor;
  }
}

/* Returns whether a box may go there. In a hunt it lies on a pit only if a crate can fill that. */
static gboolean
add_wave(Explorer *self, int from, int direction, int to)
{
  const SkbPuzzle *puzzle = self->puzzle;
  SkbKind *kind = self->kind;

  if (!has_room(kind, puzzle, to) || !may_climb(kind, puzzle, from, to))
    return FALSE;
  if (puzzle->specials != NULL && lies_on(kind, puzzle, to, SKB_TERRAIN_PIT)) {
    int cellar = puzzle->specials->cellars[to];

    if (cellar == 0 || kind->tiles.length > 1)
      return FALSE;
    skb_waves_add(kind->waves, puzzle->budget, from, direction, cellar);
    add_place(self, cellar);
  }
  skb_waves_add(kind->waves, puzzle->budget, from, direction, to);
  add_place(self, to);
  return TRUE;
}

/* Whether a box that steps onto @anchor just stays there, wherever the other pieces are. */
static gboolean
is_ordinary(const SkbKind *self, const SkbPuzzle *puzzle, int anchor)
{
  return count_tiles_on(self, puzzle, anchor, SKB_TERRAIN_PORTAL) == 0 &&
         count_tiles_on(self, puzzle, anchor, SKB_TERRAIN_GATE) == 0 &&
         !lies_on(self, puzzle, anchor, SKB_TERRAIN_ICE) &&
         !lies_on(self, puzzle, anchor, SKB_TERRAIN_PIT);
}

static void
add_waves(Explorer *self, int anchor, int direction)
{
  const SkbPuzzle *puzzle = self->puzzle;
  SkbKind *kind = self->kind;
  gboolean is_pushed = may_be_pushed(kind, puzzle, anchor, direction);
  int delta = puzzle->delta[direction];
  int next =
      kind->tiles.length > 1 ? anchor + delta : skb_puzzle_skip_gaps(puzzle, anchor, direction);

  if (lies_on(kind, puzzle, anchor, SKB_TERRAIN_ICE))
    skb_bits_add(kind->waves->on_ice, anchor);
  else if (!is_pushed)
    return;

  /* A hunt never pushes a box onto a covered portal. */
  gboolean moves = (puzzle->specials == NULL || skb_puzzle_twin(puzzle, anchor + delta) == 0) &&
                   add_wave(self, anchor, direction, next);
  if (is_pushed && moves && next == anchor + delta && is_ordinary(kind, puzzle, next))
    kind->ordinary[anchor] |= 1 << direction;
  for (int i = 0; puzzle->twins != NULL && i < kind->tiles.length; i++) {
    int tile = anchor + kind->tiles.offsets[i];
    int twin = puzzle->twins[tile + delta];

    if (twin != 0 && stays_on_board(kind, puzzle, anchor, tile, twin))
      moves |= add_wave(self, anchor, direction, anchor + twin - tile);
  }
  if (is_pushed && moves)
    kind->steps[anchor] |= 1 << direction;
}

static void
add_plain_step(Explorer *self, int anchor, int direction)
{
  int next = anchor + self->puzzle->delta[direction];

  if (has_room(self->kind, self->puzzle, next) &&
      may_be_pushed(self->kind, self->puzzle, anchor, direction)) {
    self->kind->steps[anchor] |= 1 << direction;
    add_place(self, next);
  }
}

gboolean
skb_kind_explore(SkbKind *self, const SkbPuzzle *puzzle, gboolean from_anywhere)
{
  SkbBudget *budget = puzzle->budget;
  Explorer explorer = {self, puzzle, skb_puzzle_new_bits(puzzle)};
  int example = puzzle->start[self->first_box];
  int work = (puzzle->is_plain ? 8 : 32) * self->tiles.length;

  self->ordinary = self->steps = skb_budget_new(budget, guint8, puzzle->n_cells);
  self->covers = skb_budget_new(budget, guint16, puzzle->n_cells);
  self->places = skb_budget_new(budget, SkbSpot, puzzle->n_cells);
  if (!puzzle->is_plain) {
    self->ordinary = skb_budget_new(budget, guint8, puzzle->n_cells);
    self->waves = skb_waves_new(puzzle);
  }
  for (int i = 0; i < self->n_boxes; i++)
    add_place(&explorer, puzzle->start[self->first_box + i]);
  for (int spot = 0; from_anywhere && spot < puzzle->n_cells && skb_budget_spend(budget, work);
       spot++)
    if (stays_on_board(self, puzzle, example, example, spot) && has_room(self, puzzle, spot))
      add_place(&explorer, spot);

  for (int i = 0; i < self->n_places && skb_budget_spend(budget, work); i++) {
    int anchor = self->places[i];

    self->covers[anchor] = count_covers(self, puzzle, anchor);
    if (self->is_fixed || !skb_bits_has(puzzle->inside, anchor))
      continue;
    for (int d = 0; d < SKB_N_DIRECTIONS; d++)
      (puzzle->is_plain ? add_plain_step : add_waves)(&explorer, anchor, d);
  }
  return budget->stop == SKB_STOP_CAUSE_NONE;
}

gboolean
skb_placements_explore(const SkbPuzzle *puzzle)
{
  for (int i = 0; i < puzzle->n_kinds; i++)
    if (!skb_kind_explore(&puzzle->kinds[i], puzzle, FALSE))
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
        if (kind->ordinary[kind->places[i]] >> d & 1)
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
  if (self->waves != NULL) {
    skb_waves_measure(self, puzzle, side, length, distances);
    return;
  }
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

void
skb_kind_keep_to_targets(SkbKind *self, const SkbPuzzle *puzzle, int n_targets, guint16 *distances)
{
  skb_kind_measure(self, puzzle, SKB_FORWARD, n_targets, distances);
  for (int i = 0; i < self->n_places; i++) {
    int anchor = self->places[i];

    for (guint steps = self->steps[anchor]; steps != 0; steps &= steps - 1) {
      int d = __builtin_ctz(steps);

      if (self->waves != NULL ? !(self->waves->followed[anchor] >> d & 1)
                              : distances[anchor + puzzle->delta[d]] == SKB_FAR)
        self->steps[anchor] &= ~(1 << d);
    }
    self->ordinary[anchor] &= self->steps[anchor];
  }
}
