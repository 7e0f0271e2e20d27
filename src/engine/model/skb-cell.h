#pragma once

#include "skb-base.h"

G_BEGIN_DECLS

#define SKB_TYPE_POINT (skb_point_get_type())

/**
 * SkbPoint:
 * @x: The column, from 0 at the left.
 * @y: The row, from 0 at the top.
 *
 * The place of a cell.
 */
typedef struct {
  int x;
  int y;
} SkbPoint;

/**
 * SkbDirection:
 * @SKB_DIRECTION_LEFT: Toward column 0.
 * @SKB_DIRECTION_UP: Toward row 0.
 * @SKB_DIRECTION_RIGHT: Away from column 0.
 * @SKB_DIRECTION_DOWN: Away from row 0.
 *
 * Where a move heads.
 */
typedef enum {
  SKB_DIRECTION_LEFT,
  SKB_DIRECTION_UP,
  SKB_DIRECTION_RIGHT,
  SKB_DIRECTION_DOWN,
} SkbDirection;

/**
 * SkbTerrain:
 * @SKB_TERRAIN_FLOOR: Anything may enter.
 * @SKB_TERRAIN_WALL: Nothing may enter.
 * @SKB_TERRAIN_POST: Only the pusher may enter.
 * @SKB_TERRAIN_SPIKES: Only boxes may enter.
 *
 * The ground of a cell. Later releases may add members.
 */
typedef enum {
  SKB_TERRAIN_FLOOR,
  SKB_TERRAIN_WALL,
  SKB_TERRAIN_POST,
  SKB_TERRAIN_SPIKES,
} SkbTerrain;

/**
 * SkbBlockReason:
 * @SKB_BLOCK_REASON_WALL: The piece heads into a wall.
 * @SKB_BLOCK_REASON_EDGE: The piece heads off the board.
 * @SKB_BLOCK_REASON_POST: A box heads into a post.
 * @SKB_BLOCK_REASON_SPIKES: The pusher heads into spikes.
 * @SKB_BLOCK_REASON_PUSH_LIMIT: The move would shift more boxes than the level allows.
 *
 * Why a step is refused. Later releases may add members.
 */
typedef enum {
  SKB_BLOCK_REASON_WALL,
  SKB_BLOCK_REASON_EDGE,
  SKB_BLOCK_REASON_POST,
  SKB_BLOCK_REASON_SPIKES,
  SKB_BLOCK_REASON_PUSH_LIMIT,
} SkbBlockReason;

/**
 * SkbPiece:
 *
 * What stands on a cell, as the code of its glyph: [const@PIECE_NONE], [const@PIECE_PUSHER],
 * [const@PIECE_CRATE], or `'A'` to `'Z'` for a tile of that box.
 */
typedef guint32 SkbPiece;

/**
 * SKB_PIECE_NONE:
 *
 * No piece.
 */
#define SKB_PIECE_NONE 0

/**
 * SKB_PIECE_PUSHER:
 *
 * The pusher, `'@'`.
 */
#define SKB_PIECE_PUSHER 0x40

/**
 * SKB_PIECE_CRATE:
 *
 * A crate, `'$'`.
 */
#define SKB_PIECE_CRATE 0x24

/**
 * SkbGoal:
 *
 * What a cell asks for: [const@GOAL_NONE], [const@GOAL_PLAIN], or the capital letter of the box
 * that must cover it.
 */
typedef guint32 SkbGoal;

/**
 * SKB_GOAL_NONE:
 *
 * No goal.
 */
#define SKB_GOAL_NONE 0

/**
 * SKB_GOAL_PLAIN:
 *
 * A goal that any box covers, `'.'`.
 */
#define SKB_GOAL_PLAIN 0x2e

SKB_API GType skb_point_get_type(void) G_GNUC_CONST;

SKB_API void skb_direction_get_offset(SkbDirection direction, int *dx, int *dy);
SKB_API char skb_direction_to_letter(SkbDirection direction);
SKB_API gboolean skb_direction_from_letter(char letter, SkbDirection *direction);

SKB_API gboolean skb_terrain_admits(SkbTerrain terrain, SkbPiece piece);
SKB_API char skb_terrain_get_glyph(SkbTerrain terrain);
SKB_API const char *skb_terrain_get_label(SkbTerrain terrain);

SKB_API gboolean skb_piece_is_box(SkbPiece piece);
SKB_API gboolean skb_piece_is_letter(SkbPiece piece);

SKB_API gboolean skb_goal_accepts(SkbGoal goal, SkbPiece piece);
SKB_API char skb_goal_get_glyph(SkbGoal goal);

G_END_DECLS
