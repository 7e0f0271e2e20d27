/* The plain values that libsokenban's interface shares with the rules. It is the core's only
 * installed header. */

#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * SKB_MAX_CHANNEL:
 *
 * The highest channel of a portal, a plate or a gate. Channels count from 1.
 *
 * Since: 1.1
 */
#define SKB_MAX_CHANNEL 9

/**
 * SKB_MAX_WEIGHT:
 *
 * The most that a lettered box weighs. A crate weighs 1.
 *
 * Since: 1.1
 */
#define SKB_MAX_WEIGHT 99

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
 * @SKB_TERRAIN_ICE: A piece that lies wholly on it slides on.
 * @SKB_TERRAIN_PIT: Only boxes may enter. One that lies wholly over pits falls, and fills them.
 * @SKB_TERRAIN_PORTAL: Carries a piece to the other portal of its channel.
 * @SKB_TERRAIN_PLATE: Is pressed by any piece.
 * @SKB_TERRAIN_GATE: Is open under a piece, and while all the plates of its channel are pressed.
 * @SKB_TERRAIN_LEDGE: Raised ground, entered only by a piece with a tile on a ledge or a ramp.
 * @SKB_TERRAIN_RAMP: The way up to a ledge.
 * @SKB_TERRAIN_GAP: Nothing may stand in it. A piece of one tile squeezes through.
 *
 * The ground of a cell. Later releases may add members.
 */
typedef enum {
  SKB_TERRAIN_FLOOR,
  SKB_TERRAIN_WALL,
  SKB_TERRAIN_POST,
  SKB_TERRAIN_SPIKES,
  SKB_TERRAIN_ICE,
  SKB_TERRAIN_PIT,
  SKB_TERRAIN_PORTAL,
  SKB_TERRAIN_PLATE,
  SKB_TERRAIN_GATE,
  SKB_TERRAIN_LEDGE,
  SKB_TERRAIN_RAMP,
  SKB_TERRAIN_GAP,
} SkbTerrain;

/**
 * SkbBlockReason:
 * @SKB_BLOCK_REASON_WALL: The piece heads into a wall.
 * @SKB_BLOCK_REASON_EDGE: The piece heads off the board.
 * @SKB_BLOCK_REASON_POST: A box heads into a post.
 * @SKB_BLOCK_REASON_SPIKES: The pusher heads into spikes.
 * @SKB_BLOCK_REASON_PUSH_LIMIT: The move would shift more weight than the level allows.
 * @SKB_BLOCK_REASON_PIT: The pusher heads into a pit.
 * @SKB_BLOCK_REASON_GATE: The piece heads into a closed gate.
 * @SKB_BLOCK_REASON_COLLISION: Another step goes to the same cell.
 * @SKB_BLOCK_REASON_LOOP: The step lies on a ring of steps, each going where the next one starts.
 * @SKB_BLOCK_REASON_LEDGE: The piece heads onto a ledge from below.
 * @SKB_BLOCK_REASON_GAP: A box of several tiles heads into a gap.
 *
 * Why a step is refused. Later releases may add members.
 */
typedef enum {
  SKB_BLOCK_REASON_WALL,
  SKB_BLOCK_REASON_EDGE,
  SKB_BLOCK_REASON_POST,
  SKB_BLOCK_REASON_SPIKES,
  SKB_BLOCK_REASON_PUSH_LIMIT,
  SKB_BLOCK_REASON_PIT,
  SKB_BLOCK_REASON_GATE,
  SKB_BLOCK_REASON_COLLISION,
  SKB_BLOCK_REASON_LOOP,
  SKB_BLOCK_REASON_LEDGE,
  SKB_BLOCK_REASON_GAP,
} SkbBlockReason;

/**
 * SkbPiece:
 *
 * What stands on a cell, as the code of its glyph: [const@PIECE_NONE], [const@PIECE_PUSHER],
 * [const@PIECE_CRATE], or `'A'` to `'Z'` for a tile of that box.
 */
typedef uint32_t SkbPiece;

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
 * What a cell asks for: [const@GOAL_NONE], [const@GOAL_PLAIN], [const@GOAL_EXIT], or the capital
 * letter of the box that must cover it.
 */
typedef uint32_t SkbGoal;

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

/**
 * SKB_GOAL_EXIT:
 *
 * A goal for the pusher, `'}'`. A level with exits is solved only with the pusher on one of them.
 *
 * Since: 1.2
 */
#define SKB_GOAL_EXIT 0x7d

/**
 * SKB_NO_BOX:
 *
 * The box id of the pusher's step, and of a cell without a box. Boxes count from 1.
 */
#define SKB_NO_BOX 0

/**
 * SkbStep:
 * @from: The cell that the piece leaves.
 * @to: The cell that it heads for.
 * @piece: What moves.
 * @box: The id of its box, which is stable through play, or [const@NO_BOX].
 *
 * One tile, or the pusher, going from one cell to another.
 *
 * Only the library allocates steps, so later releases may add fields. A chain planner leaves
 * @piece and @box to its caller.
 */
typedef struct {
  SkbPoint from;
  SkbPoint to;
  SkbPiece piece;
  unsigned box;

  /*< private >*/
  void *metadata; /* counted, so that copies of a step share it */
} SkbStep;

typedef struct _SkbStepList SkbStepList;

/**
 * SkbStepFunc:
 * @step: a step of the list being committed
 * @user_data: the caller's data
 *
 * Carries out the move or the arrival of one step.
 */
typedef void (*SkbStepFunc)(const SkbStep *step, void *user_data);

/**
 * SkbChainResult:
 * @SKB_CHAIN_RESULT_ACCEPTED: The chain can move. It may have no steps.
 * @SKB_CHAIN_RESULT_BLOCKED: A destination was refused.
 * @SKB_CHAIN_RESULT_TOO_LONG: The chain met the guard against cycles.
 *
 * A chain planner's answer. Any value but the first is a rejection.
 */
typedef enum {
  SKB_CHAIN_RESULT_ACCEPTED,
  SKB_CHAIN_RESULT_BLOCKED,
  SKB_CHAIN_RESULT_TOO_LONG,
} SkbChainResult;

/**
 * SkbResolver:
 * @SKB_RESOLVER_PLAN: Plans without touching the board, then commits an accepted plan.
 * @SKB_RESOLVER_SIMULATE: Moves everything, records the move, and undoes it if it is illegal.
 *
 * How a game decides a move. The two always agree.
 */
typedef enum {
  SKB_RESOLVER_PLAN,
  SKB_RESOLVER_SIMULATE,
} SkbResolver;

#ifdef __cplusplus
}
#endif
