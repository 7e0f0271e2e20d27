/* A box may have come from several places. Each is confirmed by making the push. */

#include "solver/puzzle/skb-special-pushes-private.h"

typedef struct {
  SkbSpot anchor; /* where the box starts */
  guint16 direction;
  int previous; /* 1 + another that may end in the same place */
} Arrival;

static void
add_arrival(const SkbPuzzle *puzzle, int anchor, int direction, int end)
{
  SkbSpecials *self = puzzle->specials;
  Arrival *arrival = skb_vector_add(&self->arrivals, puzzle->budget);

  if (arrival == NULL)
    return;
  *arrival = (Arrival){anchor, direction, self->last_arrivals[end]};
  self->last_arrivals[end] = (int)self->arrivals.length;
}

static void
add_arrivals(const SkbPuzzle *puzzle, int anchor, int direction)
{
  int end = anchor;

  do {
    int twin = skb_puzzle_twin(puzzle, end + puzzle->delta[direction]);

    end = twin != 0 ? twin : skb_puzzle_skip_gaps(puzzle, end, direction);
    if (!skb_bits_has(puzzle->boxable, end))
      return;
    add_arrival(puzzle, anchor, direction, end);
    if (puzzle->specials->cellars[end] != 0)
      add_arrival(puzzle, anchor, direction, puzzle->specials->cellars[end]);
  } while (puzzle->cells[end].terrain == SKB_TERRAIN_ICE && skb_budget_spend(puzzle->budget, 4));
}

static gboolean
is_special(const SkbPuzzle *puzzle, const SkbKind *kind, int anchor, int direction)
{
  return !(kind->ordinary[anchor] >> direction & 1) || !skb_bits_has(puzzle->ordinary, anchor) ||
         skb_puzzle_terrain(puzzle, anchor - puzzle->delta[direction])->lets_through;
}

void
skb_special_pushes_init(const SkbPuzzle *puzzle)
{
  SkbSpecials *self = puzzle->specials;

  self->special_steps = skb_budget_new(puzzle->budget, guint8, puzzle->n_cells);
  self->last_arrivals = skb_budget_new(puzzle->budget, int, puzzle->n_cells);
  self->arrivals = SKB_VECTOR_OF(Arrival);
  for (const SkbKind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->n_kinds; kind++) {
    for (int i = 0; kind->tiles.length == 1 && i < kind->n_places; i++) {
      int anchor = kind->places[i];

      for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
        if (((kind->steps[anchor] & ~self->special_steps[anchor]) >> d & 1) &&
            is_special(puzzle, kind, anchor, d)) {
          self->special_steps[anchor] |= 1 << d;
          add_arrivals(puzzle, anchor, d);
        }
      }
    }
  }
}

/* Lists the pushes from the @allowed cells: from behind the box, and through a portal. */
static void
list_pushes(const SkbState *self, int anchor, int direction, const SkbBits *allowed,
            SkbVector *pushes)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int twin = skb_puzzle_twin(puzzle, anchor);
  int sources[] = {skb_puzzle_skip_gaps(puzzle, anchor, skb_direction_reverse(direction)),
                   twin != 0 ? twin - puzzle->delta[direction] : 0};

  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
    SkbSpecialPush push = {{sources[i], direction}, {sources[i], anchor}};

    if (sources[i] != anchor && skb_bits_has(allowed, sources[i]) &&
        skb_state_try_move(self, &push.then, direction))
      skb_vector_append(pushes, puzzle->budget, push);
  }
}

static void
list_pulls(const SkbState *self, Arrival arrival, int anchor, const SkbBits *reach,
           SkbVector *pushes)
{
  guint n_kept = pushes->length;

  list_pushes(self, arrival.anchor, arrival.direction, self->open, pushes);
  for (guint i = n_kept; i < pushes->length; i++) {
    SkbSpecialPush push = skb_vector_at(pushes, SkbSpecialPush, i);

    if (push.then.box == anchor && skb_bits_has(reach, push.then.pusher))
      skb_vector_at(pushes, SkbSpecialPush, n_kept++) =
          (SkbSpecialPush){push.push, {push.push.from, arrival.anchor}};
  }
  pushes->length = n_kept;
}

void
skb_state_list_special_pushes(const SkbState *self, SkbSide side, const SkbKind *kind, int anchor,
                              const SkbBits *reach, SkbVector *pushes)
{
  const SkbSpecials *specials = self->puzzle->specials;

  pushes->length = 0;
  if (side == SKB_FORWARD) {
    for (guint ways = specials->special_steps[anchor] & kind->steps[anchor]; ways != 0;
         ways &= ways - 1)
      list_pushes(self, anchor, __builtin_ctz(ways), reach, pushes);
    return;
  }
  for (int i = specials->last_arrivals[anchor]; i != 0;) {
    Arrival arrival = skb_vector_at(&specials->arrivals, Arrival, i - 1);

    i = arrival.previous;
    if (self->box_at[arrival.anchor] < 0 && (kind->steps[arrival.anchor] >> arrival.direction & 1))
      list_pulls(self, arrival, anchor, reach, pushes);
  }
}
