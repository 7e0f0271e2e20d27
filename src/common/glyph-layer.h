/* A board's layers, as a glyph for each cell with “-” for nothing. */

#pragma once

#include <sokenban.h>

typedef enum {
  GLYPH_LAYER_TERRAIN,
  GLYPH_LAYER_GOALS,
  GLYPH_LAYER_PIECES,
  GLYPH_LAYER_CHANNELS,
} GlyphLayer;

static inline char
glyph_layer_get(const SkbLevel *level, GlyphLayer layer, SkbPoint cell)
{
  if (layer == GLYPH_LAYER_TERRAIN)
    return skb_terrain_get_glyph(skb_level_get_terrain(level, cell.x, cell.y));
  if (layer == GLYPH_LAYER_GOALS)
    return skb_goal_get_glyph(skb_level_get_goal(level, cell.x, cell.y));
  if (layer == GLYPH_LAYER_CHANNELS)
    return "-123456789"[skb_level_get_channel(level, cell.x, cell.y)];

  SkbPiece piece = skb_level_get_piece(level, cell.x, cell.y);
  return piece == SKB_PIECE_NONE ? '-' : (char)piece;
}
