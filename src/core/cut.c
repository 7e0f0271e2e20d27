#include "core/cut.h"

#include "core/memory.h"
#include "core/notation.h"

/* Classic boards may have crates on goals for a border. */
static bool
is_border(const CoreBoard *board, SkbPoint at)
{
  if (!core_board_contains(board, at))
    return true;

  const SkbCell *cell = &board->cells[core_board_index(board, at)];
  return cell->terrain == SKB_TERRAIN_WALL ||
         (cell->piece == SKB_PIECE_CRATE && cell->goal == SKB_GOAL_PLAIN);
}

/* The pusher, or else the first cell that has a wall above it and a wall to its left. */
static bool
find_inside(const CoreBoard *board, SkbPoint *at)
{
  for (at->y = 0; at->y < board->height; at->y++)
    for (at->x = 0; at->x < board->width; at->x++)
      if (board->cells[core_board_index(board, *at)].piece == SKB_PIECE_PUSHER)
        return true;
  for (at->y = 1; at->y < board->height; at->y++)
    for (at->x = 1; at->x < board->width; at->x++)
      if (!is_border(board, *at) && is_border(board, (SkbPoint){at->x - 1, at->y}) &&
          is_border(board, (SkbPoint){at->x, at->y - 1}))
        return true;
  return false;
}

/* The last row may be cut anywhere, so no way leads on along it. @queue has room for each cell and
 * the start, and @is_seen is all false. */
static bool
is_open_only_below(const CoreBoard *board, SkbPoint start, SkbPoint *queue, bool *is_seen)
{
  int bottom = board->height - 1;
  unsigned length = 0;
  bool is_open = false;

  queue[length++] = start;
  for (unsigned i = 0; i < length; i++) {
    SkbPoint cell = queue[i];
    if (cell.y == 0 || cell.x == 0 || (cell.x == board->width - 1 && cell.y < bottom))
      return false;
    is_open |= cell.y == bottom;

    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      SkbPoint next = skb_point_next(cell, direction);
      bool leads_on = cell.y < bottom || (i == 0 && next.y < bottom);
      if (leads_on && !is_border(board, next) && !is_seen[core_board_index(board, next)]) {
        is_seen[core_board_index(board, next)] = true;
        queue[length++] = next;
      }
    }
  }
  return is_open;
}

static bool
has_only_walls(const CoreBoard *board)
{
  bool has_wall = false;

  for (int i = 0; i < board->width * board->height; i++) {
    SkbCell cell = board->cells[i];
    if (cell.piece != SKB_PIECE_NONE || cell.goal != SKB_GOAL_NONE ||
        (cell.terrain != SKB_TERRAIN_WALL && cell.terrain != SKB_TERRAIN_FLOOR))
      return false;
    has_wall |= cell.terrain == SKB_TERRAIN_WALL;
  }
  return has_wall;
}

CoreLooks
core_judge_board(const CoreBoard *board)
{
  SkbPoint start;

  if (!find_inside(board, &start))
    return has_only_walls(board) ? CORE_LOOKS_CUT : CORE_LOOKS_WHOLE;

  size_t area = (size_t)board->width * (size_t)board->height;
  SkbPoint *queue = core_allocate(area + 1, sizeof *queue);
  bool *is_seen = core_allocate(area, sizeof *is_seen);
  CoreLooks looks = CORE_LOOKS_NO_MEMORY;

  if (queue != NULL && is_seen != NULL)
    looks = is_open_only_below(board, start, queue, is_seen) ? CORE_LOOKS_CUT : CORE_LOOKS_WHOLE;
  core_free(queue);
  core_free(is_seen);
  return looks;
}

CoreLooks
core_judge_last_block(const CoreBoard *board, SkbLines lines)
{
  size_t width = (size_t)board->width;
  SkbSpan last = skb_span_of_string("");
  unsigned n_short_rows = 0;

  for (SkbSpan line; skb_lines_next(&lines, &line); last = line)
    n_short_rows += core_classify_line(line) == CORE_LINE_ROW && skb_span_length(line) < width;
  if (core_classify_line(last) != CORE_LINE_ROW)
    return CORE_LOOKS_WHOLE;
  if (n_short_rows == 1 && last.end == lines.rest.end && skb_span_length(last) < width &&
      last.end[-1] != '#')
    return CORE_LOOKS_CUT;
  return core_judge_board(board);
}
