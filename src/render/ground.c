#include "render/ground.h"

#include "render/symbols.h"

#define WALL_RADIUS 0.13
#define GOAL_INSET 0.19
#define GOAL_RADIUS 0.1
#define GOAL_LINE 0.045
/* A twelfth of the way round the goal, so that its dashes close evenly. */
#define GOAL_DASH ((4 * (1 - 2 * GOAL_INSET) - (8 - 2 * G_PI) * GOAL_RADIUS) / 12)

static Symbol
read_symbol(const SkbLevel *level, SkbPoint cell, guint open_channels)
{
  guint channel = skb_level_get_channel(level, cell.x, cell.y);

  return (Symbol){
      .terrain = skb_level_get_terrain(level, cell.x, cell.y),
      .channel = channel,
      .open = (open_channels >> channel & 1) ||
              skb_level_get_piece(level, cell.x, cell.y) != SKB_PIECE_NONE,
      .has_goal = skb_level_get_goal(level, cell.x, cell.y) != SKB_GOAL_NONE,
  };
}

gboolean
ground_has_symbol(SkbTerrain terrain)
{
  return symbol_exists(terrain);
}

Colour
ground_get_colour(const Theme *theme, SkbTerrain terrain, guint channel)
{
  if (symbol_exists(terrain))
    return symbol_get_colour(theme, (Symbol){terrain, channel});
  return terrain == SKB_TERRAIN_WALL ? theme->wall : theme->floor[0];
}

void
ground_draw_terrain(Painter *painter, SkbTerrain terrain, guint channel, SkbPoint cell)
{
  guint8 value = terrain;

  if (symbol_exists(terrain)) {
    symbols_draw_areas(painter, &(CellGrid){cell_rect_between(cell, cell), &value});
    symbol_draw(painter, (Symbol){terrain, channel}, cell);
  } else {
    painter_set_colour(painter, ground_get_colour(painter->theme, terrain, channel), 1);
    cairo_rectangle(painter->cr, cell.x, cell.y, 1, 1);
    cairo_fill(painter->cr);
  }
}

static void
draw_goal(Painter *painter, const Theme *theme, SkbGoal goal, SkbPoint cell)
{
  painter_set_colour(painter, theme_get_line_colour(theme, goal), 1);
  painter_add_cell(painter, cell, GOAL_INSET, GOAL_RADIUS);
  painter_stroke(painter, GOAL_LINE, GOAL_DASH);
  if (goal != SKB_GOAL_PLAIN)
    painter_draw_letter(painter, goal, cell.x + 0.5, cell.y + 0.5,
                        painter->cell_size < 32 ? 0.44 : 0.34);
}

void
ground_draw_goal(Painter *painter, SkbGoal goal, SkbPoint cell)
{
  draw_goal(painter, painter->theme, goal, cell);
}

/* A goal with the right piece on it gets a tick; any other keeps its dashed frame. */
static void
draw_goal_under(Painter *painter, SkbGoal goal, SkbPoint cell, SkbPiece piece)
{
  gboolean covered = skb_goal_accepts(goal, piece);
  double inset = piece == SKB_PIECE_PUSHER ? 0.1 : GOAL_INSET;

  painter_set_colour(painter,
                     piece == SKB_PIECE_PUSHER ? theme_get_line_colour(painter->theme, goal)
                                               : painter->theme->ink,
                     covered ? 0.3 : 0.7);
  painter_add_cell(painter, cell, inset, GOAL_RADIUS);
  painter_stroke(painter, GOAL_LINE * 0.7, covered ? 0 : GOAL_DASH);

  painter_set_colour(painter, painter->theme->ink, 0.75);
  if (covered && goal == SKB_GOAL_PLAIN) {
    cairo_move_to(painter->cr, cell.x + 0.44, cell.y + 0.6);
    cairo_rel_line_to(painter->cr, 0.09, 0.09);
    cairo_rel_line_to(painter->cr, 0.17, -0.2);
    painter_stroke(painter, GOAL_LINE, 0);
  } else if (goal != SKB_GOAL_PLAIN) {
    painter_draw_letter(painter, g_ascii_tolower((char)goal), cell.x + 0.6, cell.y + 0.62, 0.3);
  }
}

