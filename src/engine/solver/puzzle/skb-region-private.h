/* A set of a board's cells. */

#pragma once

#include "model/skb-level-private.h"

typedef struct {
  int width;
  int height;
  SkbPoint low; /* the corners of the rectangle around the cells; `high` is -1,-1 without any */
  SkbPoint high;
  guint8 cells[];
} SkbRegion;

/* Whether nothing may enter the cell, as with a wall. It must be on the board. */
static inline gboolean
skb_level_is_solid(const SkbLevel *level, int x, int y)
{
  const SkbTerrainInfo *terrain = &skb_terrains[skb_level_cell(level, x, y)->terrain];
  return !terrain->admits_pusher && !terrain->admits_box && !terrain->lets_through;
}

/* Whether it does nothing but admit pieces or stop them. */
static inline gboolean
skb_terrain_is_plain(SkbTerrain terrain)
{
  const SkbTerrainInfo *info = &skb_terrains[terrain];
  return !info->has_effects && !info->has_channel && !info->is_high && !info->lets_through;
}

SkbRegion *skb_region_new(const SkbLevel *level);

/* The cells that no solid cell parts from some piece, goal or cell with a channel. Play never leaves
 * them: where a box in several parts may come out of a portal, they are all but the solid cells. */
SkbRegion *skb_region_new_rooms(const SkbLevel *level);

/* The cells that the pusher might come to or pass if no box were in its way, every gate open and
 * every portal within its reach. */
SkbRegion *skb_region_new_pusher_range(const SkbLevel *level);

/* Whether the region has the cell or one beside it. */
gboolean skb_region_touches(const SkbRegion *self, int x, int y);

static inline gboolean
skb_region_has(const SkbRegion *self, int x, int y)
{
  return x >= 0 && y >= 0 && x < self->width && y < self->height &&
         self->cells[y * self->width + x];
}

static inline void
skb_region_add(SkbRegion *self, SkbPoint cell)
{
  self->cells[cell.y * self->width + cell.x] = TRUE;
  self->low = (SkbPoint){MIN(self->low.x, cell.x), MIN(self->low.y, cell.y)};
  self->high = (SkbPoint){MAX(self->high.x, cell.x), MAX(self->high.y, cell.y)};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbRegion, g_free)
