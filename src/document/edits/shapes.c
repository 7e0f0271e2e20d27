#include "document/edits/shapes.h"

static int
interpolate(int from, int to, int step, int n_steps)
{
  int travelled = (2 * ABS(to - from) * step + n_steps) / (2 * MAX(n_steps, 1));

  return to > from ? from + travelled : from - travelled;
}

GArray *
shape_line(SkbPoint from, SkbPoint to)
{
  int n_steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
  GArray *cells = points_new();

  for (int i = 0; i <= n_steps; i++) {
    SkbPoint at = {interpolate(from.x, to.x, i, n_steps), interpolate(from.y, to.y, i, n_steps)};

    g_array_append_val(cells, at);
  }
  return cells;
}

GArray *
shape_trail(SkbPoint from, SkbPoint to)
{
  g_autoptr(GArray) line = shape_line(from, to);
  GArray *cells = points_new();

  for (guint i = 0; i < line->len; i++) {
    SkbPoint at = points_at(line, i);
    SkbPoint corner = {at.x, from.y};

    if (at.x != from.x && at.y != from.y)
      g_array_append_val(cells, corner);
    g_array_append_val(cells, at);
    from = at;
  }
  return cells;
}

GArray *
shape_rectangle(SkbPoint from, SkbPoint to, gboolean filled)
{
  CellRect rect = cell_rect_between(from, to);
  CellRect inside = filled ? (CellRect){0} : cell_rect_grow(rect, -1);
  GArray *cells = points_new();

  FOR_EACH_CELL (at, rect)
    if (!cell_rect_contains(inside, at))
      g_array_append_val(cells, at);
  return cells;
}

GArray *
shape_flood(const SkbLevel *level, SkbPoint start, CellMatchFunc matches)
{
  CellRect board = cell_rect_of_level(level);
  g_autofree guint8 *seen = g_malloc0((gsize)board.width * board.height);
  Cell first = cell_read(level, start);
  GArray *cells = points_new();

  g_array_append_val(cells, start);
  seen[start.y * board.width + start.x] = TRUE;
  for (guint i = 0; i < cells->len; i++) {
    for (SkbDirection direction = 0; direction <= SKB_DIRECTION_DOWN; direction++) {
      SkbPoint next = point_advance(points_at(cells, i), direction, 1);

      if (!cell_rect_contains(board, next) || seen[next.y * board.width + next.x])
        continue;
      seen[next.y * board.width + next.x] = TRUE;
      if (matches(first, cell_read(level, next)))
        g_array_append_val(cells, next);
    }
  }
  return cells;
}
