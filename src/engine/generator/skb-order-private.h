/* A generator's order, checked and worked out for the attempts. They only read it. */

#pragma once

#include "generator/skb-generator-private.h"
#include "model/skb-level-private.h"

typedef struct {
  SkbLevel *base; /* the source's puzzle, or an empty room */
  SkbAim aim;
  SkbSymmetry symmetry;
  GArray *scenery;    /* SkbPart that the source keeps from a trim; NULL without a source */
  gboolean *is_free;  /* by cell: whether it may change */
  GArray *free_cells; /* SkbPoint */
  gboolean has_kept;
  guint needs;
  guint needed_terrains;
  guint wished_terrains;  /* tried in each new level, but no condition */
  guint missing_terrains; /* needed, and not in the base */
  guint terrains;         /* those that may be added */
  guint min_pushes;
  guint max_pushes;
  guint32 seed;
  double base_difficulty; /* for SKB_AIM_HARDER */
} SkbOrder;

/* @self must be zeroed, and cleared whatever the result. Fails if no level can meet the order. */
gboolean skb_order_init(SkbOrder *self, const SkbGenerator *generator, GError **error);
void skb_order_clear(SkbOrder *self);

/* The cell that the order's symmetry pairs with @cell, which is itself if there is none. */
SkbPoint skb_order_mirror(const SkbOrder *self, SkbPoint cell);

static inline gboolean
skb_order_is_free(const SkbOrder *self, SkbPoint cell)
{
  return skb_level_contains(self->base, cell.x, cell.y) &&
         self->is_free[cell.y * self->base->width + cell.x];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkbOrder, skb_order_clear)
