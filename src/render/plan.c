#include "render/plan.h"

#include "render/pieces.h"

#include <math.h>

#define SMALLEST_ARROW 10 /* pixels a cell */

void
plan_draw_ghosts(Painter *painter, const SkbPlan *plan, CellRect cells)
{
  const SkbStepList *steps = skb_plan_get_attempted(plan);
  g_auto(CellGrid) ghosts =
      cell_grid_make(cell_rect_intersect(cell_rect_of_plan(plan), cell_rect_grow(cells, 1)));

  /* The pusher's ghost would only clutter the box that it pushes. */
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    if (step->piece != SKB_PIECE_PUSHER || skb_plan_get_n_boxes(plan) == 0)
      cell_grid_set(&ghosts, step->to, step->piece);
  }
  pieces_draw(painter, &ghosts, cells, PIECE_STYLE_GHOST);
}

/* A frame with a cross in its corner, so that it is not told by its colour alone. */
static void
draw_blocker(const Painter *painter, SkbPoint cell, const SkbStep *step)
{
  cairo_t *cr = painter->cr;
  double x = cell.x + 0.8;
  double y = cell.y + (step->to.y > step->from.y ? 0.8 : 0.2); /* clear of the arrow */

  painter_add_cell(painter, cell, 0.04, 0.14);
  painter_set_colour(painter, painter->theme->error, 0.2);
  cairo_fill_preserve(cr);
  painter_set_colour(painter, painter->theme->error, 1);
  painter_stroke(painter, 0.05, 0);

  painter_add_circle(painter, x, y, 0.16);
  cairo_fill(cr);
  painter_set_colour(painter, 0xffffff, 1);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, x - 0.065, y - 0.065 * side);
    cairo_line_to(cr, x + 0.065, y + 0.065 * side);
  }
  painter_stroke(painter, 0.035, 0);
}

void
plan_draw_blockers(Painter *painter, const SkbPlan *plan, CellRect cells)
{
  for (guint i = 0; i < skb_plan_get_n_blockers(plan); i++) {
    SkbBlockReason reason;
    const SkbStep *step = skb_plan_get_blocker(plan, i, &reason);
    SkbPoint cell = reason == SKB_BLOCK_REASON_PUSH_LIMIT ? step->from : step->to;

    if (cell_rect_contains(cells, cell))
      draw_blocker(painter, cell, step);
  }
}

static void
draw_arrow(Painter *painter, const SkbStep *step, guint number, Colour colour, double size)
{
  cairo_t *cr = painter->cr;
  /* It starts in the step's first cell and points at its last, however far that is. */
  double length = MAX(1, hypot(step->to.x - step->from.x, step->to.y - step->from.y));
  double dx = (step->to.x - step->from.x) / length;
  double dy = (step->to.y - step->from.y) / length;
  /* A little to one side, clear of the letters in the tiles' corners. */
  double x = step->from.x + 0.5 + 0.47 * dx + 0.12 * ABS(dy);
  double y = step->from.y + 0.5 + 0.47 * dy + 0.12 * ABS(dx);
  const double outline[][2] = {
      {-0.17, -0.16}, {0.13, -0.16}, {0.29, 0}, {0.13, 0.16}, {-0.17, 0.16}};

  for (gsize i = 0; i < G_N_ELEMENTS(outline); i++) {
    double along = outline[i][0] * size;
    double across = outline[i][1] * size;
    cairo_line_to(cr, x + along * dx - across * dy, y + along * dy + across * dx);
  }
  cairo_close_path(cr);
  painter_set_colour(painter, colour, 0.95);
  cairo_fill_preserve(cr);
  painter_set_colour(painter, painter->theme->arrow_text, 0.55);
  painter_stroke(painter, 0.01, 0);

  char label[16];
  int n_digits = g_snprintf(label, sizeof label, "%u", number);
  painter_set_colour(painter, painter->theme->arrow_text, 1);
  painter_draw_text(painter, label, x + 0.01 * dx, y + 0.01 * dy, size * 0.42 / MAX(2, n_digits));
}

void
plan_draw_arrows(Painter *painter, const SkbPlan *plan, CellRect cells, const SkbStep *lit)
{
  const SkbStepList *steps = skb_plan_get_attempted(plan);
  const Theme *colours = theme_get(FALSE); /* all of them dark enough for white numbers */
  g_autoptr(GHashTable) blocked = g_hash_table_new(NULL, NULL);
  double size = CLAMP(52 / painter->cell_size, 1, 1.7);

  if (painter->cell_size < SMALLEST_ARROW)
    return;
  for (guint i = 0; i < skb_plan_get_n_blockers(plan); i++)
    g_hash_table_add(blocked, (gpointer)skb_plan_get_blocker(plan, i, NULL));

  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    Colour colour = step == lit ? colours->accent : painter->theme->arrow;

    if (cell_rect_contains(cell_rect_grow(cells, 1), step->from))
      draw_arrow(painter, step, i + 1,
                 g_hash_table_contains(blocked, step) ? colours->error : colour,
                 step == lit ? 1.25 * size : size);
  }
}
