#include "editor/insights/marks.h"

#include "document/insights/trim.h"
#include "render/ground.h"
#include "render/outline.h"

#define SMALLEST_DETAIL 10 /* pixels a cell; below that there is room for a tint alone */
#define WHITE 0xffffff
#define TRIM_COLOUR 0xe66100

/* White is legible on each of these colours, so they serve in both themes. */
static const Colour colours[] = {
    [MARK_SAME] = 0x8b8a92,      [MARK_BREAKS] = 0xd41c27,  [MARK_SHORTENS] = 0x1c68c8,
    [MARK_LENGTHENS] = 0xb35400, [MARK_REPAIRS] = 0x1b7f4c,
};

Mark
mark_of_effect(SkbEffect effect, int change)
{
  static const MarkKind kinds[N_EFFECTS] = {
      [SKB_EFFECT_UNKNOWN] = MARK_NONE,        [SKB_EFFECT_NONE] = MARK_SAME,
      [SKB_EFFECT_BREAKS] = MARK_BREAKS,       [SKB_EFFECT_SHORTENS] = MARK_SHORTENS,
      [SKB_EFFECT_LENGTHENS] = MARK_LENGTHENS, [SKB_EFFECT_REPAIRS] = MARK_REPAIRS,
  };

  return (Mark){kinds[effect], change};
}

/* The drawings below take the cell to be at the origin. */

static const SkbPoint origin;

static void
add_line(const Painter *painter, double x1, double y1, double x2, double y2)
{
  cairo_move_to(painter->cr, x1, y1);
  cairo_line_to(painter->cr, x2, y2);
}

static void
draw_tint(const Painter *painter, Colour colour, double alpha)
{
  painter_add_cell(painter, origin, 0.04, 0.12);
  painter_set_colour(painter, colour, alpha);
  cairo_fill(painter->cr);
}

static void
draw_cross(const Painter *painter, Colour colour, double reach)
{
  add_line(painter, 0.5 - reach, 0.5 - reach, 0.5 + reach, 0.5 + reach);
  add_line(painter, 0.5 - reach, 0.5 + reach, 0.5 + reach, 0.5 - reach);
  painter_set_colour(painter, colour, 1);
  painter_stroke(painter, 0.07, 0);
}

/* A badge keeps a size that can be read, and so takes more of a small cell. */
static double
get_badge_radius(const Painter *painter)
{
  return CLAMP(9.5 / painter->cell_size, 0.2, 0.36);
}

/* Afterwards the colour is white, for the sign on it. */
static void
draw_badge(const Painter *painter, Colour colour, double width)
{
  double radius = get_badge_radius(painter);

  painter_add_rounded(painter, 0.5 - width / 2, 0.5 - radius, width, 2 * radius, radius);
  painter_set_colour(painter, colour, 1);
  cairo_fill(painter->cr);
  painter_set_colour(painter, WHITE, 1);
}

static void
draw_figure(Painter *painter, Colour colour, const char *sign, int change)
{
  g_autofree char *text = change != 0 ? g_strdup_printf("%s%d", sign, ABS(change)) : g_strdup(sign);
  double radius = get_badge_radius(painter);
  double length = (double)g_utf8_strlen(text, -1);
  double width = MIN(radius * (1.15 + 0.85 * length), 0.96);

  draw_badge(painter, colour, width);
  painter_draw_text(painter, text, 0.5, 0.5, MIN(1.3 * radius, 1.3 / length));
}

static void
draw_tick(const Painter *painter, Colour colour)
{
  double radius = get_badge_radius(painter);

  draw_badge(painter, colour, 2 * radius);
  add_line(painter, 0.5 - 0.45 * radius, 0.5, 0.5 - 0.1 * radius, 0.5 + 0.38 * radius);
  cairo_line_to(painter->cr, 0.5 + 0.48 * radius, 0.5 - 0.36 * radius);
  painter_stroke(painter, 0.24 * radius, 0);
}

static void
draw_in_detail(Painter *painter, Mark mark, Colour colour)
{
  /* The greater the change, the deeper the tint. */
  double heat = MIN(0.2 + 0.035 * ABS(mark.change), 0.55);

  switch (mark.kind) {
  case MARK_SAME:
    painter_add_circle(painter, mark.aside ? 0.76 : 0.5, mark.aside ? 0.76 : 0.5,
                       MAX(0.05, 2 / painter->cell_size));
    painter_set_colour(painter, colour, 0.9);
    cairo_fill(painter->cr);
    break;
  case MARK_BREAKS:
    draw_tint(painter, colour, 0.16);
    draw_cross(painter, painter->theme->error, 0.55 * get_badge_radius(painter));
    break;
  case MARK_SHORTENS:
    draw_tint(painter, 0x3584e4, heat);
    draw_figure(painter, colour, "−", mark.change);
    break;
  case MARK_LENGTHENS:
    draw_tint(painter, 0xf5b211, heat + 0.1);
    draw_figure(painter, colour, "+", mark.change);
    break;
  case MARK_REPAIRS:
    draw_tint(painter, 0x2ec27e, 0.4);
    if (mark.change > 0)
      draw_figure(painter, colour, "✓", mark.change);
    else
      draw_tick(painter, colour);
    break;
  case MARK_NONE:
    break;
  }
}

static Colour
get_pin_colour(SkbPinEffect effect)
{
  return colours[effect == SKB_PIN_EFFECT_BREAKS ? MARK_BREAKS : MARK_REPAIRS];
}

