#pragma once

#include "model/skb-cell.h"

#define SKB_N_DIRECTIONS 4
#define SKB_N_LETTERS 26
#define SKB_N_TERRAINS 4

/* Everything that the engine knows about a terrain. */
typedef struct {
  const char *name; /* in files */
  char glyph;
  gboolean admits_pusher;
  gboolean admits_box;
  SkbBlockReason reason;
  const char *label; /* this and the rest are for people, and not yet translated */
  const char *stops_pusher;
  const char *stops_letter;
  const char *stops_crate;
} SkbTerrainInfo;

extern const SkbTerrainInfo skb_terrains[SKB_N_TERRAINS];

/* One cell of a board, as it is stored. All zeroes is bare floor. */
typedef struct {
  guint8 terrain;
  guint8 goal;
  guint8 piece;
} SkbCell;

static inline gboolean
skb_point_equal(SkbPoint a, SkbPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline SkbPoint
skb_point_next(SkbPoint point, SkbDirection direction)
{
  static const SkbPoint offsets[SKB_N_DIRECTIONS] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
  return (SkbPoint){point.x + offsets[direction].x, point.y + offsets[direction].y};
}

static inline SkbDirection
skb_direction_reverse(SkbDirection direction)
{
  return (direction + 2) % SKB_N_DIRECTIONS;
}
