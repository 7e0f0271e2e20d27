#include "core/position.h"

/* Numbers the boxes, and leaves each tile's box in the grid and each box's size in `end_tile`. */
static void
number_boxes(CorePosition *self)
{
  unsigned letter_boxes[SKB_N_LETTERS] = {0};
  CORE_ARRAY(CorePiece) pieces = {0};

  CORE_APPEND(pieces) = (CorePiece){.glyph = SKB_PIECE_PUSHER, .end_tile = 1};
  for (int i = 0; i < self->board.width * self->board.height; i++) {
    const SkbCell *cell = &self->board.cells[i];
    self->n_goals += cell->goal != SKB_GOAL_NONE;
    if (!core_piece_is_box(cell->piece))
      continue;

    unsigned crate_box = SKB_NO_BOX;
    unsigned *box = cell->piece == SKB_PIECE_CRATE ? &crate_box : &letter_boxes[cell->piece - 'A'];
    if (*box == SKB_NO_BOX) {
      *box = pieces.length;
      CORE_APPEND(pieces) = (CorePiece){.glyph = cell->piece};
    }
    pieces.items[*box].end_tile++;
    self->grid[i] = *box;
  }
  self->pieces = pieces.items;
  self->n_pieces = pieces.length;
}

/* Enters a tile in the grid and in the counts, or takes it out of them. */
static void
set_tile_down(CorePosition *self, unsigned tile, bool is_down)
{
  int index = core_board_index(&self->board, self->tiles[tile].cell);
  const SkbCell *cell = &self->board.cells[index];

  self->grid[index] = is_down ? tile : CORE_NO_TILE;
  if (core_goal_accepts(cell->goal, self->pieces[self->tiles[tile].piece].glyph))
    self->n_covered += is_down ? 1 : -1;
}

static void
place_pieces(CorePosition *self)
{
  self->pieces[CORE_PUSHER].end_tile++;
  for (SkbPoint cell = {0}; cell.y < self->board.height; cell.y++) {
    for (cell.x = 0; cell.x < self->board.width; cell.x++) {
      int index = core_board_index(&self->board, cell);
      SkbPiece glyph = self->board.cells[index].piece;

      if (glyph == SKB_PIECE_PUSHER) {
        self->pusher = cell;
      } else if (glyph != SKB_PIECE_NONE) {
        unsigned tile = self->pieces[self->grid[index]].end_tile++;
        self->tiles[tile] = (CoreTile){cell, self->grid[index]};
        set_tile_down(self, tile, true);
      }
    }
  }
}

void
core_position_init(CorePosition *self, CoreBoard board)
{
  *self = (CorePosition){.board = board, .n_tiles = CORE_PUSHER_TILE, .pusher = {-1, -1}};
  self->grid = core_allocate((size_t)board.width * board.height, sizeof *self->grid);
  number_boxes(self);
  for (unsigned i = 0; i < self->n_pieces; i++) {
    CorePiece *piece = &self->pieces[i];
    piece->first_tile = self->n_tiles;
    self->n_tiles += piece->end_tile;
    piece->end_tile = piece->first_tile; /* it grows again as the tiles are placed */
  }
  self->tiles = core_allocate(self->n_tiles, sizeof *self->tiles);
  place_pieces(self);
}

void
core_position_clear(CorePosition *self)
{
  free(self->grid);
  free(self->tiles);
  free(self->pieces);
}

void
core_position_lift(CorePosition *self, unsigned piece)
{
  CORE_FOR_EACH_TILE (tile, self, piece)
    if (core_position_box_tile_at(self, self->tiles[tile].cell) == tile)
      set_tile_down(self, tile, false);
}

void
core_position_drop(CorePosition *self, unsigned piece, SkbPoint cell)
{
  if (piece == CORE_PUSHER) {
    self->pusher = cell;
    return;
  }
  SkbPoint offset = skb_point_subtract(cell, core_position_piece_cell(self, piece));
  CORE_FOR_EACH_TILE (tile, self, piece) {
    SkbPoint to = skb_point_add(self->tiles[tile].cell, offset);
    self->tiles[tile].cell = to;
    if (core_board_contains(&self->board, to) && core_position_box_at(self, to) == SKB_NO_BOX)
      set_tile_down(self, tile, true);
  }
}

void
core_position_apply_step(const SkbStep *step, void *position)
{
  CorePosition *self = position;

  if (step->box == CORE_PUSHER) {
    self->pusher = step->to;
    return;
  }
  unsigned tile = core_position_box_tile_at(self, step->from);
  set_tile_down(self, tile, false);
  self->tiles[tile].cell = step->to;
  set_tile_down(self, tile, true);
}

void
core_position_list_steps(const CorePosition *self, unsigned piece, SkbPoint from, SkbPoint to,
                         SkbStepList *steps)
{
  CORE_FOR_EACH_TILE (tile, self, piece) {
    SkbPoint cell = core_position_tile_cell(self, tile);
    CORE_APPEND(*steps) = (SkbStep){skb_point_add(cell, from), skb_point_add(cell, to),
                                    self->pieces[piece].glyph, piece};
  }
}
