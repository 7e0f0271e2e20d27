/* Walks along the edge of the set with its cells on the right hand. One path for the whole shape
 * leaves no seam between its cells at any scale. */

#include "render/outline.h"

/* How far a Bézier's handles reach toward the corner to make a quarter circle. */
#define ARC_HANDLE 0.5523

typedef struct {
  const Painter *painter;
  const CellGrid *grid;
  guint8 value;
  double inset;
  double radius;
  CellGrid walked; /* the cells whose top edge is in the path already */
} Tracer;

CellGrid
cell_grid_make(CellRect rect)
{
  return (CellGrid){rect, g_malloc0((gsize)rect.width * rect.height + 1)};
}

void
cell_grid_clear(CellGrid *self)
{
  g_clear_pointer(&self->values, g_free);
}

static SkbPoint
turn_right(SkbPoint heading)
{
  return (SkbPoint){-heading.y, heading.x};
}

static gboolean
is_inside(const Tracer *tracer, SkbPoint cell)
{
  return cell_grid_get(tracer->grid, cell) == tracer->value;
}

/* Rounds the corner that lies ahead and to the left of the cell. */
static void
add_corner(const Tracer *tracer, SkbPoint cell, SkbPoint before, SkbPoint after)
{
  cairo_t *cr = tracer->painter->cr;
  SkbPoint in_before = turn_right(before);
  SkbPoint in_after = turn_right(after);
  double x =
      cell.x + 0.5 * (1 + before.x - in_before.x) + tracer->inset * (in_before.x + in_after.x);
  double y =
      cell.y + 0.5 * (1 + before.y - in_before.y) + tracer->inset * (in_before.y + in_after.y);
  double radius = tracer->radius;
  double handle = radius * (1 - ARC_HANDLE);

  cairo_line_to(cr, x - before.x * radius, y - before.y * radius);
  cairo_curve_to(cr, x - before.x * handle, y - before.y * handle, x + after.x * handle,
                 y + after.y * handle, x + after.x * radius, y + after.y * radius);
}

static void
trace_loop(Tracer *tracer, SkbPoint start)
{
  SkbPoint cell = start;
  SkbPoint heading = {1, 0};

  cairo_new_sub_path(tracer->painter->cr);
  do {
    SkbPoint right = turn_right(heading);
    SkbPoint ahead = {cell.x + heading.x, cell.y + heading.y};
    SkbPoint ahead_left = {ahead.x - right.x, ahead.y - right.y};

    if (heading.x == 1)
      cell_grid_set(&tracer->walked, cell, TRUE);
    if (!is_inside(tracer, ahead)) {
      add_corner(tracer, cell, heading, right);
      heading = right;
    } else if (is_inside(tracer, ahead_left)) {
      SkbPoint left = {-right.x, -right.y};
      add_corner(tracer, cell, heading, left);
      heading = left;
      cell = ahead_left;
    } else {
      cell = ahead;
    }
  } while (heading.x != 1 || !point_equal(cell, start));
  cairo_close_path(tracer->painter->cr);
}

void
outline_add(const Painter *painter, const CellGrid *grid, guint8 value, double inset, double radius)
{
  Tracer tracer = {painter, grid, value, inset, radius, cell_grid_make(grid->rect)};

  FOR_EACH_CELL (cell, grid->rect)
    if (is_inside(&tracer, cell) && !is_inside(&tracer, (SkbPoint){cell.x, cell.y - 1}) &&
        !cell_grid_get(&tracer.walked, cell))
      trace_loop(&tracer, cell);
  cell_grid_clear(&tracer.walked);
}
