#include "render/plan.h"

#include "render/outline.h"

#include <math.h>

#define SMALLEST_ARROW 10 /* pixels a cell */
#define GHOST_INSET 0.06
#define PATH_WIDTH 0.07
#define PORTAL_RADIUS 0.3 /* a jump's line keeps this far from the middles of its portals */

/* A tint without an edge, which is taken for neither a box nor a goal. */
static void
finish_ghost(const Painter *painter, SkbPiece piece)
{
  painter_set_colour(painter, theme_get_piece_colours(piece).fill,
                     painter->theme->dark ? 0.28 : 0.38);
  cairo_fill(painter->cr);
}

static void
draw_ghost_grid(const Painter *painter, const CellGrid *ghosts)
{
  gboolean traced[G_MAXUINT8 + 1] = {FALSE};

  FOR_EACH_CELL (cell, ghosts->rect) {
    SkbPiece piece = cell_grid_get(ghosts, cell);

    if (piece == SKB_PIECE_NONE || traced[piece])
      continue;
    traced[piece] = skb_piece_is_letter(piece);
    if (piece == SKB_PIECE_PUSHER)
      painter_add_circle(painter, cell.x + 0.5, cell.y + 0.5, 0.32);
    else if (piece == SKB_PIECE_CRATE)
      painter_add_cell(painter, cell, GHOST_INSET, 0.13);
    else
      outline_add(painter, ghosts, piece, GHOST_INSET, 0.13);
    finish_ghost(painter, piece);
  }
}

void
plan_draw_ghosts(Painter *painter, const SkbPlan *plan, CellRect cells)
{
  const SkbStepList *steps = skb_plan_get_attempted(plan);
  g_auto(CellGrid) ghosts = cell_grid_make(cell_rect_grow(cells, 1));

  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    const SkbRoute *route = skb_plan_get_route(plan, step->box);
    SkbPoint end = {step->to.x + route->last->to.x - route->first->to.x,
                    step->to.y + route->last->to.y - route->first->to.y};

    cell_grid_set(&ghosts, end, step->piece);
  }
  for (guint i = 0; i < skb_step_list_get_length(steps); i++)
    cell_grid_set(&ghosts, skb_step_list_get(steps, i)->from, SKB_PIECE_NONE);
  draw_ghost_grid(painter, &ghosts);
}

typedef struct {
  double x;
  double y;
} Place;

static Place
get_middle(SkbPoint cell)
{
  return (Place){cell.x + 0.5, cell.y + 0.5};
}

