#pragma once

#include "model/skb-cell-private.h"
#include "model/skb-level-internal.h"

struct _SkbLevel {
  int width;
  int height;
  SkbCell *cells; /* row by row */
  guint push_limit;
  guint8 extra_weights[SKB_N_LETTERS]; /* each letter's weight less 1 */
  SkbDetails *details;
  char *id;
  char *solution;
  char *needs;
  GArray *move_lists; /* of SkbMoveList; NULL until there is one */
};

static inline gsize
skb_level_get_area(const SkbLevel *self)
{
  return (gsize)self->width * self->height;
}

/* Valid until the level changes. */
static inline CoreBoard
skb_level_get_board(const SkbLevel *self)
{
  return (CoreBoard){self->width, self->height, self->cells, self->push_limit, self->extra_weights};
}

/* The cell must be on the board. */
static inline SkbCell *
skb_level_cell(const SkbLevel *self, int x, int y)
{
  return &self->cells[y * self->width + x];
}
