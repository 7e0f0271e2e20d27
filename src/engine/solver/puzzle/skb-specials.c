#include "solver/puzzle/skb-specials-private.h"

#include "solver/puzzle/skb-region-private.h"

/* Where there is no crate to spare, or no wall left, a pit is never filled. */
static void
dig_cellars(SkbPuzzle *puzzle)
{
  int end =
      puzzle->n_cells - puzzle->stride - 2; /* a cellar has eight neighbours, like any place */
  int wall = puzzle->stride + 1;

  for (int spot = 0; spot < puzzle->n_cells; spot++) {
    if (puzzle->cells[spot].terrain != SKB_TERRAIN_PIT)
      continue;
    while (wall < end && skb_bits_has(puzzle->inside, wall))
      wall++;
    if (puzzle->n_spare_tiles > 0 && wall < end) {
      skb_bits_add(puzzle->specials->sensitive, wall);
      skb_bits_add(puzzle->specials->supports, wall);
      puzzle->specials->cellars[spot] = wall++;
    } else {
      skb_bits_remove(puzzle->walkable, spot);
    }
  }
}

static gboolean
is_special(const SkbPuzzle *puzzle, int spot)
{
  SkbTerrain terrain = puzzle->cells[spot].terrain;

  if (terrain == SKB_TERRAIN_PIT)
    return puzzle->specials->cellars[spot] != 0;
  return !skb_terrain_is_plain(terrain) && terrain != SKB_TERRAIN_PLATE &&
         terrain != SKB_TERRAIN_RAMP;
}

static void
note_cell(SkbPuzzle *puzzle, SkbSpot spot)
{
  SkbSpecials *self = puzzle->specials;
  const SkbCell *cell = &puzzle->cells[spot];

  self->has_ice |= cell->terrain == SKB_TERRAIN_ICE;
  if (!is_special(puzzle, spot))
    skb_bits_add(puzzle->ordinary, spot);
  if (skb_terrains[cell->terrain].has_channel || self->cellars[spot] != 0) {
    skb_bits_add(self->sensitive, spot);
    skb_bits_add(self->leaky, spot);
  }
  if (cell->terrain == SKB_TERRAIN_PLATE) {
    skb_bits_add(self->supports, spot);
    skb_vector_append(&self->plates[cell->channel_index], puzzle->budget, spot);
  }

  for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
    SkbPush entry = {spot, d};
    int ahead = spot + puzzle->delta[d];

    if (skb_puzzle_terrain(puzzle, ahead)->lets_through)
      skb_bits_add(self->leaky, spot);
    if (skb_bits_has(puzzle->inside, ahead) &&
        (is_special(puzzle, spot) || is_special(puzzle, ahead))) {
      skb_bits_add(self->sensitive, spot);
      skb_vector_append(&self->entries, puzzle->budget, entry);
    }
  }
}

void
skb_specials_init(SkbPuzzle *puzzle, const SkbRestrictions *restrictions)
{
  SkbSpecials *self = skb_budget_new(puzzle->budget, SkbSpecials, 1);

  *self = (SkbSpecials){
      .no_facts = restrictions->no_facts,
      .cellars = skb_budget_new(puzzle->budget, SkbSpot, puzzle->n_cells),
      .entries = SKB_VECTOR_OF(SkbPush),
      .sensitive = skb_puzzle_new_bits(puzzle),
      .supports = skb_puzzle_new_bits(puzzle),
      .leaky = skb_puzzle_new_bits(puzzle),
  };
  for (int i = 0; i < SKB_MAX_CHANNEL; i++)
    self->plates[i] = SKB_VECTOR_OF(SkbSpot);
  puzzle->specials = self;
  puzzle->ordinary = skb_puzzle_new_bits(puzzle);
  dig_cellars(puzzle);
  for (int spot = 0; spot < puzzle->n_cells; spot++)
    if (skb_bits_has(puzzle->inside, spot) && !skb_puzzle_terrain(puzzle, spot)->lets_through)
      note_cell(puzzle, spot);
  for (int i = 0; i < puzzle->n_words; i++)
    puzzle->ordinary[i] &= puzzle->walkable[i];
}
