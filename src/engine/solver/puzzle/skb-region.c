#include "solver/puzzle/skb-region-private.h"

SkbRegion *
skb_region_new(const SkbLevel *level)
{
  SkbRegion *self = g_malloc0(sizeof(SkbRegion) + skb_level_get_area(level));

  *self = (SkbRegion){level->width, level->height, {level->width, level->height}, {-1, -1}};
  return self;
}

typedef gboolean (*JoinFunc)(const SkbLevel *level, SkbPoint from, SkbPoint to);

/* Adds @seed and what it is joined to. @queue has room for the whole board. */
static void
flood(SkbRegion *self, const SkbLevel *level, SkbPoint seed, JoinFunc joins, SkbPoint *queue)
{
  gsize length = 0;

  skb_region_add(self, seed);
  queue[length++] = seed;
  for (gsize i = 0; i < length; i++) {
    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      SkbPoint next = skb_point_next(queue[i], direction);
      if (skb_level_contains(level, next.x, next.y) && !skb_region_has(self, next.x, next.y) &&
          joins(level, queue[i], next)) {
        skb_region_add(self, next);
        queue[length++] = next;
      }
    }
  }
}

static gboolean
is_open(const SkbLevel *level, SkbPoint from, SkbPoint to)
{
  return !skb_level_is_solid(level, to.x, to.y);
}

static gboolean
has_same_piece(const SkbLevel *level, SkbPoint from, SkbPoint to)
{
  return skb_level_cell(level, from.x, from.y)->piece == skb_level_cell(level, to.x, to.y)->piece;
}

static gboolean
has_split_letter(const SkbLevel *level, SkbPoint *queue)
{
  g_autoptr(SkbRegion) tiles = skb_region_new(level);
  gboolean seen[SKB_N_LETTERS] = {0};

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      SkbPiece piece = skb_level_cell(level, x, y)->piece;

      if (!skb_piece_is_letter(piece) || skb_region_has(tiles, x, y))
        continue;
      if (seen[piece - 'A'])
        return TRUE;
      seen[piece - 'A'] = TRUE;
      flood(tiles, level, (SkbPoint){x, y}, has_same_piece, queue);
    }
  }
  return FALSE;
}

static gboolean
may_walk(const SkbLevel *level, SkbPoint from, SkbPoint to)
{
  const SkbTerrainInfo *here = &skb_terrains[skb_level_cell(level, from.x, from.y)->terrain];
  SkbTerrain there = skb_level_cell(level, to.x, to.y)->terrain;

  if (skb_terrains[there].needs_height)
    return here->is_high || here->lets_through;
  return core_terrain_may_hold_pusher(there) || skb_terrains[there].lets_through;
}

SkbRegion *
skb_region_new_pusher_range(const SkbLevel *level)
{
  SkbRegion *self = skb_region_new(level);
  g_autofree SkbPoint *queue = g_new(SkbPoint, skb_level_get_area(level));

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      const SkbCell *cell = skb_level_cell(level, x, y);

      if ((cell->piece == SKB_PIECE_PUSHER || cell->terrain == SKB_TERRAIN_PORTAL) &&
          !skb_region_has(self, x, y))
        flood(self, level, (SkbPoint){x, y}, may_walk, queue);
    }
  }
  return self;
}

SkbRegion *
skb_region_new_rooms(const SkbLevel *level)
{
  SkbRegion *self = skb_region_new(level);
  g_autofree SkbPoint *queue = g_new(SkbPoint, skb_level_get_area(level));
  gboolean lands_anywhere =
      skb_level_has_terrain(level, SKB_TERRAIN_PORTAL) && has_split_letter(level, queue);

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      const SkbCell *cell = skb_level_cell(level, x, y);
      gboolean is_seed = cell->piece != SKB_PIECE_NONE || cell->goal != SKB_GOAL_NONE ||
                         skb_terrains[cell->terrain].has_channel ||
                         (lands_anywhere && !skb_level_is_solid(level, x, y));

      if (is_seed && !skb_region_has(self, x, y))
        flood(self, level, (SkbPoint){x, y}, is_open, queue);
    }
  }
  return self;
}

gboolean
skb_region_touches(const SkbRegion *self, int x, int y)
{
  return skb_region_has(self, x, y) || skb_region_has(self, x - 1, y) ||
         skb_region_has(self, x + 1, y) || skb_region_has(self, x, y - 1) ||
         skb_region_has(self, x, y + 1);
}
