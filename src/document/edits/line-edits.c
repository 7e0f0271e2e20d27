#include "document/edits/line-edits.h"

#include "document/refusal.h"

#include <glib/gi18n.h>

static const Cell wall = {.terrain = SKB_TERRAIN_WALL};

/* A board seen as a series of columns, or of rows. A lane crosses all the lines. */
typedef struct {
  const SkbLevel *level;
  gboolean are_columns;
  int n_lines;
  int n_lanes;
} Lines;

static Lines
lines_make(const SkbLevel *level, gboolean are_columns)
{
  CellRect board = cell_rect_of_level(level);

  return (Lines){level, are_columns, are_columns ? board.width : board.height,
                 are_columns ? board.height : board.width};
}

static Lines
lines_along(const SkbLevel *level, SkbDirection side)
{
  return lines_make(level, side == SKB_DIRECTION_LEFT || side == SKB_DIRECTION_RIGHT);
}

static gboolean
is_first_side(SkbDirection side)
{
  return side == SKB_DIRECTION_LEFT || side == SKB_DIRECTION_UP;
}

static SkbPoint
locate(const Lines *lines, int line, int lane)
{
  return lines->are_columns ? (SkbPoint){line, lane} : (SkbPoint){lane, line};
}

static CellRect
span(const Lines *lines, int first, int count)
{
  return lines->are_columns ? (CellRect){first, 0, count, lines->n_lanes}
                            : (CellRect){0, first, lines->n_lanes, count};
}

static Cell
read_cell(const Lines *lines, int line, int lane)
{
  return cell_read(lines->level, locate(lines, line, lane));
}

/* An outer wall may include bare floor, which lies outside a room that is no rectangle. */
static gboolean
is_outer_wall(const Lines *lines, int line)
{
  gboolean has_wall = FALSE;

  for (int lane = 0; lane < lines->n_lanes; lane++) {
    Cell cell = read_cell(lines, line, lane);

    if (cell_equal(cell, wall))
      has_wall = TRUE;
    else if (!cell_equal(cell, (Cell){0}))
      return FALSE;
  }
  return has_wall && lines->n_lines > 1;
}

static gboolean
is_barrier(Cell cell)
{
  return cell.terrain == SKB_TERRAIN_GATE || (!skb_terrain_admits(cell.terrain, SKB_PIECE_PUSHER) &&
                                              !skb_terrain_admits(cell.terrain, SKB_PIECE_CRATE));
}

/* An inserted line never repeats a crate, a plain goal, an exit, the pusher, a portal or a plate,
 * since their numbers matter. Between a ramp and its ledge, floor would cut the way up. */
static Cell
make_cell_between(Cell a, Cell b)
{
  Cell cell = {0};

  if (a.terrain == b.terrain && a.channel == b.channel && (a.channel == 0 || is_barrier(a)))
    cell = (Cell){.terrain = a.terrain, .channel = a.channel};
  else if (skb_terrain_is_high(a.terrain) && skb_terrain_is_high(b.terrain))
    cell.terrain = skb_terrain_needs_height(a.terrain) ? a.terrain : b.terrain;
  if (a.piece == b.piece && skb_piece_is_letter(a.piece))
    cell.piece = a.piece;
  if (a.goal == b.goal && skb_piece_is_letter(a.goal))
    cell.goal = a.goal;
  return is_barrier(a) && is_barrier(b) && cell_equal(cell, (Cell){0}) ? wall : cell;
}

/* The cell of the new board, after @count lines have come in at @index, or gone if negative. */
static Cell
find_new_cell(const Lines *old, int index, int count, int line, int lane)
{
  if (line < index)
    return read_cell(old, line, lane);
  if (line >= index + count)
    return read_cell(old, line - count, lane);
  if (index == 0 || index == old->n_lines)
    return (Cell){0};
  return make_cell_between(read_cell(old, index - 1, lane), read_cell(old, index, lane));
}

