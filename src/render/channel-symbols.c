#include "render/channel-symbols.h"

#include <math.h>

#define PORTAL_ARMS 4
#define ARM_POINTS 10

/* A portal has nothing to do with the plates of its number, so it takes another colour. */
#define PORTAL_COLOUR_SHIFT 4

Colour
channel_symbol_get_colour(const Theme *theme, Symbol symbol)
{
  /* In the light theme and in the dark one. */
  static const Colour colours[SKB_MAX_CHANNEL][2] = {
      {0xc2570c, 0xffa552}, {0x17804a, 0x62d694}, {0xbe2478, 0xff8cc6},
      {0x1c63c9, 0x82b6ff}, {0x7a3fd1, 0xbf9dff}, {0x0b7c8a, 0x56d4e0},
      {0xc42b35, 0xff8585}, {0x7a7300, 0xd6d055}, {0x7d5236, 0xd4ad8c},
  };
  guint index = MAX(symbol.channel, 1) - 1;

  if (symbol.terrain == SKB_TERRAIN_PORTAL)
    index += PORTAL_COLOUR_SHIFT;
  return colours[index % SKB_MAX_CHANNEL][theme->dark];
}

/* A circle for a portal, a diamond for a plate and a square for a gate, of about one area. */
static void
add_shape(const Painter *painter, SkbTerrain terrain, double x, double y, double radius)
{
  if (terrain == SKB_TERRAIN_PORTAL) {
    painter_add_circle(painter, x, y, radius);
    return;
  }

  double half = radius * 0.92;
  cairo_save(painter->cr);
  cairo_translate(painter->cr, x, y);
  cairo_rotate(painter->cr, terrain == SKB_TERRAIN_PLATE ? G_PI_4 : 0);
  painter_add_rounded(painter, -half, -half, 2 * half, 2 * half, radius * 0.25);
  cairo_restore(painter->cr);
}

static void
draw_number(Painter *painter, guint channel, double x, double y, double size)
{
  if (channel != 0)
    painter_draw_number(painter, channel, x, y, size);
}

/* The number in the middle of the cell, in the present colour. */
static void
draw_middle_number(Painter *painter, Symbol symbol, SkbPoint cell)
{
  if (!symbol.has_goal)
    draw_number(painter, symbol.channel, cell.x + 0.5, cell.y + 0.5,
                painter->cell_size < 32 ? 0.44 : 0.33);
}

void
channel_symbol_draw_badge(Painter *painter, Symbol symbol, SkbPoint cell)
{
  double radius = painter->cell_size < 32 ? 0.17 : 0.155;
  double x = cell.x + 1.35 * radius;
  double y = cell.y + 1 - 1.35 * radius;

  add_shape(painter, symbol.terrain, x, y, radius);
  painter_set_colour(painter, painter->theme->floor[0], 1);
  cairo_set_line_width(painter->cr, 0.05);
  cairo_set_dash(painter->cr, NULL, 0, 0);
  cairo_stroke_preserve(painter->cr);
  painter_set_colour(painter, channel_symbol_get_colour(painter->theme, symbol), 1);
  cairo_fill(painter->cr);
  painter_set_colour(painter, painter->theme->floor[0], 1);
  draw_number(painter, symbol.channel, x, y, 1.65 * radius);
}

/* An arm of the whirl, which widens as it winds inward. */
static void
add_arm(const Painter *painter, SkbPoint cell, double start)
{
  cairo_new_sub_path(painter->cr);
  for (int i = -ARM_POINTS; i <= ARM_POINTS; i++) {
    double along = 1 - (double)ABS(i) / ARM_POINTS;
    double radius = 0.22 + 0.23 * sqrt(along) - (i > 0 ? 0.14 * (1 - along) : 0);
    double angle = start + 2.1 * along + (i > 0 ? 0.75 * (1 - along) : 0);

    cairo_line_to(painter->cr, cell.x + 0.5 + radius * cos(angle),
                  cell.y + 0.5 + radius * sin(angle));
  }
  cairo_close_path(painter->cr);
}

