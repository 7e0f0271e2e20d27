/* How one board became another: it was turned or mirrored, then gained and lost rows and columns. */

#pragma once

#include "formats/tiled/skb-line-match-private.h"

typedef enum {
  SKB_AXIS_X,
  SKB_AXIS_Y,
  SKB_N_AXES,
} SkbAxis;

/* As with the flags of a tile, x and y change places first. */
typedef struct {
  gboolean transposes;
  gboolean flips[SKB_N_AXES];
} SkbSymmetry;

typedef struct {
  SkbSymmetry symmetry;
  SkbLineMatch lines[SKB_N_AXES]; /* the columns and the rows of the turned board */
} SkbBoardChange;

/* How many cells of art each column and each row of a board has. */
typedef struct {
  guint counts[SKB_N_AXES][SKB_MAX_SIDE];
} SkbArtCounts;

/* Finds the plainest change that makes @fresh of @old, with any cells repainted afterwards. Where the
 * boards do not tell which line was removed, it is the one with the least @art. */
void skb_board_change_find(SkbBoardChange *self, const SkbLevel *old, const SkbLevel *fresh,
                           const SkbArtCounts *art);

/* Whether each cell stays where it is, and there is no new one. */
gboolean skb_board_change_is_none(const SkbBoardChange *self);

static inline gboolean
skb_symmetry_is_none(SkbSymmetry self)
{
  return !self.transposes && !self.flips[SKB_AXIS_X] && !self.flips[SKB_AXIS_Y];
}

/* The column or the row that the old cell @x,@y has in the turned board. */
static inline int
skb_board_change_turn(const SkbBoardChange *self, SkbAxis axis, int x, int y)
{
  int line = (axis == SKB_AXIS_X) != self->symmetry.transposes ? x : y;
  return self->symmetry.flips[axis] ? self->lines[axis].n_old - 1 - line : line;
}

/* Finds the new place of a cell of the old board. Returns FALSE if its row or column is removed. */
static inline gboolean
skb_board_change_follow(const SkbBoardChange *self, int x, int y, SkbPoint *place)
{
  *place = (SkbPoint){self->lines[SKB_AXIS_X].to[skb_board_change_turn(self, SKB_AXIS_X, x, y)],
                      self->lines[SKB_AXIS_Y].to[skb_board_change_turn(self, SKB_AXIS_Y, x, y)]};
  return place->x != SKB_LINE_REMOVED && place->y != SKB_LINE_REMOVED;
}
