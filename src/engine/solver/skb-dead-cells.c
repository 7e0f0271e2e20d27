#include "solver/puzzle/skb-placements-private.h"
#include "solver/puzzle/skb-region-private.h"

/* Returns the kind of the box with a tile on @spot. */
static SkbKind *
find_kind(const SkbPuzzle *puzzle, int spot)
{
  for (int box = 0; box < puzzle->n_boxes; box++) {
    SkbKind *kind = puzzle->kind_of[box];
    for (int i = 0; i < kind->tiles.length; i++)
      if (puzzle->start[box] + kind->tiles.offsets[i] == spot)
        return kind;
  }
  g_return_val_if_reached(puzzle->kinds);
}

static gboolean
has_goal(const SkbLevel *level, SkbPiece box)
{
  for (gsize i = 0; i < skb_level_get_area(level); i++)
    if (skb_goal_accepts(level->cells[i].goal, box))
      return TRUE;
  return FALSE;
}

/* Unlike a search, this takes in the places that the box cannot get to from where it is. */
static SkbBits *
find_live_cells(const SkbPuzzle *puzzle, SkbKind *kind)
{
  SkbBudget *budget = puzzle->budget;
  SkbBits *live = skb_puzzle_new_bits(puzzle);
  guint16 *distances = skb_budget_new(budget, guint16, puzzle->n_cells);
  int work = 8 * kind->tiles.length;
  int n_targets = 0;

  skb_kind_explore(kind, puzzle, TRUE);
  for (int i = 0; i < kind->n_places && skb_budget_spend(budget, work); i++)
    if (skb_kind_may_end(kind, puzzle, kind->places[i]))
      puzzle->queue[n_targets++] = kind->places[i];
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
  SkbPiece piece = skb_level_get_piece(self, x, y);

  skb_budget_init(&budget, &unlimited, cancellable);
  if (!skb_piece_is_box(piece) || !has_goal(self, piece) ||
      !skb_puzzle_init(&puzzle, self, &(SkbRestrictions){0}, &budget))
    return cells;

  SkbKind *kind = find_kind(&puzzle, skb_puzzle_spot(&puzzle, (SkbPoint){x, y}));
  const SkbBits *live = find_live_cells(&puzzle, kind);
  for (int spot = 0; spot < puzzle.n_cells && budget.stop == SKB_STOP_CAUSE_NONE; spot++) {
    SkbPoint cell = skb_puzzle_point(&puzzle, spot);
    if (skb_bits_has(puzzle.boxable, spot) && !skb_bits_has(live, spot))
      g_array_append_val(cells, cell);
  }
  return cells;
}
