#include "core/faults.h"

/* How many cells are of one kind, and the first of them. */
typedef struct {
  unsigned count;
  SkbPoint first;
} CellCount;

typedef struct {
  CoreFaultFunc report;
  void *data;
  unsigned n_pushers;
  CellCount tiles[SKB_N_LETTERS];
  unsigned n_tiles_over_pits[SKB_N_LETTERS];
  CellCount portals[SKB_MAX_CHANNEL];
} Inspection;

static void
count_cell(CellCount *cells, SkbPoint at)
{
  if (cells->count++ == 0)
    cells->first = at;
}

static bool
has_pusher(const CoreBoard *board)
{
  for (int i = 0; i < board->width * board->height; i++)
    if (board->cells[i].piece == SKB_PIECE_PUSHER)
      return true;
  return false;
}

static void
inspect_piece(Inspection *self, const SkbCell *cell, SkbPoint at)
{
  bool is_over_pit = skb_terrains[cell->terrain].swallows_boxes;

  if (core_piece_is_letter(cell->piece)) {
    count_cell(&self->tiles[cell->piece - 'A'], at);
    self->n_tiles_over_pits[cell->piece - 'A'] += is_over_pit;
  }
  if (cell->piece == SKB_PIECE_PUSHER && self->n_pushers++ > 0)
    self->report((CoreFault){CORE_FAULT_ANOTHER_PUSHER, at}, self->data);
  if (!core_terrain_admits(cell->terrain, cell->piece))
    self->report((CoreFault){CORE_FAULT_MISPLACED_PIECE, at}, self->data);
  if (cell->piece == SKB_PIECE_CRATE && is_over_pit)
    self->report((CoreFault){CORE_FAULT_BOX_OVER_PITS, at}, self->data);
}

void
core_find_faults(const CoreBoard *board, CoreFaultFunc report, void *data)
{
  Inspection self = {report, data};

  if (!has_pusher(board))
    report((CoreFault){CORE_FAULT_NO_PUSHER}, data);
  for (SkbPoint at = {0}; at.y < board->height; at.y++) {
    for (at.x = 0; at.x < board->width; at.x++) {
      const SkbCell *cell = &board->cells[core_board_index(board, at)];
      if (cell->terrain == SKB_TERRAIN_PORTAL)
        count_cell(&self.portals[cell->channel_index], at);
      if (cell->piece != SKB_PIECE_NONE)
        inspect_piece(&self, cell, at);
    }
  }
  for (int i = 0; i < SKB_N_LETTERS; i++)
    if (self.tiles[i].count > 0 && self.tiles[i].count == self.n_tiles_over_pits[i])
      report((CoreFault){CORE_FAULT_BOX_OVER_PITS, self.tiles[i].first}, data);
  for (int i = 0; i < SKB_MAX_CHANNEL; i++) {
    if (self.portals[i].count == 1)
      report((CoreFault){CORE_FAULT_LONE_PORTAL, self.portals[i].first}, data);
    else if (self.portals[i].count > 2)
      report((CoreFault){CORE_FAULT_CROWDED_CHANNEL, self.portals[i].first}, data);
  }
}