/* A drawing pin on a badge: it is struck out if the pin is broken. */
static void
draw_pin_badge(const Painter *painter, SkbPinEffect effect, double x, double y, double size)
{
  cairo_t *cr = painter->cr;

  cairo_translate(cr, x, y);
  cairo_scale(cr, size, size);
  cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_fill(cr);

  painter_set_colour(painter, WHITE, 1);
  cairo_set_line_width(cr, 0.17);
  cairo_rectangle(cr, -0.2, -0.55, 0.4, 0.65);
  cairo_fill_preserve(cr);
  add_line(painter, -0.45, 0.12, 0.45, 0.12);
  add_line(painter, 0, 0.12, 0, 0.68);
  if (effect == SKB_PIN_EFFECT_BREAKS)
    add_line(painter, -0.6, -0.55, 0.6, 0.6);
  cairo_stroke(cr);
}

static void
draw_pin(const Painter *painter, SkbPinEffect effect, gboolean in_corner)
{
  double radius = 1.15 * get_badge_radius(painter);
  double size = in_corner ? MIN(0.75 * radius, 0.22) : radius;

  painter_add_cell(painter, origin, 0.07, 0.12);
  painter_set_colour(painter, get_pin_colour(effect), 1);
  painter_stroke(painter, 0.055, 0);
  draw_pin_badge(painter, effect, in_corner ? 1 - size : 0.5, in_corner ? size : 0.5, size);
}

void
mark_draw_pin(const Painter *painter, SkbPoint cell, gboolean is_broken)
{
  double size = 0.8 * get_badge_radius(painter);

  cairo_save(painter->cr);
  cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_ROUND);
  painter_set_colour(painter, colours[is_broken ? MARK_BREAKS : MARK_SHORTENS], 1);
  draw_pin_badge(painter, is_broken ? SKB_PIN_EFFECT_BREAKS : SKB_PIN_EFFECT_RESTORES,
                 cell.x + 1 - size, cell.y + size, size);
  cairo_restore(painter->cr);
}

void
mark_draw(Painter *painter, Mark mark, SkbPoint cell)
{
  gboolean has_pin = mark.pins == SKB_PIN_EFFECT_RESTORES || mark.pins == SKB_PIN_EFFECT_BREAKS;

  if (mark.kind == MARK_NONE ||
      (mark.kind == MARK_SAME && !has_pin && painter->cell_size < SMALLEST_DETAIL))
    return;

  cairo_save(painter->cr);
  cairo_translate(painter->cr, cell.x, cell.y);
  cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_ROUND);
  if (painter->cell_size >= SMALLEST_DETAIL) {
    if (mark.kind != MARK_SAME || !has_pin)
      draw_in_detail(painter, mark, colours[mark.kind]);
    if (has_pin)
      draw_pin(painter, mark.pins, mark.kind != MARK_SAME);
  } else {
    cairo_rectangle(painter->cr, 0, 0, 1, 1);
    painter_set_colour(painter, has_pin ? get_pin_colour(mark.pins) : colours[mark.kind], 0.7);
    cairo_fill(painter->cr);
  }
  cairo_restore(painter->cr);
}

enum {
  CELL_CLEARED = 1,
  CELL_WALLED,
};

static void
add_part(CellGrid *grid, const SkbLevel *board, const SkbPart *part)
{
  gboolean has_more_cells =
      part->kind == SKB_PART_KIND_PORTAL ||
      (part->kind == SKB_PART_KIND_BOX && skb_piece_is_letter(cell_read(board, part->cell).piece));

  cell_grid_set(grid, part->cell, part->kind == SKB_PART_KIND_FLOOR ? CELL_WALLED : CELL_CLEARED);
  if (has_more_cells)
    FOR_EACH_CELL (cell, grid->rect)
      if (skb_part_has_cell(part, board, cell.x, cell.y))
        cell_grid_set(grid, cell, CELL_CLEARED);
}

/* Cells that touch fade out as one shape. */
static void
fade_cells(const Painter *painter, const CellGrid *grid, guint8 value, Colour colour)
{
  outline_add(painter, grid, value, 0.05, 0.12);
  painter_set_colour(painter, colour, 0.6);
  cairo_fill_preserve(painter->cr);
  painter_set_colour(painter, TRIM_COLOUR, 1);
  painter_stroke(painter, 0.04, 0);
}

void
marks_draw_trim(const Scene *scene, Inquiry *trim)
{
  const GArray *removals = trim_get_removals(APP_TRIM(trim));
  g_auto(Sketch) sketch = {0};

  if (!sketch_begin(&sketch, scene, cell_rect_of_level(scene->board)))
    return;

  g_auto(CellGrid) grid = cell_grid_make(cell_rect_grow(sketch.cells, 1));
  for (guint i = 0; i < removals->len; i++)
    if (g_array_index(removals, Removal, i).state == REMOVAL_GOES)
      add_part(&grid, scene->board, &g_array_index(removals, Removal, i).part);
  fade_cells(&sketch.painter, &grid, CELL_CLEARED, sketch.painter.theme->floor[0]);
  fade_cells(&sketch.painter, &grid, CELL_WALLED, sketch.painter.theme->wall);
}

void
marks_draw_what_if(const Scene *scene, Inquiry *what_if)
{
  g_auto(Sketch) sketch = {0};
  Outcome outcome;

  if (!sketch_begin(&sketch, scene, cell_rect_of_level(scene->board)))
    return;
  FOR_EACH_CELL (cell, sketch.cells) {
    if (!what_if_get_outcome(APP_WHAT_IF(what_if), cell, &outcome) ||
        !outcome_is_marked(&outcome, scene->board))
      continue;

    Mark mark = mark_of_effect(outcome.effect, outcome.change);
    mark.pins = outcome.pins;
    mark.aside = cell_get_top_layer(cell_read(scene->board, cell)) != LAYER_TERRAIN ||
                 ground_has_symbol(skb_level_get_terrain(scene->board, cell.x, cell.y));
    mark_draw(&sketch.painter, mark, cell);
  }
}
