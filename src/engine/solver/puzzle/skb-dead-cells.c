#include "solver/puzzle/skb-placements-private.h"

/* Returns the kind of the box with a tile on @spot, and its anchor. */
static SkbKind *
find_kind(const SkbPuzzle *puzzle, int spot, int *anchor)
{
  for (int box = 0; box < puzzle->n_boxes; box++) {
    SkbKind *kind = puzzle->kind_of[box];
    *anchor = puzzle->start[box];
    for (int i = 0; i < kind->tiles.length; i++)
      if (*anchor + kind->tiles.offsets[i] == spot)
        return kind;
  }
  return NULL;
}

static gboolean
fits(const SkbPuzzle *puzzle, const SkbKind *kind, int start, int anchor)
{
  int shift = anchor % puzzle->stride - start % puzzle->stride;

  for (int i = 0; i < kind->tiles.length; i++) {
    int spot = anchor + kind->tiles.offsets[i];
    int column = (start + kind->tiles.offsets[i]) % puzzle->stride + shift;
    if (column < 0 || column >= puzzle->stride || spot >= puzzle->n_cells ||
        !skb_bits_has(puzzle->boxable, spot))
      return FALSE;
  }
  return TRUE;
}

static gboolean
has_goal(const SkbPuzzle *puzzle, const SkbKind *kind)
{
  for (int i = 0; i < puzzle->n_goals; i++)
    if (puzzle->goal_at[puzzle->goals[i]] == SKB_GOAL_PLAIN)
      return TRUE;
  return kind->letter != SKB_GOAL_NONE;
}

/* Unlike a search, this takes in the places that the box cannot get to from where it is. */
static SkbBits *
find_live_cells(const SkbPuzzle *puzzle, SkbKind *kind, int start)
{
  SkbBudget *budget = puzzle->budget;
  SkbBits *live = skb_puzzle_new_bits(puzzle);
  guint16 *distances = skb_budget_new(budget, guint16, puzzle->n_cells);
  int work = 8 * kind->tiles.length;
  int n_targets = 0;

  kind->steps = skb_budget_new(budget, guint8, puzzle->n_cells);
  for (int anchor = 0; anchor < puzzle->n_cells && skb_budget_spend(budget, work); anchor++) {
    if (!fits(puzzle, kind, start, anchor))
      continue;
    for (int d = 0; d < SKB_N_DIRECTIONS; d++)
      kind->steps[anchor] |= skb_kind_may_step(kind, puzzle, anchor, d) << d;
    if (skb_kind_may_end(kind, puzzle, anchor))
      puzzle->queue[n_targets++] = anchor;
  }
  skb_kind_measure(kind, puzzle, SKB_FORWARD, n_targets, distances);
  for (int anchor = 0; anchor < puzzle->n_cells && skb_budget_spend(budget, work); anchor++)
    for (int i = 0; distances[anchor] != SKB_FAR && i < kind->tiles.length; i++)
      skb_bits_add(live, anchor + kind->tiles.offsets[i]);
  return live;
}

/**
 * skb_level_find_dead_cells:
 * @self: a level, which need not be playable
 * @x: the column of any tile of a box
 * @y: its row
 * @cancellable: (nullable): stops the work from another thread
 *
 * Lists the cells that a box must keep off: once any of its tiles is on one, the box can never
 * come to rest on its goals, whatever the other boxes do.
 *
 * Its goals are all those of its letter or, if there are none, any plain goal. It does not rest
 * where it would hide another letter's goal, or waste more tiles than the level has to spare. Only
 * cells that a box may enter are listed. There are none for a box that no goal accepts, for a cell
 * without a box, on a board that is too large to search, or after cancelling.
 *
 * Returns: (transfer full) (element-type SkbPoint): the cells, in reading order
 */
GArray *
skb_level_find_dead_cells(const SkbLevel *self, int x, int y, GCancellable *cancellable)
{
  g_return_val_if_fail(self != NULL, NULL);

  GArray *cells = g_array_new(FALSE, FALSE, sizeof(SkbPoint));
  SkbSolver unlimited = {.memory_limit = G_MAXUINT64};
  g_auto(SkbBudget) budget;
  SkbPuzzle puzzle;
  int anchor = 0;

  skb_budget_init(&budget, &unlimited, cancellable);
  if (!skb_piece_is_box(skb_level_get_piece(self, x, y)) ||
      !skb_puzzle_init(&puzzle, self, &(SkbRestrictions){0}, &budget))
    return cells;
  /* A level in the making may have too few boxes as yet, which says nothing about this one. */
  if (puzzle.n_spare_tiles < 0)
    puzzle.n_spare_tiles = puzzle.n_cells;

  SkbKind *kind = find_kind(&puzzle, skb_puzzle_spot(&puzzle, (SkbPoint){x, y}), &anchor);
  if (kind == NULL || !has_goal(&puzzle, kind))
    return cells;

  const SkbBits *live = find_live_cells(&puzzle, kind, anchor);
  for (int spot = 0; spot < puzzle.n_cells && budget.stop == SKB_STOP_CAUSE_NONE; spot++) {
    SkbPoint cell = skb_puzzle_point(&puzzle, spot);
    if (skb_bits_has(puzzle.boxable, spot) && !skb_bits_has(live, spot))
      g_array_append_val(cells, cell);
  }
  return cells;
}
