#include "render/ground.h"

#include "render/stamp.h"

#include <sokenban-internal.h>

/* A portal has nothing to do with the plates of its number, so it takes another colour. */
#define PORTAL_COLOUR_SHIFT 4

/* What lies on the floor of one cell. */
typedef struct {
  SkbTerrain terrain;
  guint channel;     /* 0 leaves out the channel's number */
  gboolean is_other; /* an open gate, or a filled pit */
  SkbGoal goal;
} Ground;

static Ground
read_ground(const Painter *painter, const SkbLevel *level, SkbPoint cell, guint open_channels)
{
  Ground ground = {skb_level_get_terrain(level, cell.x, cell.y),
                   skb_level_get_channel(level, cell.x, cell.y), FALSE,
                   skb_level_get_goal(level, cell.x, cell.y)};

  if (ground.terrain == SKB_TERRAIN_GATE) {
    ground.is_other = (open_channels >> ground.channel & 1) ||
                      skb_level_get_piece(level, cell.x, cell.y) != SKB_PIECE_NONE;
  } else if (ground.terrain == SKB_TERRAIN_FLOOR && painter->start != NULL) {
    ground.terrain = skb_level_get_terrain(painter->start, cell.x, cell.y);
    ground.is_other = ground.terrain != SKB_TERRAIN_FLOOR;
  }
  return ground;
}

gboolean
ground_has_symbol(SkbTerrain terrain)
{
  return terrain != SKB_TERRAIN_FLOOR && terrain != SKB_TERRAIN_WALL;
}

Colour
ground_get_colour(const Theme *theme, SkbTerrain terrain, guint channel)
{
  if (skb_terrain_has_channel(terrain))
    return theme_get_channel_colour(
        theme, MAX(channel, 1) + (terrain == SKB_TERRAIN_PORTAL ? PORTAL_COLOUR_SHIFT : 0));
  if (ground_has_symbol(terrain))
    return skin_find_art(theme, tile_of_terrain(terrain, SLOT_ALONE)).facts.colour;
  return terrain == SKB_TERRAIN_WALL ? theme->wall : theme->floor[0];
}

static Colour
get_tint(const Painter *painter, Ground ground)
{
  return skb_terrain_has_channel(ground.terrain)
             ? ground_get_colour(painter->theme, ground.terrain, ground.channel)
             : NO_TINT;
}

static void
draw_channel(Painter *painter, Ground ground, double x, double y, double size)
{
  if (ground.channel != 0)
    painter_draw_label(painter, (char)('0' + ground.channel),
                       painter->theme->dark ? painter->theme->ink : 0xffffff,
                       get_tint(painter, ground), x, y, size);
}

/* In the corner that pieces and goals leave free. */
static void
draw_mark(Painter *painter, Ground ground, SkbPoint cell)
{
  if (ground.is_other && ground.channel == 0)
    return;
  stamp_draw_tile(painter, tile_of_terrain(ground.terrain, SLOT_MARK), get_tint(painter, ground),
                  cell);
  draw_channel(painter, ground, cell.x + 0.21, cell.y + 0.79, 0.27);
}

static void
draw_terrain(Painter *painter, Ground ground, const CellGrid *terrains, SkbPoint cell)
{
  Tile other = tile_of_terrain(ground.terrain, SLOT_OTHER);

  if (ground.terrain == SKB_TERRAIN_FLOOR)
    return;
  stamp_draw(painter,
             ground.is_other ? stamp_of_tile(other) : stamp_of_joins(other.strip, terrains, cell),
             get_tint(painter, ground), cell);
  if (ground.goal == SKB_GOAL_NONE)
    draw_channel(painter, ground, cell.x + 0.5, cell.y + 0.5,
                 painter->cell_size < 32 ? 0.44 : 0.33);
}

static void
draw_lone_terrain(Painter *painter, Ground ground, SkbPoint cell)
{
  guint8 value = ground.terrain;

  draw_terrain(painter, ground, &(CellGrid){cell_rect_between(cell, cell), &value}, cell);
}

static Tile
get_floor_tile(SkbPoint cell)
{
  return tile_of_terrain(SKB_TERRAIN_FLOOR, (cell.x + cell.y) % 2 == 0 ? SLOT_ALONE : SLOT_OTHER);
}

