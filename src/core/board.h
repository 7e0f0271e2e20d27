/* A board as it is designed, and the ways from cell to cell. */

#pragma once

#include "core/terrain.h"

#define SKB_N_DIRECTIONS 4
#define SKB_N_LETTERS 26

/* All zeroes is bare floor. */
typedef struct {
  uint8_t terrain;
  uint8_t goal;
  uint8_t piece;
  uint8_t channel_index; /* the channel less 1, and 0 where the terrain has none */
} SkbCell;

/* It borrows its cells and weights. */
typedef struct {
  int width;
  int height;
  const SkbCell *cells; /* row by row */
  unsigned push_limit;
  const uint8_t *extra_weights; /* each letter's weight less 1 */
} CoreBoard;

static const char core_direction_letters[SKB_N_DIRECTIONS] = {'l', 'u', 'r', 'd'};

static inline bool
core_board_contains(const CoreBoard *self, SkbPoint cell)
{
  return cell.x >= 0 && cell.y >= 0 && cell.x < self->width && cell.y < self->height;
}

static inline int
core_board_index(const CoreBoard *self, SkbPoint cell)
{
  return cell.y * self->width + cell.x;
}

static inline bool
core_piece_is_letter(SkbPiece piece)
{
  return piece >= 'A' && piece <= 'Z';
}

static inline bool
core_piece_is_box(SkbPiece piece)
{
  return piece == SKB_PIECE_CRATE || core_piece_is_letter(piece);
}

static inline bool
core_goal_is_for_box(SkbGoal goal)
{
  return goal != SKB_GOAL_NONE && goal != SKB_GOAL_EXIT;
}

static inline bool
core_goal_accepts(SkbGoal goal, SkbPiece piece)
{
  if (goal == SKB_GOAL_NONE)
    return false;
  if (goal == SKB_GOAL_PLAIN)
    return core_piece_is_box(piece);
  return piece == (goal == SKB_GOAL_EXIT ? SKB_PIECE_PUSHER : goal);
}

static inline bool
skb_point_equal(SkbPoint a, SkbPoint b)
{
  return a.x == b.x && a.y == b.y;
}

static inline SkbPoint
skb_point_add(SkbPoint a, SkbPoint b)
{
  return (SkbPoint){a.x + b.x, a.y + b.y};
}

static inline SkbPoint
skb_point_subtract(SkbPoint a, SkbPoint b)
{
  return (SkbPoint){a.x - b.x, a.y - b.y};
}

static inline SkbPoint
skb_point_next(SkbPoint point, SkbDirection direction)
{
  static const SkbPoint offsets[SKB_N_DIRECTIONS] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
  return skb_point_add(point, offsets[direction]);
}

static inline SkbDirection
skb_direction_reverse(SkbDirection direction)
{
  return (direction + 2) % SKB_N_DIRECTIONS;
}
