#include "generator/skb-draft-private.h"

#include "generator/skb-materials-private.h"
#include "generator/skb-scatter-pieces-private.h"
#include "solver/puzzle/skb-region-private.h"

/* A larger room would look empty. It grows with the boxes and the pushes that were asked for. */
#define ROOM_FOR_TWO_BOXES 26
#define ROOM_PER_BOX 4

static gboolean
allows_walls(const SkbScatter *self)
{
  return (self->order->terrains & 1U << SKB_TERRAIN_WALL) != 0;
}

static void
fill(const SkbScatter *self, SkbTerrain terrain)
{
  for (guint i = 0; i < self->cells->len; i++)
    *skb_scatter_cell(self, g_array_index(self->cells, SkbPoint, i)) =
        (SkbCell){.terrain = terrain};
}

/* Fills the board with wall, and carves a room from the middle outwards, in patches. */
static void
carve_room(const SkbScatter *self, guint area)
{
  guint n_carved = 0;

  fill(self, SKB_TERRAIN_WALL);
  g_array_set_size(self->cells, 0);
  for (guint try = 0; try < area * SKB_SCATTER_TRIES && n_carved < area; try++) {
    SkbPoint corner = self->cells->len > 0 ? skb_scatter_pick_cell(self) : self->order->middle;
    int across = skb_scatter_pick(self, 0, 1) ? 1 : -1;
    int down = skb_scatter_pick(self, 0, 1) ? 1 : -1;
    int width = skb_scatter_pick(self, 2, 3);

    for (int i = 0; i < 6; i++) {
      SkbPoint at = {corner.x + across * (i % width), corner.y + down * (i / width)};
      if (!skb_order_is_free(self->order, at) ||
          skb_scatter_cell(self, at)->terrain != SKB_TERRAIN_WALL)
        continue;
      skb_scatter_paint(self, at, SKB_TERRAIN_FLOOR);
      g_array_append_val(self->cells, at);
      n_carved += skb_point_equal(skb_order_mirror(self->order, at), at) ? 1 : 2;
    }
  }
}

static int
pick_n_boxes(const SkbScatter *self)
{
  const SkbOrder *order = self->order;
  int area = (int)self->cells->len;
  int fewest = area < 12 ? 1 : 2;

  if (order->n_boxes > 0)
    return (int)order->n_boxes;
  fewest = MAX(fewest, MIN(__builtin_popcount(order->shapes), 4));
  return skb_scatter_pick(self, fewest, area < 20 ? 2 : 3);
}

static void
draw_anew(const SkbScatter *self, guint terrains)
{
  const SkbOrder *order = self->order;
  int n_boxes = pick_n_boxes(self);
  guint largest = ROOM_FOR_TWO_BOXES + ROOM_PER_BOX * MAX(n_boxes - 2, 0) + order->min_pushes / 2;

  if (self->cells->len > largest + largest / 3 && !order->has_kept &&
      skb_order_is_free(order, order->middle) && allows_walls(self))
    carve_room(self, largest);
  else
    fill(self, SKB_TERRAIN_FLOOR);

  int area = (int)self->cells->len;
  int n_walls = skb_scatter_pick(self, area / 12, area / 5) + MAX(area - (int)largest, 0) / 2;
  for (; n_walls > 0 && allows_walls(self); n_walls -= order->symmetry != SKB_SYMMETRY_NONE ? 2 : 1)
    skb_scatter_paint(self, skb_scatter_pick_cell(self), SKB_TERRAIN_WALL);

  for (int terrain = SKB_N_TERRAINS - 1; terrain >= 0; terrain--)
    if (terrains & 1U << terrain && skb_terrain_is_special(terrain))
      skb_scatter_add_terrain(self, terrain);
  skb_scatter_add_boxes(self, n_boxes);
  if (order->has_kept && order->n_boxes == 0 && skb_scatter_pick(self, 0, 1))
    skb_scatter_add_box(self);
}

/* Gives the board its pusher and its exit, and walls up floor that nothing can reach. */
static SkbLevel *
finish(const SkbScatter *self)
{
  const SkbOrder *order = self->order;

  skb_scatter_add_pusher(self);
  if (order->has_exit)
    skb_scatter_add_exit(self);
  if (!skb_level_check_playable(self->level, NULL))
    return NULL;

  g_autoptr(SkbRegion) rooms = skb_region_new_rooms(self->level);
  for (guint i = 0; i < order->free_cells->len && order->aim != SKB_AIM_START; i++) {
    SkbPoint cell = g_array_index(order->free_cells, SkbPoint, i);
    if (!skb_region_has(rooms, cell.x, cell.y))
      *skb_scatter_cell(self, cell) = (SkbCell){.terrain = SKB_TERRAIN_WALL};
  }
  return skb_level_ref(self->level);
}

SkbLevel *
skb_draft_new(const SkbOrder *order, guint terrains, GRand *random)
{
  g_autoptr(GArray) cells = g_array_copy(order->free_cells);
  g_autoptr(SkbLevel) level = skb_level_copy(order->base);
  SkbScatter scatter = {order, random, level, cells};

  draw_anew(&scatter, terrains);
  return finish(&scatter);
}

/* The free cells in the rooms, and the walls beside them. */
static GArray *
list_near_cells(const SkbLevel *level, const SkbOrder *order)
{
  g_autoptr(SkbRegion) rooms = skb_region_new_rooms(level);
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(SkbPoint));

  for (guint i = 0; i < order->free_cells->len; i++) {
    SkbPoint cell = g_array_index(order->free_cells, SkbPoint, i);
    if (skb_region_touches(rooms, cell.x, cell.y))
      g_array_append_val(cells, cell);
  }
  return cells;
}