static Place
step_toward(Place from, Place to, double distance)
{
  double share = distance / MAX(distance, hypot(to.x - from.x, to.y - from.y));

  return (Place){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* Ends the present line at @tip with a head that points away from @behind, and strokes it on a rim
 * that sets it off from any ground. */
static void
finish_path(const Painter *painter, SkbPiece piece, Place behind, Place tip)
{
  cairo_t *cr = painter->cr;
  double angle = atan2(tip.y - behind.y, tip.x - behind.x);

  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to(cr, tip.x, tip.y);
    cairo_rel_line_to(cr, -0.22 * cos(angle + 0.65 * side), -0.22 * sin(angle + 0.65 * side));
  }
  cairo_save(cr);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash(cr, NULL, 0, 0);
  cairo_set_line_width(cr, 1.8 * PATH_WIDTH);
  painter_set_colour(painter, painter->theme->paper, 0.85);
  cairo_stroke_preserve(cr);
  painter_set_colour(painter, theme_get_line_colour(painter->theme, piece), 1);
  painter_stroke(painter, PATH_WIDTH, 0);
  cairo_restore(cr);
}

/* An arc from the portal to its twin, so that it is not taken for a slide. */
static void
draw_jump(const Painter *painter, const SkbStep *step, SkbDirection direction)
{
  SkbPoint portal;

  if (!skb_step_get_portal(step, &portal))
    return;

  SkbPoint entering = point_advance(portal, direction, -1);
  Place from = get_middle(portal);
  Place to = get_middle(
      (SkbPoint){entering.x + step->to.x - step->from.x, entering.y + step->to.y - step->from.y});
  double length = MAX(1, hypot(to.x - from.x, to.y - from.y));
  double bend = MIN(0.3, 1.4 / length);
  Place bow = {(from.x + to.x) / 2 + (to.y - from.y) * bend,
               (from.y + to.y) / 2 - (to.x - from.x) * bend};

  to = step_toward(to, bow, PORTAL_RADIUS);
  from = step_toward(from, bow, PORTAL_RADIUS);
  cairo_move_to(painter->cr, from.x, from.y);
  cairo_curve_to(painter->cr, (from.x + 2 * bow.x) / 3, (from.y + 2 * bow.y) / 3,
                 (to.x + 2 * bow.x) / 3, (to.y + 2 * bow.y) / 3, to.x, to.y);
  finish_path(painter, step->piece, bow, to);
}

/* The straight part of a route: a slide, a squeeze through a gap, or both. */
static void
draw_run(const Painter *painter, const SkbRoute *route, SkbDirection direction)
{
  /* A portal is never ice, so only the last step can be a jump. */
  SkbPoint last = skb_step_get_portal(route->last, NULL)
                      ? point_advance(route->last->from, direction, 1)
                      : route->last->to;
  SkbPoint first = route->first->to;

  skb_step_get_gap(route->first, &first);

  Place from = step_toward(get_middle(first), get_middle(point_advance(first, direction, -1)), 0.2);
  Place to = step_toward(get_middle(last), from, 0.32);
  cairo_move_to(painter->cr, from.x, from.y);
  cairo_line_to(painter->cr, to.x, to.y);
  finish_path(painter, route->first->piece, from, to);
}

void
plan_draw_paths(Painter *painter, const SkbPlan *plan, CellRect cells)
{
  SkbDirection direction = skb_plan_get_direction(plan);
  const SkbStepList *steps = skb_plan_get_attempted(plan);

  for (guint i = skb_step_list_get_length(steps); i > 0; i--) {
    const SkbStep *step = skb_step_list_get(steps, i - 1);
    const SkbRoute *route = skb_plan_get_route(plan, step->box);
    CellRect way = cell_rect_include(cell_rect_between(route->first->from, route->last->from),
                                     route->last->to);

    if (route->first != step)
      continue;
    if ((route->last_wave > 0 || skb_step_get_gap(step, NULL)) &&
        !cell_rect_is_empty(cell_rect_intersect(cell_rect_grow(way, 1), cells)))
      draw_run(painter, route, direction);
    draw_jump(painter, route->last, direction);
  }
}

/* Fills a disc in the cell's corner, and leaves the colour for a sign on it. */
static Place
draw_badge(const Painter *painter, SkbPoint cell)
{
  Place middle = {cell.x + 0.78, cell.y + 0.22};

  painter_add_circle(painter, middle.x, middle.y, 0.21);
  painter_set_colour(painter, painter->theme->arrow, 1);
  cairo_fill_preserve(painter->cr);
  painter_set_colour(painter, painter->theme->arrow_text, 1);
  painter_stroke(painter, 0.025, 0);
  return middle;
}

/* An arrow that points down. */
static void
draw_fall(const Painter *painter, SkbPoint cell)
{
  cairo_t *cr = painter->cr;
  Place at = draw_badge(painter, cell);

  cairo_move_to(cr, at.x, at.y - 0.13);
  cairo_line_to(cr, at.x, at.y + 0.11);
  cairo_move_to(cr, at.x - 0.1, at.y + 0.01);
  cairo_line_to(cr, at.x, at.y + 0.11);
  cairo_line_to(cr, at.x + 0.1, at.y + 0.01);
  painter_stroke(painter, 0.04, 0);
}

/* A padlock, open or shut. */
static void
draw_gate_change(const Painter *painter, SkbPoint cell, gboolean opens)
{
  cairo_t *cr = painter->cr;
  Place at = draw_badge(painter, cell);
  double shackle = at.x + (opens ? 0.065 : 0);
  double body = at.x - (opens ? 0.045 : 0);

  painter_add_rounded(painter, body - 0.09, at.y - 0.01, 0.18, 0.13, 0.02);
  cairo_fill(cr);
  cairo_move_to(cr, shackle - 0.055, at.y);
  cairo_arc(cr, shackle, at.y - 0.07, 0.055, G_PI, 0);
  cairo_line_to(cr, shackle + 0.055, at.y - (opens ? 0.04 : 0));
  painter_stroke(painter, 0.03, 0);
}

void
plan_draw_effects(Painter *painter, const SkbPlan *plan, CellRect cells)
{
  const SkbPhase *phase;

  if (painter->cell_size < SMALLEST_ARROW)
    return;
  for (guint at = 0; (phase = skb_plan_get_phase(plan, at)) != NULL; at++) {
    for (guint i = 0; phase->kind == SKB_EVENT_FALL && i < skb_step_list_get_length(phase->steps);
         i++)
      if (cell_rect_contains(cells, skb_step_list_get(phase->steps, i)->to))
        draw_fall(painter, skb_step_list_get(phase->steps, i)->to);
    for (guint i = 0; phase->kind == SKB_EVENT_GATE && i < phase->n_events; i++)
      if (cell_rect_contains(cells, phase->gates[i]))
        draw_gate_change(painter, phase->gates[i], i < phase->n_opened);
  }
}

static void
draw_tick(const Painter *painter, SkbPoint cell)
{
  Place at = draw_badge(painter, cell);

  cairo_move_to(painter->cr, at.x - 0.1, at.y);
  cairo_line_to(painter->cr, at.x - 0.03, at.y + 0.08);
  cairo_line_to(painter->cr, at.x + 0.1, at.y - 0.08);
  painter_stroke(painter, 0.045, 0);
}

void
plan_draw_arrivals(Painter *painter, const SkbPlan *plan, CellRect cells, const SkbStep *last)
{
  const SkbStepList *steps = skb_plan_get_steps(plan);
  const SkbStep *step = NULL;

  for (guint i = 0; step != last && i < skb_step_list_get_length(steps); i++) {
    step = skb_step_list_get(steps, i);
    if (cell_rect_contains(cells, step->to))
      draw_tick(painter, step->to);
  }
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
draw_arrow(Painter *painter, const SkbStep *step, SkbPoint heading, guint number, Colour colour,
           double size)
{
  cairo_t *cr = painter->cr;
  double dx = heading.x;
  double dy = heading.y;
  double x = step->from.x + 0.5 + 0.42 * dx;
  double y = step->from.y + 0.5 + 0.42 * dy;
  const double outline[][2] = {
      {-0.17, -0.16}, {0.13, -0.16}, {0.29, 0}, {0.13, 0.16}, {-0.17, 0.16}};

  for (gsize i = 0; i < G_N_ELEMENTS(outline); i++) {
    double along = outline[i][0] * size;
    double across = outline[i][1] * size;
    cairo_line_to(cr, x + along * dx - across * dy, y + along * dy + across * dx);
  }
  cairo_close_path(cr);
  painter_set_colour(painter, colour, 1);
  cairo_fill_preserve(cr);
  painter_set_colour(painter, painter->theme->arrow_text, 0.9);
  painter_stroke(painter, 0.025, 0);

  char label[16];
  int n_digits = g_snprintf(label, sizeof label, "%u", number);
  painter_set_colour(painter, painter->theme->arrow_text, 1);
  painter_draw_text(painter, label, x + 0.01 * dx, y + 0.01 * dy, size * 0.42 / MAX(2, n_digits));
}

/* The steps that push a box or are @blocked, and the leading one of each piece that has none. */
static GHashTable *
choose_arrows(const SkbPlan *plan, GHashTable *blocked)
{
  GHashTable *chosen = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) boxes = g_hash_table_new(NULL, NULL);
  const SkbStepList *steps = skb_plan_get_attempted(plan);

  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    const SkbStep *key_steps[] = {skb_plan_get_cause(plan, step->box),
                                  g_hash_table_contains(blocked, step) ? step : NULL};

    for (gsize k = 0; k < G_N_ELEMENTS(key_steps); k++)
      if (key_steps[k] != NULL && g_hash_table_add(chosen, (gpointer)key_steps[k]))
        g_hash_table_add(boxes, GUINT_TO_POINTER(key_steps[k]->box));
  }
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *leading = skb_plan_get_route(plan, skb_step_list_get(steps, i)->box)->first;

    if (!g_hash_table_contains(boxes, GUINT_TO_POINTER(leading->box)))
      g_hash_table_add(chosen, (gpointer)leading);
  }
  return chosen;
}

void
plan_draw_arrows(Painter *painter, const SkbPlan *plan, CellRect cells, const SkbStep *lit)
{
  const SkbStepList *steps = skb_plan_get_attempted(plan);
  const Theme *colours = theme_get(FALSE); /* all of them dark enough for white numbers */
  SkbPoint heading = point_advance((SkbPoint){0, 0}, skb_plan_get_direction(plan), 1);
  double size = CLAMP(52 / painter->cell_size, 1, 1.7);

  if (painter->cell_size < SMALLEST_ARROW)
    return;

  g_autoptr(GHashTable) blocked = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < skb_plan_get_n_blockers(plan); i++)
    g_hash_table_add(blocked, (gpointer)skb_plan_get_blocker(plan, i, NULL));

  g_autoptr(GHashTable) chosen = choose_arrows(plan, blocked);
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);
    Colour colour = step == lit ? colours->accent : painter->theme->arrow;

    if (cell_rect_contains(cell_rect_grow(cells, 1), step->from) &&
        (step == lit || g_hash_table_contains(chosen, step)))
      draw_arrow(painter, step, heading, i + 1,
                 g_hash_table_contains(blocked, step) ? colours->error : colour,
                 step == lit ? 1.25 * size : size);
  }
}
