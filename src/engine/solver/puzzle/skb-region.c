#include "solver/puzzle/skb-region-private.h"

SkbRegion *
skb_region_new(const SkbLevel *level)
{
  SkbRegion *self = g_malloc0(sizeof(SkbRegion) + skb_level_get_area(level));

  *self = (SkbRegion){level->width, level->height, {level->width, level->height}, {-1, -1}};
  return self;
}

SkbRegion *
skb_region_new_rooms(const SkbLevel *level)
{
  SkbRegion *self = skb_region_new(level);
  g_autofree SkbPoint *queue = g_new(SkbPoint, skb_level_get_area(level));
  gsize length = 0;

  for (int y = 0; y < level->height; y++) {
    for (int x = 0; x < level->width; x++) {
      const SkbCell *cell = skb_level_cell(level, x, y);
      if (cell->piece != SKB_PIECE_NONE || cell->goal != SKB_GOAL_NONE) {
        queue[length] = (SkbPoint){x, y};
        skb_region_add(self, queue[length++]);
      }
    }
  }
  for (gsize i = 0; i < length; i++) {
    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      SkbPoint next = skb_point_next(queue[i], direction);
      if (skb_level_contains(level, next.x, next.y) && !skb_region_has(self, next.x, next.y) &&
          !skb_level_is_solid(level, next.x, next.y)) {
        skb_region_add(self, next);
        queue[length++] = next;
      }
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