void
ground_draw_under(Painter *painter, const SkbLevel *level, SkbPoint cell, SkbPiece piece)
{
  SkbGoal goal = skb_level_get_goal(level, cell.x, cell.y);

  if (goal != SKB_GOAL_NONE)
    draw_goal_under(painter, goal, cell, piece);
  symbol_draw_over_piece(painter, read_symbol(level, cell, 0), cell);
}

static void
draw_floor(const Painter *painter, const SkbLevel *level, CellRect cells)
{
  CellRect board = cell_rect_of_level(level);

  /* Rounder than the walls, so that no floor shows behind their corners. */
  painter_set_colour(painter, painter->theme->floor[0], 1);
  painter_add_rounded(painter, 0, 0, board.width, board.height, 1.5 * WALL_RADIUS);
  cairo_fill(painter->cr);

  painter_set_colour(painter, painter->theme->floor[1], 1);
  FOR_EACH_CELL (cell, cells)
    if ((cell.x + cell.y) % 2 == 1 &&
        skb_level_get_terrain(level, cell.x, cell.y) != SKB_TERRAIN_WALL)
      cairo_rectangle(painter->cr, cell.x, cell.y, 1, 1);
  cairo_fill(painter->cr);
}

static void
draw_areas(const Painter *painter, const SkbLevel *level, CellRect cells)
{
  g_auto(CellGrid) terrains =
      cell_grid_make(cell_rect_intersect(cell_rect_grow(cells, 1), cell_rect_of_level(level)));

  FOR_EACH_CELL (cell, terrains.rect)
    cell_grid_set(&terrains, cell, skb_level_get_terrain(level, cell.x, cell.y));
  painter_set_colour(painter, painter->theme->wall, 1);
  outline_add(painter, &terrains, SKB_TERRAIN_WALL, 0, WALL_RADIUS);
  cairo_fill(painter->cr);
  symbols_draw_areas(painter, &terrains);
}

static void
draw_symbol_and_goal(Painter *painter, const SkbLevel *level, Symbol symbol, SkbPoint cell)
{
  symbol_draw(painter, symbol, cell);
  if (!symbol.has_goal)
    return;
  /* A pit is dark in both themes. */
  draw_goal(painter, symbol.terrain == SKB_TERRAIN_PIT ? theme_get(TRUE) : painter->theme,
            skb_level_get_goal(level, cell.x, cell.y), cell);
  if (symbol.channel != 0)
    symbol_draw_over_piece(painter, symbol, cell);
}

void
ground_draw(Painter *painter, const SkbLevel *level, CellRect cells, guint open_channels)
{
  draw_floor(painter, level, cells);
  draw_areas(painter, level, cells);

  FOR_EACH_CELL (cell, cells)
    draw_symbol_and_goal(painter, level, read_symbol(level, cell, open_channels), cell);
}

void
ground_draw_changed(Painter *painter, const SkbLevel *level, SkbPoint cell, SkbTerrain terrain,
                    gboolean is_open)
{
  Symbol symbol = read_symbol(level, cell, 0);
  guint8 value = terrain;

  symbol.terrain = terrain;
  symbol.open = is_open;
  painter_set_colour(painter, painter->theme->floor[(cell.x + cell.y) % 2], 1);
  cairo_rectangle(painter->cr, cell.x, cell.y, 1, 1);
  cairo_fill(painter->cr);
  symbols_draw_areas(painter, &(CellGrid){cell_rect_between(cell, cell), &value});
  draw_symbol_and_goal(painter, level, symbol, cell);
}
