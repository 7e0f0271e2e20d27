#include "core/position.h"

/* Numbers the boxes, and leaves each tile's box in the grid and each box's size in `end_tile`. */
static bool
number_boxes(CorePosition *self)
{
  unsigned letter_boxes[SKB_N_LETTERS] = {0};
  unsigned most_pieces = 1 + SKB_N_LETTERS;
  unsigned n_gates = 0;

  for (int i = 0; i < self->board.width * self->board.height; i++) {
    most_pieces += self->board.cells[i].piece == SKB_PIECE_CRATE;
    n_gates += self->board.cells[i].terrain == SKB_TERRAIN_GATE;
  }
  self->pieces = core_allocate(most_pieces, sizeof *self->pieces);
  if (self->pieces == NULL || !CORE_TRY_RESERVE(self->gates, n_gates))
    return false;

  self->pieces[self->n_pieces++] = (CorePiece){.glyph = SKB_PIECE_PUSHER, .end_tile = 1};
  for (int i = 0; i < self->board.width * self->board.height; i++) {
    const SkbCell *cell = &self->board.cells[i];
    self->n_goals += core_goal_is_for_box(cell->goal);
    self->n_exits += cell->goal == SKB_GOAL_EXIT;
    if (!core_piece_is_box(cell->piece))
      continue;

    unsigned crate_box = SKB_NO_BOX;
    unsigned *box = cell->piece == SKB_PIECE_CRATE ? &crate_box : &letter_boxes[cell->piece - 'A'];
    if (*box == SKB_NO_BOX) {
      *box = self->n_pieces++;
      unsigned extra =
          cell->piece == SKB_PIECE_CRATE ? 0 : self->board.extra_weights[cell->piece - 'A'];
      self->pieces[*box] = (CorePiece){.glyph = cell->piece, .weight = 1 + extra};
    }
    self->pieces[*box].end_tile++;
    self->grid[i] = *box;
  }
  return true;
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
  if (cell->terrain == SKB_TERRAIN_PLATE)
    self->channels[cell->channel_index].n_plates_under_boxes += is_down ? 1 : -1;
}

static void
note_terrain(CorePosition *self, const SkbCell *cell, SkbPoint at)
{
  CoreChannel *channel = &self->channels[cell->channel_index];

  self->has_effects |= skb_terrains[cell->terrain].has_effects;
  self->has_ledges |= skb_terrains[cell->terrain].needs_height;
  self->has_passages |= skb_terrains[cell->terrain].lets_through;
  channel->n_plates += cell->terrain == SKB_TERRAIN_PLATE;
  if (cell->terrain == SKB_TERRAIN_GATE)
    CORE_APPEND(self->gates) = at;
  if (cell->terrain == SKB_TERRAIN_PORTAL) {
    channel->portals[channel->n_portals++ % 2] = at;
    self->has_portals = self->has_passages = true;
  }
}

static void
place_pieces(CorePosition *self)
{
  self->pieces[CORE_PUSHER].end_tile++;
  for (SkbPoint cell = {0}; cell.y < self->board.height; cell.y++) {
    for (cell.x = 0; cell.x < self->board.width; cell.x++) {
      int index = core_board_index(&self->board, cell);
      SkbPiece glyph = self->board.cells[index].piece;

      if (self->board.cells[index].terrain != SKB_TERRAIN_FLOOR)
        note_terrain(self, &self->board.cells[index], cell);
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

bool
core_position_init(CorePosition *self, CoreBoard board)
{
  *self = (CorePosition){.board = board, .n_tiles = CORE_PUSHER_TILE, .pusher = {-1, -1}};
  self->grid = core_allocate((size_t)board.width * board.height, sizeof *self->grid);
  self->is_filled = core_allocate((size_t)board.width * board.height, sizeof *self->is_filled);
  if (self->grid == NULL || self->is_filled == NULL || !number_boxes(self))
    return false;
  for (unsigned i = 0; i < self->n_pieces; i++) {
    CorePiece *piece = &self->pieces[i];
    piece->first_tile = self->n_tiles;
    self->n_tiles += piece->end_tile;
    piece->end_tile = piece->first_tile; /* it grows again as the tiles are placed */
  }
  self->tiles = core_allocate(self->n_tiles, sizeof *self->tiles);
  if (self->tiles == NULL)
    return false;
  place_pieces(self);
  return true;
}

void
core_position_init_copy(CorePosition *self, const CorePosition *other)
{
  size_t area = (size_t)other->board.width * other->board.height;

  *self = *other;
  self->grid = core_duplicate(other->grid, area, sizeof *other->grid);
  self->is_filled = core_duplicate(other->is_filled, area, sizeof *other->is_filled);
  self->tiles = core_duplicate(other->tiles, other->n_tiles, sizeof *other->tiles);
  self->pieces = core_duplicate(other->pieces, other->n_pieces, sizeof *other->pieces);
  self->gates.items = core_duplicate(other->gates.items, other->gates.length, sizeof(SkbPoint));
}

void
core_position_clear(CorePosition *self)
{
  core_free(self->grid);
  core_free(self->is_filled);
  core_free(self->tiles);
  core_free(self->pieces);
  core_free(self->gates.items);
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
core_position_set_fallen(CorePosition *self, unsigned box, bool has_fallen)
{
  core_position_lift(self, box);
  self->pieces[box].has_fallen = has_fallen;
  CORE_FOR_EACH_TILE (tile, self, box)
    self->is_filled[core_board_index(&self->board, self->tiles[tile].cell)] = has_fallen;
}

bool
core_position_lies_on(const CorePosition *self, unsigned piece, SkbTerrain terrain)
{
  CORE_FOR_EACH_TILE (tile, self, piece)
    if (core_position_terrain_at(self, core_position_tile_cell(self, tile)) != terrain)
      return false;
  return true;
}

bool
core_position_is_high(const CorePosition *self, unsigned piece)
{
  CORE_FOR_EACH_TILE (tile, self, piece)
    if (skb_terrains[core_position_terrain_at(self, core_position_tile_cell(self, tile))].is_high)
      return true;
  return false;
}

static unsigned
channel_index_at(const CorePosition *self, SkbPoint cell)
{
  return self->board.cells[core_board_index(&self->board, cell)].channel_index;
}

bool
core_position_is_channel_open(const CorePosition *self, unsigned channel_index)
{
  const CoreChannel *channel = &self->channels[channel_index];
  bool pusher_presses = core_position_terrain_at(self, self->pusher) == SKB_TERRAIN_PLATE &&
                        channel_index_at(self, self->pusher) == channel_index;

  return core_plates_open_gates(channel->n_plates, channel->n_plates_under_boxes + pusher_presses);
}

bool
core_position_is_gate_open(const CorePosition *self, SkbPoint cell)
{
  return core_position_tile_at(self, cell) != CORE_NO_TILE ||
         core_position_is_channel_open(self, channel_index_at(self, cell));
}

const SkbPoint *
core_position_get_twin(const CorePosition *self, SkbPoint cell)
{
  if (core_position_terrain_at(self, cell) != SKB_TERRAIN_PORTAL)
    return NULL;

  /* A level in the making may have any number on a channel. */
  const CoreChannel *channel = &self->channels[channel_index_at(self, cell)];
  return channel->n_portals == 2 ? &channel->portals[skb_point_equal(cell, channel->portals[0])]
                                 : NULL;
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
