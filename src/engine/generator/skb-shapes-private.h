/* The shapes of boxes. A set of them has a bit for each. */

#pragma once

#include "generator/skb-generator-internal.h"

#define SKB_MAX_OUTLINE_TILES 64

/* A box's tiles, from one of them. */
typedef struct {
  int n_tiles;
  SkbPoint tiles[SKB_MAX_OUTLINE_TILES];
} SkbOutline;

/* One of the @shapes, turned and mirrored at random. The plain ones come more often. */
SkbOutline skb_outline_pick(guint shapes, GRand *random);

/* Of the piece with a tile on @cell. Tiles beyond the most that an outline holds are left out. */
SkbOutline skb_outline_read(const SkbLevel *level, SkbPoint cell);

/* The set with its shape, which is empty if that has no name. */
guint skb_outline_get_shape(const SkbOutline *self);