static void
toggle_wall(const SkbScatter *self)
{
  SkbPoint at = skb_scatter_pick_cell(self);
  SkbTerrain terrain = skb_scatter_cell(self, at)->terrain;

  if (!skb_terrain_is_special(terrain) && allows_walls(self))
    skb_scatter_paint(self, at, terrain == SKB_TERRAIN_WALL ? SKB_TERRAIN_FLOOR : SKB_TERRAIN_WALL);
}

static void
tweak_once(const SkbScatter *self)
{
  int choice = skb_scatter_pick(self, 0, 19);

  if (choice < 5 || self->order->aim == SKB_AIM_START)
    skb_scatter_move_piece(self);
  else if (choice < 12)
    toggle_wall(self);
  else if (choice < 17)
    skb_scatter_tweak_terrain(self);
  else if (choice < 18)
    skb_scatter_reshape_box(self);
  else
    skb_scatter_move_goal(self);
}

SkbLevel *
skb_draft_tweak(const SkbLevel *draft, const SkbOrder *order, GRand *random)
{
  g_autoptr(GArray) cells = list_near_cells(draft, order);
  g_autoptr(SkbLevel) level = skb_level_copy(draft);
  SkbScatter scatter = {order, random, level, cells};

  if (cells->len == 0)
    return NULL;
  for (int try = 0; try < SKB_SCATTER_TRIES && skb_level_same_puzzle(level, draft); try++)
    tweak_once(&scatter);
  if (skb_scatter_pick(&scatter, 0, 3) == 0)
    tweak_once(&scatter);
  return finish(&scatter);
}

static void
change_terrain(const SkbScatter *self)
{
  SkbPoint at = skb_scatter_pick_cell(self);
  SkbTerrain terrain = skb_scatter_cell(self, at)->terrain != SKB_TERRAIN_FLOOR
                           ? SKB_TERRAIN_FLOOR
                           : skb_terrains_pick(self->order->terrains, self->random);

  if (skb_terrains[terrain].has_channel)
    skb_scatter_add_terrain(self, terrain);
  else
    skb_scatter_paint(self, at,
                      skb_scatter_pick(self, 0, 1) ? terrain : skb_terrain_get_key(terrain));
}

static void
change_one_thing(const SkbScatter *self, gboolean lacks_goals)
{
  int choice = skb_scatter_pick(self, 0, 9);

  if (choice < 6) {
    change_terrain(self);
  } else if (choice < 8) {
    skb_scatter_move_piece(self);
  } else if (choice == 8 && !lacks_goals) {
    skb_scatter_move_goal(self);
  } else {
    if (skb_scatter_pick(self, 0, 1))
      skb_scatter_remove_box(self);
    skb_scatter_add_box(self);
  }
}

/* Walls up free cells along one edge of the room. */
static void
narrow(const SkbScatter *self)
{
  SkbDirection side = skb_scatter_pick(self, 0, SKB_N_DIRECTIONS - 1);

  for (int i = skb_scatter_pick(self, 1, (int)self->cells->len / 3); i > 0; i--) {
    SkbPoint at = skb_scatter_pick_cell(self);
    for (SkbPoint next = at; skb_level_get_terrain(self->level, next.x, next.y) != SKB_TERRAIN_WALL;
         next = skb_point_next(next, side))
      at = next;
    skb_scatter_paint(self, at, SKB_TERRAIN_WALL);
  }
}

static void
clear_goals(const SkbScatter *self)
{
  for (guint i = 0; i < self->cells->len; i++) {
    SkbCell *cell = skb_scatter_cell(self, g_array_index(self->cells, SkbPoint, i));
    if (cell->goal != SKB_GOAL_EXIT)
      cell->goal = SKB_GOAL_NONE;
  }
}

/* Whether the level is won by its exit alone, which a variation keeps so. */
static gboolean
has_only_exits(const SkbLevel *level)
{
  for (gsize i = 0; i < skb_level_get_area(level); i++)
    if (core_goal_is_for_box(level->cells[i].goal))
      return FALSE;
  return skb_level_has_exit(level);
}

SkbLevel *
skb_draft_vary(const SkbOrder *order, GRand *random, gboolean *lacks_goals)
{
  g_autoptr(SkbLevel) level = skb_level_copy(order->base);
  SkbScatter scatter = {order, random, level, order->free_cells};
  int most_changes = order->aim == SKB_AIM_REPAIR ? 3 : order->aim == SKB_AIM_SMALLER ? 2 : 8;
  int n_changes = skb_scatter_pick(&scatter, order->aim != SKB_AIM_SMALLER,
                                   skb_scatter_pick(&scatter, 1, most_changes));

  /* A repair moves the goals only now and then, for a level that small changes do not mend. */
  *lacks_goals = skb_scatter_pick(&scatter, 0, order->aim == SKB_AIM_REPAIR ? 200 : 1) == 0 &&
                 !has_only_exits(level);
  if (*lacks_goals)
    clear_goals(&scatter);
  if (order->aim == SKB_AIM_SMALLER)
    narrow(&scatter);
  for (int terrain = 0; terrain < SKB_N_TERRAINS; terrain++)
    if (order->missing_terrains & 1U << terrain)
      skb_scatter_add_terrain(&scatter, terrain);
  for (int i = 0; i < n_changes; i++)
    change_one_thing(&scatter, *lacks_goals);
  for (int i = 0; i < SKB_MAX_GENERATED_BOXES && (order->n_boxes > 0 || order->shapes != 0) &&
                  !skb_order_has_its_parts(order, level);
       i++) {
    skb_scatter_remove_box(&scatter);
    skb_scatter_add_boxes(&scatter, order->n_boxes > 0 ? (int)order->n_boxes : 2);
  }
  skb_scatter_add_boxes(&scatter, 0);
  return finish(&scatter);
}
