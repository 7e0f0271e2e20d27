#include "core/simulate.h"

void
core_simulation_clear(CoreSimulation *self)
{
  core_free(self->pieces.items);
  core_free(self->sent_back.items);
  core_free(self->moved.items);
  core_free(self->is_visited.items);
}

/* How far a single tile gets from @cell if each gap that it lands in hands it on. */
static SkbPoint
squeeze(const CorePosition *position, SkbPoint cell, SkbPoint offset)
{
  SkbPoint total = offset;

  while (skb_terrains[core_position_terrain_at(position, skb_point_add(cell, total))].lets_through)
    total = skb_point_add(total, offset);
  return total;
}

static bool
is_barred(const CorePosition *position, unsigned piece, SkbPoint offset)
{
  bool starts_high = false;
  bool must_start_high = false;

  CORE_FOR_EACH_TILE (tile, position, piece) {
    SkbPoint cell = core_position_tile_cell(position, tile);
    SkbPoint landing = skb_point_add(cell, offset);
    SkbTerrain terrain = core_position_terrain_at(position, landing);

    if (terrain == SKB_TERRAIN_GATE && !core_position_is_gate_open(position, landing))
      return true;
    starts_high |= skb_terrains[core_position_terrain_at(position, cell)].is_high;
    must_start_high |= skb_terrains[terrain].needs_height;
  }
  return must_start_high && !starts_high;
}

/* Works out where a piece will land, before anything has moved. */
static void
aim(CoreSimulation *self, const CorePosition *position, unsigned piece)
{
  SkbPoint next_door = skb_point_next((SkbPoint){0, 0}, self->direction);
  SkbPoint through_portal = next_door;
  unsigned n_entered = 0;

  CORE_FOR_EACH_TILE (tile, position, piece) {
    SkbPoint cell = core_position_tile_cell(position, tile);
    SkbPoint entry = skb_point_add(cell, next_door);
    const SkbPoint *twin = core_position_get_twin(position, entry);
    if (twin != NULL && core_position_glyph_at(position, entry) == SKB_PIECE_NONE) {
      through_portal = skb_point_subtract(*twin, cell);
      n_entered++;
    }
  }

  CoreMovedPiece *moved = &self->moved.items[piece];
  moved->is_moved = true;
  moved->offset = n_entered == 1 ? through_portal : next_door;
  self->has_jumps |= n_entered == 1;
  if (position->has_passages && core_position_count_tiles(position, piece) == 1)
    moved->offset = squeeze(position, core_position_piece_cell(position, piece), moved->offset);
  if (position->has_ledges || position->gates.length > 0)
    moved->is_barred = is_barred(position, piece, moved->offset);
}

static void
add_driven_boxes(CoreSimulation *self, const CorePosition *position)
{
  for (unsigned i = 0; i < self->pieces.length; i++) {
    unsigned piece = self->pieces.items[i];
    CORE_FOR_EACH_TILE (tile, position, piece) {
      SkbPoint landing =
          skb_point_add(core_position_tile_cell(position, tile), self->moved.items[piece].offset);
      unsigned box = core_position_box_at(position, landing);
      if (box != SKB_NO_BOX && !self->moved.items[box].is_moved) {
        aim(self, position, box);
        CORE_APPEND(self->pieces) = box;
      }
    }
  }
}

/* @sign is 1 to move the pieces, whatever is in their way, and -1 to move them back. */
static void
shift(const CoreSimulation *self, CorePosition *position, const CoreNumbers *pieces, int sign)
{
  for (unsigned i = 0; i < pieces->length; i++)
    core_position_lift(position, pieces->items[i]);
  for (unsigned i = 0; i < pieces->length; i++) {
    SkbPoint cell = core_position_piece_cell(position, pieces->items[i]);
    SkbPoint offset = self->moved.items[pieces->items[i]].offset;
    core_position_drop(position, pieces->items[i],
                       (SkbPoint){cell.x + sign * offset.x, cell.y + sign * offset.y});
  }
}

static void
send_back(CoreSimulation *self, const CorePosition *position, unsigned tile)
{
  unsigned piece = position->tiles[tile].piece;
  CoreMovedPiece *moved = &self->moved.items[piece];

  if (tile == CORE_NO_TILE || !moved->is_moved || moved->is_sent_back)
    return;
  moved->is_sent_back = true;
  CORE_APPEND(self->sent_back) = piece;
}

static void
check_tile(CoreSimulation *self, const CorePosition *position, unsigned tile)
{
  unsigned piece = position->tiles[tile].piece;
  SkbPoint cell = core_position_tile_cell(position, tile);
  unsigned other = core_position_box_tile_at(position, cell);

  if (other == tile)
    other = skb_point_equal(cell, position->pusher) ? CORE_PUSHER_TILE : CORE_NO_TILE;
  if (other != CORE_NO_TILE || self->moved.items[piece].is_barred ||
      !core_terrain_admits(core_position_terrain_at(position, cell),
                           position->pieces[piece].glyph)) {
    send_back(self, position, tile);
    send_back(self, position, other);
  }
}

