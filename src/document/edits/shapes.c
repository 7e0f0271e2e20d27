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

typedef struct {
  const SkbLevel *level;
  CellRect board;
  Cell first;
  CellMatchFunc matches;
  guint8 *seen;
  GArray *cells;
} Flood;

static gboolean
take_cell(Flood *self, SkbPoint at)
{
  if (!cell_rect_contains(self->board, at) || self->seen[at.y * self->board.width + at.x])
    return FALSE;
  self->seen[at.y * self->board.width + at.x] = TRUE;
  if (!self->matches(self->first, cell_read(self->level, at)))
    return FALSE;
  g_array_append_val(self->cells, at);
  return TRUE;
}

/* Going by rows, as the cells lie in memory, is far quicker on a large board than going in rings. */
static void
take_run(Flood *self, SkbPoint at)
{
  if (!take_cell(self, at))
    return;
  for (int step = -1; step <= 1; step += 2) {
    SkbPoint next = {at.x + step, at.y};

    while (take_cell(self, next))
      next.x += step;
  }
}

GArray *
shape_flood(const SkbLevel *level, SkbPoint start, CellMatchFunc matches)
{
  CellRect board = cell_rect_of_level(level);
  g_autofree guint8 *seen = g_malloc0((gsize)board.width * board.height);
  Flood flood = {level, board, cell_read(level, start), matches, seen, points_new()};

  take_run(&flood, start);
  for (guint i = 0; i < flood.cells->len; i++) {
    SkbPoint at = points_at(flood.cells, i);

    take_run(&flood, (SkbPoint){at.x, at.y - 1});
    take_run(&flood, (SkbPoint){at.x, at.y + 1});
  }
  return flood.cells;
}
