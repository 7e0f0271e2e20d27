#include "generator/skb-scatter-private.h"

#include "generator/skb-materials-private.h"

/* Nearer than this, twins or a plate and its gate hardly carry anything across the board. */
#define MIN_PAIR_DISTANCE 3

gboolean
skb_scatter_find(const SkbScatter *self, SkbCellTest matches, SkbPoint *at)
{
  int n_found = 0;

  *at = (SkbPoint){0, 0};
  for (guint i = 0; i < self->cells->len; i++) {
    SkbPoint cell = g_array_index(self->cells, SkbPoint, i);

    if (matches(skb_scatter_cell(self, cell)) && skb_scatter_pick(self, 0, n_found++) == 0)
      *at = cell;
  }
  return n_found > 0;
}

/* Special terrain would hide under a piece or a goal. Only raised ground shows all the same. */
static gboolean
takes_terrain(const SkbScatter *self, SkbPoint at, SkbTerrain terrain)
{
  if (!skb_order_is_free(self->order, at))
    return FALSE;

  const SkbCell *cell = skb_scatter_cell(self, at);
  return !skb_terrains[cell->terrain].has_channel &&
         (terrain == SKB_TERRAIN_FLOOR ||
          (cell->goal == SKB_GOAL_NONE &&
           (cell->piece == SKB_PIECE_NONE || skb_terrains[terrain].needs_height)));
}

void
skb_scatter_paint(const SkbScatter *self, SkbPoint at, SkbTerrain terrain)
{
  if (!takes_terrain(self, at, terrain))
    return;
  if (terrain == SKB_TERRAIN_WALL || skb_scatter_cell(self, at)->terrain == SKB_TERRAIN_WALL) {
    SkbPoint mirror = skb_order_mirror(self->order, at);

    if (!takes_terrain(self, mirror, terrain))
      return;
    skb_scatter_cell(self, mirror)->terrain = terrain;
  }
  skb_scatter_cell(self, at)->terrain = terrain;
}

static gboolean
is_bare(const SkbCell *cell)
{
  return cell->terrain == SKB_TERRAIN_FLOOR && cell->piece == SKB_PIECE_NONE &&
         cell->goal == SKB_GOAL_NONE;
}

static gboolean
is_special(const SkbCell *cell)
{
  return skb_terrain_is_special(cell->terrain);
}

static void
paint_patch(const SkbScatter *self, SkbTerrain terrain, int width, int height)
{
  SkbPoint corner =
      skb_point_subtract(skb_scatter_pick_cell(self), (SkbPoint){width / 2, height / 2});

  for (int i = 0; i < width * height; i++) {
    SkbPoint at = skb_point_add(corner, (SkbPoint){i % width, i / width});
    if (skb_level_get_terrain(self->level, at.x, at.y) == SKB_TERRAIN_FLOOR)
      skb_scatter_paint(self, at, terrain);
  }
}

/* Builds a stretch of wall to both sides of a door. */
static void
frame_door(const SkbScatter *self, SkbPoint door)
{
  SkbPoint step = skb_scatter_pick(self, 0, 1) ? (SkbPoint){1, 0} : (SkbPoint){0, 1};

  for (int side = 0; side < 2 && self->order->terrains & 1U << SKB_TERRAIN_WALL; side++) {
    SkbPoint at = door;

    step = (SkbPoint){-step.x, -step.y};
    for (int i = skb_scatter_pick(self, 1, 3); i > 0; i--) {
      at = skb_point_add(at, step);
      if (skb_level_get_terrain(self->level, at.x, at.y) == SKB_TERRAIN_FLOOR)
        skb_scatter_paint(self, at, SKB_TERRAIN_WALL);
    }
  }
}

