#include "render/ground.h"

#include "render/outline.h"

#define WALL_RADIUS 0.13
#define GOAL_INSET 0.19
#define GOAL_RADIUS 0.1
#define GOAL_LINE 0.045
/* A twelfth of the way round the goal, so that its dashes close evenly. */
#define GOAL_DASH ((4 * (1 - 2 * GOAL_INSET) - (8 - 2 * G_PI) * GOAL_RADIUS) / 12)

static void
draw_post(const Painter *painter, SkbPoint cell, const Colour *colours, gboolean over_piece)
{
  double x = cell.x + 0.5;
  double y = cell.y + (over_piece ? 0.78 : 0.5);
  double radius = over_piece ? 0.15 : 0.21;

  painter_set_colour(painter, 0x000000, 0.16);
  painter_add_circle(painter, x, y + radius * 0.25, radius);
  cairo_fill(painter->cr);
  painter_set_colour(painter, colours[painter->theme->dark], 1);
  painter_add_circle(painter, x, y, radius);
  cairo_fill(painter->cr);
  painter_set_colour(painter, painter->theme->dark ? 0x66656d : 0xc3c2c0, 1);
  painter_add_circle(painter, x, y, radius * 0.58);
  cairo_fill(painter->cr);
}

static void
draw_spikes(const Painter *painter, SkbPoint cell, const Colour *colours, gboolean over_piece)
{
  int per_side = painter->cell_size >= 26 ? 3 : 2;
  double pitch = 0.84 / per_side;

  /* Pieces are light in both themes. */
  painter_set_colour(painter, colours[painter->theme->dark && !over_piece], over_piece ? 0.55 : 1);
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

/* Every terrain but floor and wall is a symbol on the floor. It is drawn again over a piece that
 * stands on it. */
static const struct {
  void (*draw)(const Painter *painter, SkbPoint cell, const Colour *colours, gboolean over_piece);
  Colour colours[2]; /* in the light theme and in the dark one */
} symbols[] = {
    [SKB_TERRAIN_POST] = {draw_post, {0x74737a, 0xb5b4bb}},
    [SKB_TERRAIN_SPIKES] = {draw_spikes, {0xa86bbd, 0xcb8fe0}},
};

gboolean
ground_has_symbol(SkbTerrain terrain)
{
  return terrain < G_N_ELEMENTS(symbols) && symbols[terrain].draw != NULL;
}

Colour
ground_get_colour(const Theme *theme, SkbTerrain terrain)
{
  if (ground_has_symbol(terrain))
    return symbols[terrain].colours[theme->dark];
  return terrain == SKB_TERRAIN_WALL ? theme->wall : theme->floor[0];
}

void
ground_draw_terrain(const Painter *painter, SkbTerrain terrain, SkbPoint cell)
{
  if (ground_has_symbol(terrain)) {
    symbols[terrain].draw(painter, cell, symbols[terrain].colours, FALSE);
  } else {
    painter_set_colour(painter, ground_get_colour(painter->theme, terrain), 1);
    cairo_rectangle(painter->cr, cell.x, cell.y, 1, 1);
    cairo_fill(painter->cr);
  }
}

void
ground_draw_goal(Painter *painter, SkbGoal goal, SkbPoint cell)
{
  painter_set_colour(painter, theme_get_line_colour(painter->theme, goal), 1);
  painter_add_cell(painter, cell, GOAL_INSET, GOAL_RADIUS);
  painter_stroke(painter, GOAL_LINE, GOAL_DASH);
  if (goal != SKB_GOAL_PLAIN)
    painter_draw_letter(painter, goal, cell.x + 0.5, cell.y + 0.5,
                        painter->cell_size < 32 ? 0.44 : 0.34);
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
  SkbTerrain terrain = skb_level_get_terrain(level, cell.x, cell.y);
  SkbGoal goal = skb_level_get_goal(level, cell.x, cell.y);

  if (ground_has_symbol(terrain))
    symbols[terrain].draw(painter, cell, symbols[terrain].colours, TRUE);
  if (goal != SKB_GOAL_NONE)
    draw_goal_under(painter, goal, cell, piece);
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
draw_walls(const Painter *painter, const SkbLevel *level, CellRect cells)
{
  g_auto(CellGrid) walls =
      cell_grid_make(cell_rect_intersect(cell_rect_grow(cells, 1), cell_rect_of_level(level)));

  FOR_EACH_CELL (cell, walls.rect)
    cell_grid_set(&walls, cell, skb_level_get_terrain(level, cell.x, cell.y) == SKB_TERRAIN_WALL);
  painter_set_colour(painter, painter->theme->wall, 1);
  outline_add(painter, &walls, TRUE, 0, WALL_RADIUS);
  cairo_fill(painter->cr);
}

void
ground_draw(Painter *painter, const SkbLevel *level, CellRect cells)
{
  draw_floor(painter, level, cells);
  draw_walls(painter, level, cells);

  FOR_EACH_CELL (cell, cells) {
    SkbTerrain terrain = skb_level_get_terrain(level, cell.x, cell.y);
    SkbGoal goal = skb_level_get_goal(level, cell.x, cell.y);

    if (ground_has_symbol(terrain))
      ground_draw_terrain(painter, terrain, cell);
    if (goal != SKB_GOAL_NONE)
      ground_draw_goal(painter, goal, cell);
  }
}
