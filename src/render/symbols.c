#include "render/symbols.h"

#include "render/channel-symbols.h"

#define AREA_RADIUS 0.13
#define PIT_DEPTH 0.2 /* how much of its far side shows */

static void
draw_post_at(const Painter *painter, Symbol symbol, double x, double y, double radius)
{
  painter_set_colour(painter, 0x000000, 0.16);
  painter_add_circle(painter, x, y + radius * 0.25, radius);
  cairo_fill(painter->cr);
  painter_set_colour(painter, symbol_get_colour(painter->theme, symbol), 1);
  painter_add_circle(painter, x, y, radius);
  cairo_fill(painter->cr);
  painter_set_colour(painter, painter->theme->dark ? 0x66656d : 0xc3c2c0, 1);
  painter_add_circle(painter, x, y, radius * 0.58);
  cairo_fill(painter->cr);
}

static void
draw_post(Painter *painter, Symbol symbol, SkbPoint cell)
{
  draw_post_at(painter, symbol, cell.x + 0.5, cell.y + 0.5, 0.21);
}

static void
draw_post_over_piece(Painter *painter, Symbol symbol, SkbPoint cell)
{
  draw_post_at(painter, symbol, cell.x + 0.5, cell.y + 0.78, 0.15);
}

static void
draw_spikes(Painter *painter, Symbol symbol, SkbPoint cell)
{
  int per_side = painter->cell_size >= 26 ? 3 : 2;
  double pitch = 0.84 / per_side;

  painter_set_colour(painter, symbol_get_colour(painter->theme, symbol), 1);
  for (int row = 0; row < per_side; row++) {
    for (int column = 0; column < per_side; column++) {
      cairo_move_to(painter->cr, cell.x + 0.08 + (column + 0.5) * pitch,
                    cell.y + 0.08 + (row + 0.14) * pitch);
      cairo_rel_line_to(painter->cr, 0.33 * pitch, 0.72 * pitch);
      cairo_rel_line_to(painter->cr, -0.66 * pitch, 0);
      cairo_close_path(painter->cr);
    }
  }
  cairo_fill(painter->cr);
}