/* Puts two cells on a channel that the level does not use yet. */
static void
add_pair(const SkbScatter *self, SkbTerrain terrain)
{
  SkbPoint a, b;
  guint used = 0;

  for (gsize i = 0; i < skb_level_get_area(self->level); i++)
    if (skb_terrains[self->level->cells[i].terrain].has_channel)
      used |= 1U << self->level->cells[i].channel_index;

  int channel = g_bit_nth_lsf(~used, -1);
  if (channel >= SKB_MAX_CHANNEL || !skb_scatter_find(self, is_bare, &a))
    return;
  for (int try = 1; try <= SKB_SCATTER_TRIES && skb_scatter_find(self, is_bare, &b); try++) {
    if (ABS(a.x - b.x) + ABS(a.y - b.y) < (try < SKB_SCATTER_TRIES ? MIN_PAIR_DISTANCE : 1))
      continue;
    *skb_scatter_cell(self, a) = (SkbCell){.terrain = terrain, .channel_index = channel};
    *skb_scatter_cell(self, b) =
        (SkbCell){.terrain = skb_terrain_get_key(terrain), .channel_index = channel};
    if (skb_terrain_is_door(terrain))
      frame_door(self, a);
    return;
  }
}

static void
add_key_beside(const SkbScatter *self, SkbTerrain lock)
{
  SkbPoint at;

  for (int try = 0; try < SKB_SCATTER_TRIES && skb_scatter_find(self, is_bare, &at); try++) {
    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      SkbPoint next = skb_point_next(at, direction);

      if (skb_level_get_terrain(self->level, next.x, next.y) == lock) {
        skb_scatter_paint(self, at, skb_terrain_get_key(lock));
        return;
      }
    }
  }
}

void
skb_scatter_add_terrain(const SkbScatter *self, SkbTerrain terrain)
{
  SkbPoint at;

  if (skb_terrains[terrain].has_channel) {
    add_pair(self, terrain);
  } else if (skb_terrain_is_door(terrain)) {
    if (!skb_scatter_find(self, is_bare, &at))
      return;
    skb_scatter_paint(self, at, terrain);
    frame_door(self, at);
  } else if (skb_terrain_is_ground(terrain)) {
    int width = skb_scatter_pick(self, 1, 3);

    paint_patch(self, terrain, width, skb_scatter_pick(self, width == 1 ? 2 : 1, 3));
    if (skb_terrain_get_key(terrain) != terrain)
      add_key_beside(self, terrain);
  } else {
    int longest = skb_terrains[terrain].admits_box ? 2 : 1;

    for (int i = skb_scatter_pick(self, 1, 1 + (int)self->cells->len / 20); i > 0; i--) {
      int width = skb_scatter_pick(self, 1, longest);
      paint_patch(self, terrain, width, skb_scatter_pick(self, 1, longest));
    }
  }
}

void
skb_scatter_tweak_terrain(const SkbScatter *self)
{
  SkbPoint from, to;

  if (!skb_scatter_find(self, is_special, &from) || !skb_scatter_find(self, is_bare, &to))
    return;

  SkbCell *cell = skb_scatter_cell(self, from);
  SkbCell bare = {.terrain = cell->terrain, .channel_index = cell->channel_index};
  SkbPoint next = skb_point_next(from, skb_scatter_pick(self, 0, SKB_N_DIRECTIONS - 1));
  /* A cell of a channel only moves, so that it keeps its partner. */
  int choice = skb_terrains[bare.terrain].has_channel ? 0 : skb_scatter_pick(self, 0, 2);
  gboolean adds = choice != 1, removes = choice != 2;

  if (!(self->order->terrains & 1U << skb_terrain_get_master(bare.terrain)))
    return;
  if (skb_order_is_free(self->order, next) && is_bare(skb_scatter_cell(self, next)) &&
      (skb_terrain_is_ground(bare.terrain) || skb_scatter_pick(self, 0, 1)))
    to = next;
  if (adds)
    *skb_scatter_cell(self, to) = bare;
  if (removes)
    *cell = (SkbCell){.piece = cell->piece, .goal = cell->goal};
  /* Losing the last of a terrain would be the easy way out of giving it a use. */
  if (!skb_level_has_terrain(self->level, bare.terrain))
    cell->terrain = bare.terrain;
}
