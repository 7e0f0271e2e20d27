/* The rules for pieces of one tile. The core has them for all, but a hunt needs them many times as
 * fast, and with other boxes left out. */

#include "solver/puzzle/skb-specials-private.h"

static gboolean
is_taken(const SkbState *self, SkbMovers movers, int spot)
{
  return self->box_at[spot] >= 0 || spot == movers.box || spot == movers.pusher;
}

static gboolean
is_gate_open(const SkbState *self, SkbMovers movers, int gate)
{
  const SkbVector *plates =
      &self->puzzle->specials->plates[self->puzzle->cells[gate].channel_index];

  if (is_taken(self, movers, gate))
    return TRUE;
  for (guint i = 0; i < plates->length; i++) {
    int plate = skb_vector_at(plates, SkbSpot, i);

    if (!is_taken(self, movers, plate) && (self->held == NULL || !skb_bits_has(self->held, plate)))
      return FALSE;
  }
  return plates->length > 0;
}

static gboolean
is_open_pit(const SkbState *self, SkbMovers movers, int spot)
{
  int cellar = self->puzzle->specials->cellars[spot];

  return self->puzzle->cells[spot].terrain == SKB_TERRAIN_PIT &&
         (cellar == 0 || !(self->is_lenient || is_taken(self, movers, cellar)));
}

int
skb_state_head_for(const SkbState *self, SkbMovers movers, int from, int direction)
{
  int ahead = from + self->puzzle->delta[direction];
  int twin = skb_puzzle_twin(self->puzzle, ahead);

  if (twin != 0 && !is_taken(self, movers, ahead))
    return twin;
  return skb_puzzle_skip_gaps(self->puzzle, from, direction);
}

/* Where the piece on @from steps to, or 0 if the terrain stops it. */
static int
find_step(const SkbState *self, SkbMovers movers, int from, int direction)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int to = skb_state_head_for(self, movers, from, direction);
  gboolean is_box = from == movers.box;

  switch (puzzle->cells[to].terrain) {
  case SKB_TERRAIN_LEDGE:
    return skb_puzzle_terrain(puzzle, from)->is_high ? to : 0;
  case SKB_TERRAIN_GATE:
    return self->is_lenient || is_gate_open(self, movers, to) ? to : 0;
  case SKB_TERRAIN_PIT:
    return is_box || !is_open_pit(self, movers, to) ? to : 0;
  default:
    return core_terrain_admits(puzzle->cells[to].terrain,
                               is_box ? SKB_PIECE_CRATE : SKB_PIECE_PUSHER)
               ? to
               : 0;
  }
}

/* Moves @piece, which is one of the movers. Returns FALSE if that is against the restrictions, or
 * loses a box that cannot be spared. */
static gboolean
make_step(const SkbState *self, const SkbMovers *movers, SkbSpot *piece, int direction, int to)
{
  const SkbPuzzle *puzzle = self->puzzle;
  SkbFacts no_facts = puzzle->specials->no_facts;
  gboolean falls = is_open_pit(self, *movers, to);

  if (!skb_bits_has(piece == &movers->box ? puzzle->boxable : puzzle->walkable, to) ||
      (falls && (no_facts & SKB_FACT_FALL)) ||
      ((no_facts & SKB_FACT_PORTAL) &&
       to == skb_puzzle_twin(puzzle, *piece + puzzle->delta[direction])))
    return FALSE;
  *piece = falls ? puzzle->specials->cellars[to] : to;
  puzzle->budget->work += 4;
  return *piece != 0;
}

/* Returns the same. */
static gboolean
slide(const SkbState *self, const SkbMovers *movers, SkbSpot *piece, int direction)
{
  if (self->is_lenient && self->puzzle->specials->expects_stoppers)
    return TRUE;
  while (self->puzzle->cells[*piece].terrain == SKB_TERRAIN_ICE) {
    int to = find_step(self, *movers, *piece, direction);

    if (to == 0 || is_taken(self, *movers, to))
      break;
    if ((self->puzzle->specials->no_facts & SKB_FACT_SLIDE) ||
        !make_step(self, movers, piece, direction, to))
      return FALSE;
  }
  return TRUE;
}

gboolean
skb_state_try_move(const SkbState *self, SkbMovers *movers, int direction)
{
  int pusher_to = find_step(self, *movers, movers->pusher, direction);

  if (pusher_to == 0 ||
      (movers->box != 0 ? pusher_to != movers->box : is_taken(self, *movers, pusher_to)))
    return FALSE;
  if (movers->box != 0) {
    int box_to = find_step(self, *movers, movers->box, direction);

    if (box_to == 0 || is_taken(self, *movers, box_to) ||
        !make_step(self, movers, &movers->box, direction, box_to))
      return FALSE;
  }

  /* The pusher only follows in the box's track, so they may as well slide one after the other. */
  return make_step(self, movers, &movers->pusher, direction, pusher_to) &&
         slide(self, movers, &movers->box, direction) &&
         slide(self, movers, &movers->pusher, direction);
}
