/* A set of a board's cells. */

#pragma once

#include "model/skb-level.h"

typedef struct {
  int width;
  int height;
  guint8 cells[];
} SkbRegion;

SkbRegion *skb_region_new(const SkbLevel *level);

/* The cells that no wall parts from some piece or goal. Play never leaves them. */
SkbRegion *skb_region_new_rooms(const SkbLevel *level);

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
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbRegion, g_free)
