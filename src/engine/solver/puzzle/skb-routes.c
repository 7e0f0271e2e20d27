#include "solver/puzzle/skb-routes-private.h"

void
skb_trips_init(SkbTrips *self, const SkbPuzzle *puzzle)
{
  *self = (SkbTrips){
      .puzzle = puzzle,
      .trips = {.item_size = sizeof(SkbTrip) + sizeof(SkbBits) * puzzle->n_words},
      .latest = skb_budget_new(puzzle->budget, int, puzzle->n_cells),
      .room = skb_puzzle_new_bits(puzzle),
      .open = skb_puzzle_new_bits(puzzle),
      .region = skb_puzzle_new_bits(puzzle),
  };
  memset(self->latest, 0xff, sizeof(int) * puzzle->n_cells);
}

/* At most how many regions the box makes of the room. Knowing that saves most floods. */
static int
bound_regions(const SkbTrips *self, const SkbKind *kind, int anchor)
{
  const SkbPuzzle *puzzle = self->puzzle;

  /* A pusher that starts where it may not step can have a room that is in parts already. */
  if (kind->tiles.length > 1 || !skb_bits_has(puzzle->walkable, puzzle->start[puzzle->n_boxes]))
    return G_MAXINT;
  return skb_puzzle_count_arcs(puzzle, self->room, anchor);
}

static void
find_reach(SkbTrips *self, const SkbKind *kind, SkbTrip *trip)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int n_words = puzzle->n_words;
  int most = bound_regions(self, kind, trip->anchor);
  SkbBits *open = most <= 1 ? trip->reach : self->open;

  skb_bits_copy(open, self->room, n_words);
  for (int i = 0; i < kind->tiles.length; i++)
    skb_bits_remove(open, trip->anchor + kind->tiles.offsets[i]);
  trip->n_regions = 1;
  if (most <= 1)
    return;
  if (most == 2 && trip->twin >= 0) {
    skb_bits_subtract(trip->reach, open, skb_trips_get(self, trip->twin)->reach, n_words);
    trip->n_regions = 2;
    return;
  }

  skb_puzzle_flood(puzzle, open, trip->pusher, trip->reach);
  for (const SkbBits *region = trip->reach;
       skb_bits_subtract(open, open, region, n_words) && ++trip->n_regions < most;
       region = self->region)
    skb_puzzle_flood(puzzle, open, skb_bits_first(open, n_words), self->region);
}

static void
add_trip(SkbTrips *self, const SkbKind *kind, int previous, int anchor, int pusher)
{
  if (skb_trips_look_up(self, anchor, pusher) >= 0)
    return;

  SkbTrip *trip = skb_vector_add(&self->trips, self->puzzle->budget);
  if (trip == NULL)
    return;
  *trip = (SkbTrip){
      .anchor = anchor,
      .pusher = pusher,
      .length = previous < 0 ? 0 : skb_trips_get(self, previous)->length + 1,
      .previous = previous,
      .twin = self->latest[anchor],
  };
  self->latest[anchor] = (int)self->trips.length - 1;
  find_reach(self, kind, trip);
}

static gboolean
has_tile(const SkbKind *kind, int offset)
{
  for (int i = 0; i < kind->tiles.length; i++)
    if (kind->tiles.offsets[i] == offset)
      return TRUE;
  return FALSE;
}

static void
extend(SkbTrips *self, const SkbState *state, SkbSide side, const SkbKind *kind, int index,
       int direction)
{
  const SkbTiles *front = &kind->edges[direction];
  const SkbTiles *rear = &kind->edges[skb_direction_reverse(direction)];
  int anchor = skb_trips_get(self, index)->anchor;
  int delta = self->puzzle->delta[direction];

  for (int i = 0; i < front->length; i++)
    if (state->box_at[anchor + delta + front->offsets[i]] >= 0)
      return;

  for (int i = 0; i < front->length; i++) {
    int from = side == SKB_FORWARD ? anchor + rear->offsets[i] - delta
                                   : anchor + front->offsets[i] + delta;
    if (skb_bits_has(skb_trips_get(self, index)->reach, from) &&
        skb_bits_has(self->room, from + delta) &&
        (side == SKB_FORWARD || !has_tile(kind, from - anchor)))
      add_trip(self, kind, index, anchor + delta, from + delta);
  }
}

static gboolean
arrives(const SkbTrip *trip, int anchor, int pusher)
{
  return trip->anchor == anchor && (pusher == SKB_ANY_SIDE || skb_bits_has(trip->reach, pusher));
}

static int
explore(SkbTrips *self, SkbState *state, SkbSide side, int box, int anchor, int pusher)
{
  const SkbPuzzle *puzzle = self->puzzle;
  const SkbKind *kind = puzzle->kind_of[box];
  const guint8 *steps = side == SKB_FORWARD ? kind->steps : kind->pulls;
  int work = 10 + 6 * kind->tiles.length + puzzle->n_words;
  int found = -1;

  for (; self->trips.length > 0; self->trips.length--)
    self->latest[skb_trips_get(self, (int)self->trips.length - 1)->anchor] = -1;

  skb_state_lift(state, box);
  skb_puzzle_flood(puzzle, state->open, state->pusher, self->room);
  /* The pusher may start where it may not step. */
  if (!skb_bits_has(puzzle->walkable, state->pusher))
    skb_bits_remove(self->room, state->pusher);
  add_trip(self, kind, -1, state->anchors[box], state->pusher);
  for (int i = 0; i < (int)self->trips.length && skb_budget_spend(puzzle->budget, work); i++) {
    if (arrives(skb_trips_get(self, i), anchor, pusher)) {
      found = i;
      break;
    }
    for (guint ways = steps[skb_trips_get(self, i)->anchor]; ways != 0; ways &= ways - 1)
      extend(self, state, side, kind, i, __builtin_ctz(ways));
  }
  skb_state_drop(state, box, state->anchors[box]);
  return found;
}

int
skb_trips_find(SkbTrips *self, SkbState *state, SkbSide side, int box)
{
  explore(self, state, side, box, SKB_ABSENT, SKB_ANY_SIDE);
  return (int)self->trips.length;
}

int
skb_trips_find_way(SkbTrips *self, SkbState *state, int box, int anchor, int pusher)
{
  return explore(self, state, SKB_FORWARD, box, anchor, pusher);
}

void
skb_trips_trace(const SkbTrips *self, int index, SkbVector *path)
{
  guint first = path->length;

  for (int i = index; i > 0; i = skb_trips_get(self, i)->previous) {
    const SkbTrip *trip = skb_trips_get(self, i);
    int delta = trip->anchor - skb_trips_get(self, trip->previous)->anchor;
    int direction = 0;

    while (self->puzzle->delta[direction] != delta)
      direction++;
    skb_path_add(path, self->puzzle->budget, (SkbPush){trip->pusher - delta, direction});
  }
  skb_path_reverse(path, first);
}
