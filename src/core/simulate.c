#include "core/simulate.h"

void
core_simulation_clear(CoreSimulation *self)
{
  free(self->pieces.items);
  free(self->is_moved.items);
}

static void
find_driven_pieces(CoreSimulation *self, const CorePosition *position, SkbDirection direction)
{
  CORE_RESERVE(self->is_moved, position->n_pieces);
  self->pieces.length = 0;
  CORE_APPEND(self->pieces) = CORE_PUSHER;

  for (unsigned i = 0; i < self->pieces.length; i++) {
    CORE_FOR_EACH_TILE (tile, position, self->pieces.items[i]) {
      SkbPoint landing = skb_point_next(core_position_tile_cell(position, tile), direction);
      unsigned box = core_position_box_at(position, landing);
      if (box != SKB_NO_BOX && !self->is_moved.items[box]) {
        self->is_moved.items[box] = true;
        CORE_APPEND(self->pieces) = box;
      }
    }
  }
}

static void
move_regardless(CoreSimulation *self, CorePosition *position, SkbDirection direction)
{
  for (unsigned i = 0; i < self->pieces.length; i++)
    core_position_lift(position, self->pieces.items[i]);
  for (unsigned i = 0; i < self->pieces.length; i++) {
    unsigned piece = self->pieces.items[i];
    core_position_drop(position, piece,
                       skb_point_next(core_position_piece_cell(position, piece), direction));
    self->is_moved.items[piece] = false;
  }
}

static bool
pieces_stand_legally(const CorePosition *position, const SkbStepList *moved)
{
  for (unsigned i = 0; i < moved->length; i++)
    if (!core_terrain_admits(core_position_terrain_at(position, moved->items[i].to),
                             moved->items[i].piece))
      return false;
  return true;
}

bool
core_simulate_push(CoreSimulation *self, CorePosition *position, CoreHistory *history,
                   SkbDirection direction, SkbStepList *steps)
{
  unsigned push_limit = position->board.push_limit;

  find_driven_pieces(self, position, direction);
  core_history_record(history, position, direction, &self->pieces);
  move_regardless(self, position, direction);
  core_history_list_last(history, position, false, steps);

  bool too_heavy = push_limit > 0 && core_history_get_last(history).n_pieces - 1U > push_limit;
  if (!too_heavy && pieces_stand_legally(position, steps))
    return true;
  core_history_undo(history, position);
  return false;
}