/* The tile that stands now where this one stood. */
static unsigned
get_follower(const CoreSimulation *self, const CorePosition *position, unsigned tile)
{
  SkbPoint offset = self->moved.items[position->tiles[tile].piece].offset;
  return core_position_tile_at(position,
                               skb_point_subtract(core_position_tile_cell(position, tile), offset));
}

/* Going from follower to follower ends at a cell that was left empty, unless the tiles have only
 * changed places in a ring. */
static void
check_for_rings(CoreSimulation *self, const CorePosition *position)
{
  CORE_RESERVE(self->is_visited, position->n_tiles);
  for (unsigned i = 0; i < self->pieces.length; i++) {
    CORE_FOR_EACH_TILE (first, position, self->pieces.items[i]) {
      for (unsigned tile = first; tile != CORE_NO_TILE && !self->is_visited.items[tile];) {
        self->is_visited.items[tile] = true;
        tile = get_follower(self, position, tile);
        if (tile == first)
          send_back(self, position, first);
      }
    }
  }
  for (unsigned i = 0; i < self->pieces.length; i++)
    CORE_FOR_EACH_TILE (tile, position, self->pieces.items[i])
      self->is_visited.items[tile] = false;
}

/* Lists the moved pieces that stand illegally. */
static void
check_position(CoreSimulation *self, const CorePosition *position)
{
  self->sent_back.length = 0;
  for (unsigned i = 0; i < self->pieces.length; i++)
    CORE_FOR_EACH_TILE (tile, position, self->pieces.items[i])
      check_tile(self, position, tile);
  if (self->has_jumps)
    check_for_rings(self, position);
}

/* Keeps the pieces that did move, and lets those over pits fall. Returns how many tiles they have. */
static unsigned
end_wave(CoreSimulation *self, CorePosition *position, bool is_undone)
{
  unsigned n_kept = 0;
  unsigned n_tiles = 0;

  for (unsigned i = 0; i < self->pieces.length; i++) {
    unsigned piece = self->pieces.items[i];
    bool has_moved = !is_undone && !self->moved.items[piece].is_sent_back;

    self->moved.items[piece] = (CoreMovedPiece){0};
    if (!has_moved)
      continue;
    self->pieces.items[n_kept++] = piece;
    n_tiles += core_position_count_tiles(position, piece);
    if (core_position_lies_on(position, piece, SKB_TERRAIN_PIT))
      core_position_set_fallen(position, piece, true);
  }
  self->pieces.length = n_kept;
  self->has_jumps = false;
  return n_tiles;
}

static unsigned
weigh_last_move(const CoreHistory *history, const CorePosition *position)
{
  unsigned weight = 0;

  for (unsigned i = 1; i <= core_history_get_last(history).n_pieces; i++)
    weight += position->pieces[history->steps.items[history->steps.length - i].piece].weight;
  return weight;
}

bool
core_simulate_push(CoreSimulation *self, CorePosition *position, CoreHistory *history,
                   SkbDirection direction, SkbStepList *steps)
{
  unsigned push_limit = position->board.push_limit;

  CORE_RESERVE(self->moved, position->n_pieces);
  self->direction = direction;
  self->pieces.length = 0;
  CORE_APPEND(self->pieces) = CORE_PUSHER;
  aim(self, position, CORE_PUSHER);
  add_driven_boxes(self, position);

  core_history_record(history, position, direction, &self->pieces);
  shift(self, position, &self->pieces, 1);
  core_history_list_last(history, position, false, steps);

  check_position(self, position);
  bool is_legal = self->sent_back.length == 0 &&
                  (push_limit == 0 || weigh_last_move(history, position) <= push_limit);
  if (!is_legal)
    core_history_undo(history, position);
  end_wave(self, position, !is_legal);
  return is_legal;
}

unsigned
core_simulate_slide(CoreSimulation *self, CorePosition *position)
{
  unsigned n_sliders = 0;

  for (unsigned i = 0; i < self->pieces.length; i++) {
    unsigned piece = self->pieces.items[i];
    if (core_position_lies_on(position, piece, SKB_TERRAIN_ICE)) {
      aim(self, position, piece);
      self->pieces.items[n_sliders++] = piece;
    }
  }
  self->pieces.length = n_sliders;
  shift(self, position, &self->pieces, 1);

  /* A slider that goes back needs its cells, so whatever has slid onto them goes back too. */
  check_position(self, position);
  for (unsigned i = 0; i < self->sent_back.length; i++) {
    unsigned piece = self->sent_back.items[i];
    CORE_FOR_EACH_TILE (tile, position, piece)
      send_back(self, position, get_follower(self, position, tile));
  }
  shift(self, position, &self->sent_back, -1);
  return end_wave(self, position, false);
}
