/* Puts terrain on a board at random. Kept cells stay as they are. */

#pragma once

#include "generator/skb-order-private.h"

#define SKB_SCATTER_TRIES 20

typedef struct {
  const SkbOrder *order;
  GRand *random;
  SkbLevel *level;
  GArray *cells; /* SkbPoint: where things are put */
} SkbScatter;

static inline int
skb_scatter_pick(const SkbScatter *self, int least, int most)
{
  return g_rand_int_range(self->random, least, MAX(least, most) + 1);
}

static inline SkbPoint
skb_scatter_pick_cell(const SkbScatter *self)
{
  return g_array_index(self->cells, SkbPoint, skb_scatter_pick(self, 0, (int)self->cells->len - 1));
}

static inline SkbCell *
skb_scatter_cell(const SkbScatter *self, SkbPoint at)
{
  return skb_level_cell(self->level, at.x, at.y);
}

/* Finds a random cell that @matches, and returns whether there is one. */
typedef gboolean (*SkbCellTest)(const SkbCell *cell);
gboolean skb_scatter_find(const SkbScatter *self, SkbCellTest matches, SkbPoint *at);

/* Does nothing where the cell cannot take it. A wall comes and goes with its mirror image. */
void skb_scatter_paint(const SkbScatter *self, SkbPoint at, SkbTerrain terrain);

/* Adds about as much of a terrain as a level can make use of, with what opens it. */
void skb_scatter_add_terrain(const SkbScatter *self, SkbTerrain terrain);

/* Moves, adds or removes one cell of the special terrain that the board has. */
void skb_scatter_tweak_terrain(const SkbScatter *self);
