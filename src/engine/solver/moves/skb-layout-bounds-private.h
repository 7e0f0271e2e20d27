/* What the placement graphs say about a layout: that it is lost, or how far it is from a win. */

#pragma once

#include "solver/moves/skb-playfield-private.h"

typedef struct {
  const SkbPuzzle *puzzle;
  guint16 **distances; /* by kind, then place: the pushes to each goal, and then to any end */
  guint16 *nearest;    /* scratch, by goal */
  guint *nearest_free; /* likewise */
} SkbLayoutBounds;

typedef struct {
  /* A lower bound that is 0 only with every goal covered, and that no push lowers by more than 1. */
  guint pushes;
  guint guess; /* of the work left; it proves nothing */

  /* If it is lost, the spot that shows why, or 0. */
  SkbSpot bare_goal;
  SkbSpot lost_box;
} SkbLayoutBound;

/* Explores the placement graphs. Returns FALSE if the budget stopped. */
gboolean skb_layout_bounds_init(SkbLayoutBounds *self, const SkbPlayfield *field);

/* Returns FALSE if the layout is proved lost. It must be one that play can reach. */
gboolean skb_layout_bounds_find(SkbLayoutBounds *self, const SkbSpot *layout,
                                SkbLayoutBound *bound);
