/* A generator's order, checked and worked out for the attempts. They only read it. */

#pragma once

#include "generator/skb-generator-private.h"
#include "model/skb-level-private.h"

/* Sets of terrains, shapes and letters have a bit for each. */
typedef struct {
  SkbLevel *base; /* the source's puzzle, or an empty room; it has all the pins */
  SkbAim aim;
  SkbSymmetry symmetry;
  GArray *scenery;    /* SkbPart that the source keeps from a trim; NULL if all is new */
  gboolean *is_free;  /* by cell: whether it may change */
  GArray *free_cells; /* SkbPoint */
  gboolean has_kept;
  gboolean has_exit;
  guint n_boxes; /* 0 for any number */
  guint shapes;  /* 0 for any */
  guint min_pushes;
  guint max_pushes;
  double min_difficulty;
  double max_difficulty;
  guint32 seed;

  /* What follows from the pins */
  GStrv pins;
  GStrv wishes; /* pins that leave open who does a thing, with a box in that place */
  guint needed_letters;
  guint small_letters; /* those that must have one tile */
  gboolean needs_crate;
  gboolean wants_crate; /* since some box of one tile is to pass a gap */
  SkbPoint middle;      /* of a new room: a cell that a pin names, or else the board's */

  guint needed_terrains;
  guint wished_terrains;  /* tried in new levels, but no condition */
  guint missing_terrains; /* needed, and not in the base */
  guint terrains;         /* those that may be added; a plate or a ramp comes with what it opens */

  /* Of the base, for the aims that vary it */
  int base_flaws;
  SkbDifficulty *base_difficulty; /* that a harder level or a new start must beat; else NULL */
} SkbOrder;

/* @self must be zeroed, and cleared whatever the result. Fails if no level can meet the order. */
gboolean skb_order_init(SkbOrder *self, const SkbGenerator *generator, GError **error);
void skb_order_clear(SkbOrder *self);

/* The cell that the order's symmetry pairs with @cell, which is itself if there is none. */
SkbPoint skb_order_mirror(const SkbOrder *self, SkbPoint cell);

/* A pin that says that the terrain is put to use, by a box where one can. NULL if there is none. */
char *skb_terrain_dup_pin(SkbTerrain terrain);

/* Whether the level has the boxes and the exit that were asked for. */
gboolean skb_order_has_its_parts(const SkbOrder *self, const SkbLevel *level);

static inline gboolean
skb_order_is_free(const SkbOrder *self, SkbPoint cell)
{
  return skb_level_contains(self->base, cell.x, cell.y) &&
         self->is_free[cell.y * self->base->width + cell.x];
}

/* Whether an attempt improves its board step by step, rather than draw it once. */
static inline gboolean
skb_order_climbs(const SkbOrder *self)
{
  return self->aim == SKB_AIM_NEW || self->aim == SKB_AIM_START;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkbOrder, skb_order_clear)