/* Two slanting strokes of light, about a centre. */
static void
stroke_glint(const Painter *painter, double x, double y, double size)
{
  cairo_save(painter->cr);
  cairo_set_line_cap(painter->cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to(painter->cr, x - size, y + 0.6 * size);
  cairo_rel_line_to(painter->cr, 1.6 * size, -1.6 * size);
  cairo_move_to(painter->cr, x - 0.05 * size, y + 0.75 * size);
  cairo_rel_line_to(painter->cr, 0.8 * size, -0.8 * size);
  painter_stroke(painter, 0.25 * size, 0);
  cairo_restore(painter->cr);
}

static void
draw_ice(Painter *painter, Symbol symbol, SkbPoint cell)
{
  painter_set_colour(painter, 0xffffff, painter->theme->dark ? 0.45 : 0.95);
  stroke_glint(painter, cell.x + 0.52, cell.y + 0.52, 0.21);
}

/* The corner in which a piece shows what it stands on. */
static void
fill_badge(const Painter *painter, SkbPoint cell, Colour fill, Colour line)
{
  painter_add_rounded(painter, cell.x + 0.06, cell.y + 0.63, 0.31, 0.31, 0.08);
  painter_set_colour(painter, fill, 1);
  cairo_fill_preserve(painter->cr);
  painter_set_colour(painter, line, 1);
  painter_stroke(painter, 0.025, 0);
}

static void
draw_spikes_over_piece(Painter *painter, Symbol symbol, SkbPoint cell)
{
  fill_badge(painter, cell, symbol_get_colour(theme_get(FALSE), symbol), 0xffffff);
  for (int spike = 0; spike < 2; spike++) {
    cairo_move_to(painter->cr, cell.x + 0.16 + 0.11 * spike, cell.y + 0.69);
    cairo_rel_line_to(painter->cr, 0.055, 0.18);
    cairo_rel_line_to(painter->cr, -0.11, 0);
    cairo_close_path(painter->cr);
  }
  cairo_fill(painter->cr);
}

static void
draw_ice_over_piece(Painter *painter, Symbol symbol, SkbPoint cell)
{
  fill_badge(painter, cell, 0x5fb4dc, 0xffffff);
  stroke_glint(painter, cell.x + 0.225, cell.y + 0.795, 0.1);
}

static void
draw_pit_over_piece(Painter *painter, Symbol symbol, SkbPoint cell)
{
  fill_badge(painter, cell, symbol_get_colour(painter->theme, symbol), 0xb99470);
}

static const struct {
  void (*draw)(Painter *painter, Symbol symbol, SkbPoint cell); /* NULL if its area is all */
  void (*draw_over_piece)(Painter *painter, Symbol symbol, SkbPoint cell);
  Colour colours[2]; /* in the light theme and in the dark one, unless a channel gives them */
} symbols[] = {
    [SKB_TERRAIN_POST] = {draw_post, draw_post_over_piece, {0x74737a, 0xb5b4bb}},
    [SKB_TERRAIN_SPIKES] = {draw_spikes, draw_spikes_over_piece, {0xa86bbd, 0xcb8fe0}},
    [SKB_TERRAIN_ICE] = {draw_ice, draw_ice_over_piece, {0xc4e7f7, 0x3a6580}},
    [SKB_TERRAIN_PIT] = {NULL, draw_pit_over_piece, {0x1d1512, 0x09080b}},
    [SKB_TERRAIN_PORTAL] = {channel_symbol_draw_portal, channel_symbol_draw_badge},
    [SKB_TERRAIN_PLATE] = {channel_symbol_draw_plate, channel_symbol_draw_badge},
    [SKB_TERRAIN_GATE] = {channel_symbol_draw_gate, channel_symbol_draw_badge},
};

gboolean
symbol_exists(SkbTerrain terrain)
{
  return terrain < G_N_ELEMENTS(symbols) && symbols[terrain].draw_over_piece != NULL;
}

Colour
symbol_get_colour(const Theme *theme, Symbol symbol)
{
  if (skb_terrain_has_channel(symbol.terrain))
    return channel_symbol_get_colour(theme, symbol);
  return symbols[symbol.terrain].colours[theme->dark];
}

static void
draw_ice_area(const Painter *painter, const CellGrid *terrains)
{
  outline_add(painter, terrains, SKB_TERRAIN_ICE, painter_snap(painter, 0.02) / 2, AREA_RADIUS);
  painter_set_colour(painter, symbols[SKB_TERRAIN_ICE].colours[painter->theme->dark], 1);
  cairo_fill_preserve(painter->cr);
  painter_set_colour(painter, painter->theme->dark ? 0x5b93b3 : 0x8fcbe8, 1);
  painter_stroke(painter, 0.02, 0);
}

/* A dark hole, with a strip of earth along its far side. */
static void
draw_pit_area(const Painter *painter, const CellGrid *terrains)
{
  double inset = painter_snap(painter, 0.04);

  cairo_save(painter->cr);
  outline_add(painter, terrains, SKB_TERRAIN_PIT, inset, AREA_RADIUS);
  painter_set_colour(painter, painter->theme->dark ? 0x6b513c : 0x96704f, 1);
  cairo_fill_preserve(painter->cr);
  painter_stroke(painter, 0.04, 0);

  outline_add(painter, terrains, SKB_TERRAIN_PIT, inset, AREA_RADIUS);
  cairo_clip(painter->cr);
  cairo_translate(painter->cr, 0, painter_snap(painter, PIT_DEPTH));
  outline_add(painter, terrains, SKB_TERRAIN_PIT, inset, AREA_RADIUS);
  painter_set_colour(painter, symbols[SKB_TERRAIN_PIT].colours[painter->theme->dark], 1);
  cairo_fill(painter->cr);
  cairo_restore(painter->cr);
}

void
symbols_draw_areas(const Painter *painter, const CellGrid *terrains)
{
  if (cell_grid_holds(terrains, SKB_TERRAIN_ICE))
    draw_ice_area(painter, terrains);
  if (cell_grid_holds(terrains, SKB_TERRAIN_PIT))
    draw_pit_area(painter, terrains);
}

void
symbol_draw(Painter *painter, Symbol symbol, SkbPoint cell)
{
  if (symbol_exists(symbol.terrain) && symbols[symbol.terrain].draw != NULL)
    symbols[symbol.terrain].draw(painter, symbol, cell);
}

void
symbol_draw_over_piece(Painter *painter, Symbol symbol, SkbPoint cell)
{
  if (symbol_exists(symbol.terrain))
    symbols[symbol.terrain].draw_over_piece(painter, symbol, cell);
}