void
ground_draw_terrain(Painter *painter, SkbTerrain terrain, guint channel, SkbPoint cell)
{
  if (terrain == SKB_TERRAIN_FLOOR)
    stamp_draw_tile(painter, get_floor_tile(cell), NO_TINT, cell);
  draw_lone_terrain(painter, (Ground){terrain, channel}, cell);
}

void
ground_draw_inside(Painter *painter, SkbTerrain terrain, SkbPoint cell)
{
  stamp_draw_tile(painter, tile_of_terrain(terrain, SLOT_INSIDE), NO_TINT, cell);
}

static Tile
get_goal_tile(SkbGoal goal)
{
  if (skb_piece_is_letter(goal))
    return (Tile){STRIP_GOAL, SLOT_LETTERED_GOAL};
  return (Tile){STRIP_GOAL, goal == SKB_GOAL_EXIT ? SLOT_EXIT : SLOT_PLAIN_GOAL};
}

gboolean
ground_is_hidden_by(const Theme *theme, SkbGoal goal)
{
  return skin_find_art(theme, get_goal_tile(goal)).facts.is_opaque;
}

void
ground_draw_goal(Painter *painter, SkbGoal goal, SkbPoint cell)
{
  Colour colour = skb_piece_is_letter(goal) ? theme_get_line_colour(painter->theme, goal) : NO_TINT;

  stamp_draw_tile(painter, get_goal_tile(goal), colour, cell);
  if (skb_piece_is_letter(goal))
    painter_draw_label(painter, (char)goal, colour, painter->theme->halo, cell.x + 0.5,
                       cell.y + 0.5, painter->cell_size < 32 ? 0.44 : 0.34);
}

static void
draw_goal(Painter *painter, Ground ground, SkbPoint cell)
{
  if (ground.goal == SKB_GOAL_NONE)
    return;

  gboolean hides_terrain = ground_is_hidden_by(painter->theme, ground.goal);

  cairo_save(painter->cr);
  if (skb_terrain_is_high(ground.terrain) && !hides_terrain)
    painter_lift(painter);
  ground_draw_goal(painter, ground.goal, cell);
  cairo_restore(painter->cr);
  if (ground.channel != 0 || hides_terrain)
    draw_mark(painter, ground, cell);
}

void
ground_draw_terrain_mark(Painter *painter, const SkbLevel *level, SkbPoint cell)
{
  draw_mark(painter, read_ground(painter, level, cell, 0), cell);
}

/* No floor shows behind the round corner of a wall at a corner of the board. */
static void
draw_floor(const Painter *painter, const SkbLevel *level, SkbPoint cell, gboolean is_wall)
{
  Stamp stamp = stamp_of_tile(get_floor_tile(cell));
  CellRect board = cell_rect_of_level(level);

  for (int quarter = 0; is_wall && quarter < 4; quarter++)
    if (cell.x == (quarter % 2 == 0 ? 0 : board.width - 1) &&
        cell.y == (quarter < 2 ? 0 : board.height - 1))
      stamp.slots[quarter] = SLOT_NONE;
  stamp_draw(painter, stamp, NO_TINT, cell);
}

void
ground_draw(Painter *painter, const SkbLevel *level, CellRect cells, guint open_channels)
{
  g_auto(CellGrid) terrains =
      cell_grid_make(cell_rect_intersect(cell_rect_grow(cells, 1), cell_rect_of_level(level)));

  FOR_EACH_CELL (cell, terrains.rect)
    cell_grid_set(&terrains, cell, skb_level_get_terrain(level, cell.x, cell.y));
  FOR_EACH_CELL (cell, cells)
    draw_floor(painter, level, cell, cell_grid_get(&terrains, cell) == SKB_TERRAIN_WALL);
  FOR_EACH_CELL (cell, cells) {
    Ground ground = read_ground(painter, level, cell, open_channels);

    draw_terrain(painter, ground, &terrains, cell);
    draw_goal(painter, ground, cell);
  }
}

void
ground_draw_changed(Painter *painter, const SkbLevel *level, SkbPoint cell, SkbTerrain terrain,
                    gboolean is_other)
{
  Ground ground = read_ground(painter, level, cell, 0);

  ground.terrain = terrain;
  ground.is_other = is_other;
  stamp_draw_tile(painter, get_floor_tile(cell), NO_TINT, cell);
  draw_lone_terrain(painter, ground, cell);
  draw_goal(painter, ground, cell);
}