static void
splice_lines(Document *document, const Lines *old, int index, int count)
{
  int n_lines = old->n_lines + count;
  SkbCellShift shift = {locate(old, index, 0), locate(old, count, 0)};

  /* The board changes at the nearer edge, so that the step holds as few cells as can be. */
  document_resize_with_shift(document, span(old, index < old->n_lines / 2 ? -count : 0, n_lines),
                             shift);
  for (int line = 0; line < n_lines; line++)
    for (int lane = 0; lane < old->n_lanes; lane++)
      document_set_cell(document, locate(old, line, lane),
                        find_new_cell(old, index, count, line, lane));
}

gboolean
line_edit_insert(Document *document, CellRect area, SkbDirection side, GError **error)
{
  g_autoptr(SkbLevel) before = skb_level_copy(document_get_level(document));
  Lines old = lines_along(before, side);
  int index = old.are_columns ? area.x : area.y;

  if (old.n_lines == SKB_MAX_SIDE)
    return refuse(error, _("A board can be at most %d × %d cells."), SKB_MAX_SIDE, SKB_MAX_SIDE);
  if (!is_first_side(side))
    index += old.are_columns ? area.width : area.height;
  if (index == 0 && is_outer_wall(&old, 0))
    index++;
  else if (index == old.n_lines && is_outer_wall(&old, index - 1))
    index--;

  document_begin(document, old.are_columns ? _("Insert Column") : _("Insert Row"));
  splice_lines(document, &old, index, 1);
  document_commit(document);
  return TRUE;
}

static gboolean
delete_lines(Document *document, gboolean are_columns, int index, int count, GError **error)
{
  g_autoptr(SkbLevel) before = skb_level_copy(document_get_level(document));
  Lines old = lines_make(before, are_columns);

  if (count >= old.n_lines)
    return refuse(error, _("A board needs one cell at least."));
  document_begin(document, are_columns ? _("Delete Column") : _("Delete Row"));
  splice_lines(document, &old, index, -count);
  document_commit(document);
  return TRUE;
}

gboolean
line_edit_delete_rows(Document *document, CellRect area, GError **error)
{
  return delete_lines(document, FALSE, area.y, area.height, error);
}

gboolean
line_edit_delete_columns(Document *document, CellRect area, GError **error)
{
  return delete_lines(document, TRUE, area.x, area.width, error);
}

/* Where lines come in, or the first that goes. */
static int
find_index(const Lines *lines, const EdgeMove *move)
{
  return is_first_side(move->side) ? move->carries_wall
                                   : lines->n_lines - move->carries_wall + MIN(move->n_lines, 0);
}

EdgeMove
edge_move_make(const SkbLevel *level, SkbDirection side, int n_lines)
{
  Lines lines = lines_along(level, side);
  EdgeMove move = {.side = side};

  move.carries_wall = is_outer_wall(&lines, is_first_side(side) ? 0 : lines.n_lines - 1);

  int fewest = MIN(move.carries_wall ? 3 : 1, lines.n_lines); /* a room between two walls */
  move.n_lines = CLAMP(n_lines, fewest - lines.n_lines, SKB_MAX_SIDE - lines.n_lines);
  move.frame = span(&lines, is_first_side(side) ? -move.n_lines : 0, lines.n_lines + move.n_lines);
  if (move.n_lines < 0)
    move.lost = span(&lines, find_index(&lines, &move), -move.n_lines);
  return move;
}

/* Where the room is no rectangle, the lost lines may have held part of its outer wall. */
static void
keep_lost_walls(Document *document, const Lines *old, const EdgeMove *move)
{
  int edge = is_first_side(move->side) ? 0 : old->n_lines + move->n_lines - 1;

  FOR_EACH_CELL (at, move->lost)
    if (cell_equal(cell_read(old->level, at), wall))
      document_set_cell(document, locate(old, edge, old->are_columns ? at.y : at.x), wall);
}

void
line_edit_move_edge(Document *document, const EdgeMove *move)
{
  g_autoptr(SkbLevel) before = skb_level_copy(document_get_level(document));
  Lines old = lines_along(before, move->side);

  document_begin(document, _("Resize"));
  splice_lines(document, &old, find_index(&old, move), move->n_lines);
  if (move->carries_wall)
    keep_lost_walls(document, &old, move);
  document_commit(document);
}
