#include "solver/moves/skb-box-graph-private.h"
#include "solver/puzzle/skb-placements-private.h"
#include "solver/puzzle/skb-region-private.h"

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
has_goal(const SkbLevel *level, SkbPiece box)
{
  for (gsize i = 0; i < skb_level_get_area(level); i++)
    if (skb_goal_accepts(level->cells[i].goal, box))
      return TRUE;
  return FALSE;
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

static void
list_in_puzzle(GArray *cells, const SkbLevel *level, SkbPoint tile, SkbBudget *budget)
{
  SkbPuzzle puzzle;
  int anchor = 0;

  if (!skb_puzzle_init(&puzzle, level, &(SkbRestrictions){0}, budget))
    return;
  /* A level in the making may have too few boxes as yet, which says nothing about this one. */
  if (puzzle.n_spare_tiles < 0)
    puzzle.n_spare_tiles = puzzle.n_cells;

  SkbKind *kind = find_kind(&puzzle, skb_puzzle_spot(&puzzle, tile), &anchor);
  if (kind == NULL)
    return;

  const SkbBits *live = find_live_cells(&puzzle, kind, anchor);
  for (int spot = 0; spot < puzzle.n_cells && budget->stop == SKB_STOP_CAUSE_NONE; spot++) {
    SkbPoint cell = skb_puzzle_point(&puzzle, spot);
    if (skb_bits_has(puzzle.boxable, spot) && !skb_bits_has(live, spot))
      g_array_append_val(cells, cell);
  }
}

static const SkbBoxKind *
find_box_kind(const SkbPlayfield *field, SkbPoint tile)
{
  guint piece = core_position_box_at(&field->position, skb_point_subtract(tile, field->origin));
  const SkbBoxKind *kind = field->kinds;

  for (int box = 0; field->pieces[box] != piece; box++)
    kind += box + 1 == kind->first_box + kind->n_boxes;
  return kind;
}

static void
list_in_playfield(GArray *cells, const SkbLevel *level, SkbPoint tile, SkbBudget *budget)
{
  const SkbRestrictions none = {0};
  g_auto(SkbPlayfield) field = {0};
  SkbBoxGraph graph;

  if (!skb_playfield_init(&field, level, &none, budget) ||
      !skb_box_graph_init(&graph, &field, find_box_kind(&field, tile), TRUE))
    return;

  guint16 *distances = skb_budget_new(budget, guint16, field.n_cells);
  guint8 *is_live = skb_budget_new(budget, guint8, field.n_cells);
  int n_tiles = graph.kind->n_tiles;

  skb_box_graph_measure(&graph, 0, distances, 1);
  for (int i = 0; i < graph.n_places && skb_budget_spend(budget, n_tiles); i++)
    for (int j = 0; distances[graph.places[i]] != SKB_FAR && j < n_tiles; j++)
      is_live[skb_box_graph_tile_spot(&graph, graph.places[i], j)] = TRUE;
  for (int spot = 0; spot < field.n_cells && budget->stop == SKB_STOP_CAUSE_NONE; spot++) {
    SkbPoint cell = skb_playfield_level_point(&field, spot);
    if (skb_terrains[skb_playfield_cell(&field, spot)->terrain].admits_box && !is_live[spot])
      g_array_append_val(cells, cell);
  }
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
  SkbPiece piece = skb_level_get_piece(self, x, y);

  skb_budget_init(&budget, &unlimited, cancellable);
  if (!skb_piece_is_box(piece) || !has_goal(self, piece))
    return cells;
  if (skb_level_needs_playfield(self))
    list_in_playfield(cells, self, (SkbPoint){x, y}, &budget);
  else
    list_in_puzzle(cells, self, (SkbPoint){x, y}, &budget);
  return cells;
}
