/* Where the pieces stand, indexed so that a move costs as much as the tiles that it shifts. */

#pragma once

#include "core/steps.h"

/* A piece is the pusher or a whole box. Boxes count from 1, in the reading order of their first
 * tiles. */
#define CORE_PUSHER SKB_NO_BOX

#define CORE_NO_TILE 0
#define CORE_PUSHER_TILE 1

typedef CORE_ARRAY(SkbPoint) CoreCells;

typedef struct {
  SkbPoint cell;
  unsigned piece;
} CoreTile;

typedef struct {
  SkbPiece glyph;
  unsigned first_tile;
  unsigned end_tile;
  uint8_t weight;  /* 0 for the pusher */
  bool has_fallen; /* its tiles keep the cells of the pits that it fills */
} CorePiece;

typedef struct {
  unsigned n_portals;
  SkbPoint portals[2];
  unsigned n_plates;
  unsigned n_plates_under_boxes;
} CoreChannel;

/* The pusher is not in the grid, so a shallow copy can have it on another cell. */
typedef struct {
  CoreBoard board;
  unsigned *grid; /* the box tile on each cell */
  CoreTile *tiles;
  CorePiece *pieces;
  unsigned n_tiles; /* with CORE_NO_TILE and the pusher's */
  unsigned n_pieces;
  SkbPoint pusher;
  unsigned n_goals; /* for boxes */
  unsigned n_covered;
  unsigned n_exits;
  bool *is_filled; /* by cell */
  CoreChannel channels[SKB_MAX_CHANNEL];
  CoreCells gates; /* in reading order */
  bool has_portals;
  bool has_passages; /* portals or gaps */
  bool has_ledges;
  bool has_effects;
} CorePosition;

#define CORE_FOR_EACH_TILE(tile, position, piece)                                                  \
  for (unsigned tile = (position)->pieces[piece].first_tile;                                       \
       tile < (position)->pieces[piece].end_tile; tile++)

/* The board's cells must outlive the position. Returns false if memory runs out; it must be cleared
 * then too. */
bool core_position_init(CorePosition *self, CoreBoard board);
void core_position_init_copy(CorePosition *self, const CorePosition *other);
void core_position_clear(CorePosition *self);

/* Takes a piece off the grid, or puts it down with its first tile on @cell. A tile that lands off
 * the board or on another box keeps that cell, but stays out of the grid. */
void core_position_lift(CorePosition *self, unsigned piece);
void core_position_drop(CorePosition *self, unsigned piece, SkbPoint cell);

/* Lets a box fall into the pits under it, or opens them again and leaves the box lifted. */
void core_position_set_fallen(CorePosition *self, unsigned box, bool has_fallen);

bool core_position_lies_on(const CorePosition *self, unsigned piece, SkbTerrain terrain);
bool core_position_is_high(const CorePosition *self, unsigned piece);
bool core_position_is_channel_open(const CorePosition *self, unsigned channel_index);

/* The cell must hold a gate. */
bool core_position_is_gate_open(const CorePosition *self, SkbPoint cell);

/* The twin of the portal on any cell, or NULL. */
const SkbPoint *core_position_get_twin(const CorePosition *self, SkbPoint cell);

/* A SkbStepFunc that moves one tile to an empty cell. */
void core_position_apply_step(const SkbStep *step, void *position);

/* Adds a step for each tile of a piece, from where it is plus @from to where it is plus @to. */
void core_position_list_steps(const CorePosition *self, unsigned piece, SkbPoint from, SkbPoint to,
                              SkbStepList *steps);

static inline bool
core_plates_open_gates(unsigned n_plates, unsigned n_pressed)
{
  return n_plates > 0 && n_pressed == n_plates;
}

static inline unsigned
core_position_box_tile_at(const CorePosition *self, SkbPoint cell)
{
  return core_board_contains(&self->board, cell) ? self->grid[core_board_index(&self->board, cell)]
                                                 : CORE_NO_TILE;
}

static inline unsigned
core_position_tile_at(const CorePosition *self, SkbPoint cell)
{
  return skb_point_equal(cell, self->pusher) ? CORE_PUSHER_TILE
                                             : core_position_box_tile_at(self, cell);
}

static inline unsigned
core_position_box_at(const CorePosition *self, SkbPoint cell)
{
  return self->tiles[core_position_box_tile_at(self, cell)].piece;
}

static inline SkbPiece
core_position_glyph_at(const CorePosition *self, SkbPoint cell)
{
  unsigned tile = core_position_tile_at(self, cell);
  return tile == CORE_NO_TILE ? SKB_PIECE_NONE : self->pieces[self->tiles[tile].piece].glyph;
}

static inline SkbPoint
core_position_tile_cell(const CorePosition *self, unsigned tile)
{
  return tile == CORE_PUSHER_TILE ? self->pusher : self->tiles[tile].cell;
}

/* The cell of its first tile. */
static inline SkbPoint
core_position_piece_cell(const CorePosition *self, unsigned piece)
{
  return core_position_tile_cell(self, self->pieces[piece].first_tile);
}

/* Beyond the edge it is wall, and a filled pit is floor. */
static inline SkbTerrain
core_position_terrain_at(const CorePosition *self, SkbPoint cell)
{
  if (!core_board_contains(&self->board, cell))
    return SKB_TERRAIN_WALL;

  int index = core_board_index(&self->board, cell);
  SkbTerrain terrain = self->board.cells[index].terrain;
  return terrain == SKB_TERRAIN_PIT && self->is_filled[index] ? SKB_TERRAIN_FLOOR : terrain;
}

static inline unsigned
core_position_count_tiles(const CorePosition *self, unsigned piece)
{
  return self->pieces[piece].end_tile - self->pieces[piece].first_tile;
}

static inline bool
core_position_is_on_exit(const CorePosition *self)
{
  return core_board_contains(&self->board, self->pusher) &&
         self->board.cells[core_board_index(&self->board, self->pusher)].goal == SKB_GOAL_EXIT;
}

/* Whether the piece on a cell of the board is what its goal or exit asks for. */
static inline bool
core_position_is_covered(const CorePosition *self, SkbPoint cell)
{
  return core_goal_accepts(self->board.cells[core_board_index(&self->board, cell)].goal,
                           core_position_glyph_at(self, cell));
}

static inline bool
core_position_is_solved(const CorePosition *self)
{
  return self->n_covered == self->n_goals &&
         (self->n_exits > 0 ? core_position_is_on_exit(self) : self->n_goals > 0);
}
