/* A board's layers, as a glyph for each cell with “-” for nothing. */

#pragma once

#include <sokenban.h>

typedef enum {
  LAYER_TERRAIN,
  LAYER_GOALS,
  LAYER_PIECES,
  LAYER_CHANNELS,
} Layer;

static inline char
layer_get_glyph(const SkbLevel *level, Layer layer, SkbPoint cell)
{
  if (layer == LAYER_TERRAIN)
    return skb_terrain_get_glyph(skb_level_get_terrain(level, cell.x, cell.y));
  if (layer == LAYER_GOALS)
    return skb_goal_get_glyph(skb_level_get_goal(level, cell.x, cell.y));
  if (layer == LAYER_CHANNELS)
    return "-123456789"[skb_level_get_channel(level, cell.x, cell.y)];

  SkbPiece piece = skb_level_get_piece(level, cell.x, cell.y);
  return piece == SKB_PIECE_NONE ? '-' : (char)piece;
}