void
channel_symbol_draw_portal(Painter *painter, Symbol symbol, SkbPoint cell)
{
  Colour colour = channel_symbol_get_colour(painter->theme, symbol);

  painter_set_colour(painter, colour, 0.18);
  painter_add_circle(painter, cell.x + 0.5, cell.y + 0.5, 0.45);
  cairo_fill(painter->cr);

  painter_set_colour(painter, colour, symbol.has_goal ? 0.4 : 1);
  for (int arm = 0; arm < PORTAL_ARMS; arm++)
    add_arm(painter, cell, arm * 2 * G_PI / PORTAL_ARMS);
  painter_add_circle(painter, cell.x + 0.5, cell.y + 0.5, 0.25);
  cairo_fill(painter->cr);
  painter_set_colour(painter, painter->theme->floor[0], 1);
  draw_middle_number(painter, symbol, cell);
}

void
channel_symbol_draw_plate(Painter *painter, Symbol symbol, SkbPoint cell)
{
  Colour colour = channel_symbol_get_colour(painter->theme, symbol);

  add_shape(painter, symbol.terrain, cell.x + 0.5, cell.y + 0.5, 0.36);
  painter_set_colour(painter, colour, 0.18);
  cairo_fill_preserve(painter->cr);
  painter_set_colour(painter, colour, 0.7);
  painter_stroke(painter, 0.025, 0);

  add_shape(painter, symbol.terrain, cell.x + 0.5, cell.y + 0.5,
            painter->cell_size < 32 ? 0.3 : 0.26);
  painter_set_colour(painter, colour, symbol.has_goal ? 0.25 : 1);
  cairo_fill(painter->cr);
  painter_set_colour(painter, painter->theme->floor[0], 1);
  draw_middle_number(painter, symbol, cell);
}

/* What stays of an open gate: the corners of its frame. */
static void
draw_gate_corners(const Painter *painter, SkbPoint cell)
{
  double near = painter_snap(painter, 0.04);
  double thick = painter_snap(painter, 0.08);
  double arm = painter_snap(painter, 0.22);

  for (int corner = 0; corner < 4; corner++) {
    cairo_save(painter->cr);
    cairo_translate(painter->cr, cell.x + 0.5, cell.y + 0.5);
    cairo_rotate(painter->cr, corner * G_PI_2);
    cairo_rectangle(painter->cr, near - 0.5, near - 0.5, arm, thick);
    cairo_rectangle(painter->cr, near - 0.5, near - 0.5, thick, arm);
    cairo_restore(painter->cr);
  }
  cairo_fill(painter->cr);
}

static void
draw_gate_bars(const Painter *painter, SkbPoint cell)
{
  int n_bars = painter->cell_size >= 18 ? 5 : 3;
  double near = painter_snap(painter, 0.04);
  double thick = painter_snap(painter, 0.08);
  double side = 1 - 2 * near;

  cairo_rectangle(painter->cr, cell.x + near, cell.y + near, side, thick);
  cairo_rectangle(painter->cr, cell.x + near, cell.y + 1 - near - thick, side, thick);
  for (int bar = 0; bar < n_bars; bar++)
    cairo_rectangle(painter->cr,
                    cell.x + painter_snap(painter, near + bar * (side - thick) / (n_bars - 1)),
                    cell.y + near, thick, side);
  cairo_fill(painter->cr);
}

void
channel_symbol_draw_gate(Painter *painter, Symbol symbol, SkbPoint cell)
{
  Colour colour = channel_symbol_get_colour(painter->theme, symbol);

  if (symbol.open) {
    painter_set_colour(painter, colour, 1);
    draw_gate_corners(painter, cell);
    draw_middle_number(painter, symbol, cell);
    return;
  }

  painter_set_colour(painter, colour, 0.22);
  painter_add_cell(painter, cell, 0.06, 0);
  cairo_fill(painter->cr);
  painter_set_colour(painter, colour, symbol.has_goal ? 0.5 : 1);
  draw_gate_bars(painter, cell);
  if (symbol.channel != 0 && !symbol.has_goal) {
    add_shape(painter, symbol.terrain, cell.x + 0.5, cell.y + 0.5, 0.265);
    cairo_fill(painter->cr);
  }
  painter_set_colour(painter, painter->theme->floor[0], 1);
  draw_middle_number(painter, symbol, cell);
}
