#pragma once

#include "skb-base.h"

G_BEGIN_DECLS

#define SKB_TYPE_POINT (skb_point_get_type())

SKB_API GType skb_point_get_type(void) G_GNUC_CONST;

SKB_API void skb_direction_get_offset(SkbDirection direction, int *dx, int *dy);
SKB_API char skb_direction_to_letter(SkbDirection direction);
SKB_API gboolean skb_direction_from_letter(char letter, SkbDirection *direction);

SKB_API gboolean skb_terrain_admits(SkbTerrain terrain, SkbPiece piece);
SKB_API gboolean skb_terrain_has_channel(SkbTerrain terrain);
SKB_API char skb_terrain_get_glyph(SkbTerrain terrain);
SKB_API const char *skb_terrain_get_label(SkbTerrain terrain);

SKB_API gboolean skb_piece_is_box(SkbPiece piece);
SKB_API gboolean skb_piece_is_letter(SkbPiece piece);

SKB_API gboolean skb_goal_accepts(SkbGoal goal, SkbPiece piece);
SKB_API char skb_goal_get_glyph(SkbGoal goal);

G_END_DECLS
