#include "editor/ideas/idea-marks.h"

#include "document/history/locks.h"

#define SMALLEST_PADLOCK 14 /* pixels a cell */
#define WHITE 0xffffff
#define CHANGE_COLOUR 0xe66100

static void
draw_padlock(const Painter *painter, SkbPoint cell)
{
  double x = cell.x + 0.22;
  double y = cell.y + 0.22;

  painter_add_circle(painter, x, y, 0.18);
  painter_set_colour(painter, theme_get(FALSE)->accent, 1);
  cairo_fill(painter->cr);
  painter_set_colour(painter, WHITE, 1);
  painter_add_rounded(painter, x - 0.09, y - 0.025, 0.18, 0.125, 0.02);
  cairo_fill(painter->cr);
  painter_add_rounded(painter, x - 0.05, y - 0.1, 0.1, 0.16, 0.05);
  painter_stroke(painter, 0.028, 0);
}

void
idea_marks_draw_locks(const Painter *painter, LevelEntry *entry, CellRect cells)
{
  FOR_EACH_CELL (cell, cells) {
    if (!locks_has(entry, cell))
      continue;
    cairo_rectangle(painter->cr, cell.x, cell.y, 1, 1);
    painter_set_colour(painter, painter->theme->accent, 0.25);
    cairo_fill(painter->cr);
    if (painter->cell_size >= SMALLEST_PADLOCK)
      draw_padlock(painter, cell);
  }
}

void
idea_marks_draw_changes(const Painter *painter, Idea *idea)
{
  const GArray *changes = idea_get_changes(idea);
  double radius = MAX(0.09, 2.5 / painter->cell_size);

  for (guint i = 0; i < changes->len; i++) {
    SkbPoint cell = points_at(changes, i);

    painter_add_circle(painter, cell.x + 0.95 - radius, cell.y + 0.05 + radius, radius);
    painter_set_colour(painter, CHANGE_COLOUR, 1);
    cairo_fill_preserve(painter->cr);
    painter_set_colour(painter, WHITE, 1);
    painter_stroke(painter, radius / 4, 0);
  }
}
