/* Where the pieces stand, indexed so that a move costs as much as the tiles that it shifts. */

#pragma once

#include "model/skb-level-private.h"
#include "rules/skb-step.h"

#define SKB_NO_TILE 0

typedef struct {
  SkbPoint cell;
  guint box;
} SkbTile;

typedef struct {
  SkbPiece piece;
  guint first_tile;
  guint n_tiles;
} SkbBox;

/* Tiles and boxes count from 1, so that a zeroed grid is empty. The pusher is not in the grid. */
typedef struct {
  const SkbLevel *level; /* for its terrain, goals and push limit */
  guint *grid; /* has a margin of one cell, where a simulated tile may stand for a moment */
  SkbTile *tiles;
  SkbBox *boxes;
  guint n_tiles;
  guint n_boxes;
  SkbPoint pusher;
  guint n_goals;
  guint n_covered;
} SkbPosition;

/* The level must outlive the position. */
void skb_position_init(SkbPosition *self, const SkbLevel *level);
void skb_position_clear(SkbPosition *self);

/* Takes a tile off the grid, or puts it on an empty cell. Both keep the count of covered goals. */
void skb_position_lift(SkbPosition *self, guint tile);
void skb_position_drop(SkbPosition *self, guint tile, SkbPoint cell);

/* A SkbStepFunc that moves one piece of the position. */
void skb_position_apply_step(const SkbStep *step, gpointer position);

/* The cell must be on the board or in the margin. */
static inline guint *
skb_position_slot(const SkbPosition *self, SkbPoint cell)
{
  return &self->grid[(cell.y + 1) * (self->level->width + 2) + cell.x + 1];
}

static inline guint
skb_position_box_at(const SkbPosition *self, SkbPoint cell)
{
  return self->tiles[*skb_position_slot(self, cell)].box;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkbPosition, skb_position_clear)
