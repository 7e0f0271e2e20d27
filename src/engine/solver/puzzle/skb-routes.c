#include "solver/puzzle/skb-routes-private.h"

void
skb_routes_init(SkbRoutes *self, const SkbPuzzle *puzzle)
{
  *self = (SkbRoutes){
      .puzzle = puzzle,
      .routes = {.item_size = sizeof(SkbRoute) + sizeof(SkbBits) * puzzle->n_words},
      .latest = skb_budget_new(puzzle->budget, int, puzzle->n_cells),
      .room = skb_puzzle_new_bits(puzzle),
      .open = skb_puzzle_new_bits(puzzle),
      .region = skb_puzzle_new_bits(puzzle),
  };
  memset(self->latest, 0xff, sizeof(int) * puzzle->n_cells);
}

/* At most how many regions the box makes of the room. Knowing that saves most floods. */
static int
bound_regions(const SkbRoutes *self, const SkbKind *kind, int anchor)
{
  const SkbPuzzle *puzzle = self->puzzle;

  /* A pusher that starts where it may not step can have a room that is in parts already. */
  if (kind->tiles.length > 1 || !skb_bits_has(puzzle->walkable, puzzle->start[puzzle->n_boxes]))
    return G_MAXINT;
  return skb_puzzle_count_arcs(puzzle, self->room, anchor);
}

static void
find_reach(SkbRoutes *self, const SkbKind *kind, SkbRoute *route)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int n_words = puzzle->n_words;
  int most = bound_regions(self, kind, route->anchor);
  SkbBits *open = most <= 1 ? route->reach : self->open;

  skb_bits_copy(open, self->room, n_words);
  for (int i = 0; i < kind->tiles.length; i++)
    skb_bits_remove(open, route->anchor + kind->tiles.offsets[i]);
  route->n_regions = 1;
  if (most <= 1)
    return;
  if (most == 2 && route->same_anchor >= 0) {
    skb_bits_subtract(route->reach, open, skb_routes_get(self, route->same_anchor)->reach, n_words);
    route->n_regions = 2;
    return;
  }

  skb_puzzle_flood(puzzle, open, route->pusher, route->reach);
  for (const SkbBits *region = route->reach;
       skb_bits_subtract(open, open, region, n_words) && ++route->n_regions < most;
       region = self->region)
    skb_puzzle_flood(puzzle, open, skb_bits_first(open, n_words), self->region);
}

static void
add_route(SkbRoutes *self, const SkbKind *kind, int previous, int anchor, int pusher)
{
  if (skb_routes_look_up(self, anchor, pusher) >= 0)
    return;

  SkbRoute *route = skb_vector_add(&self->routes, self->puzzle->budget);
  if (route == NULL)
    return;
  *route = (SkbRoute){
      .anchor = anchor,
      .pusher = pusher,
      .length = previous < 0 ? 0 : skb_routes_get(self, previous)->length + 1,
      .previous = previous,
      .same_anchor = self->latest[anchor],
  };
  self->latest[anchor] = (int)self->routes.length - 1;
  find_reach(self, kind, route);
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
extend(SkbRoutes *self, const SkbState *state, SkbSide side, const SkbKind *kind, int index,
       int direction)
{
  const SkbTiles *front = &kind->edges[direction];
  const SkbTiles *rear = &kind->edges[skb_direction_reverse(direction)];
  int anchor = skb_routes_get(self, index)->anchor;
  int delta = self->puzzle->delta[direction];

  for (int i = 0; i < front->length; i++)
    if (state->box_at[anchor + delta + front->offsets[i]] >= 0)
      return;

  for (int i = 0; i < front->length; i++) {
    int from = side == SKB_FORWARD ? anchor + rear->offsets[i] - delta
                                   : anchor + front->offsets[i] + delta;
    if (skb_bits_has(skb_routes_get(self, index)->reach, from) &&
        skb_bits_has(self->room, from + delta) &&
        (side == SKB_FORWARD || !has_tile(kind, from - anchor)))
      add_route(self, kind, index, anchor + delta, from + delta);
  }
}

static gboolean
arrives(const SkbRoute *route, int anchor, int pusher)
{
  return route->anchor == anchor && (pusher == SKB_ANY_SIDE || skb_bits_has(route->reach, pusher));
}

static int
explore(SkbRoutes *self, SkbState *state, SkbSide side, int box, int anchor, int pusher)
{
  const SkbPuzzle *puzzle = self->puzzle;
  const SkbKind *kind = puzzle->kind_of[box];
  const guint8 *steps = side == SKB_FORWARD ? kind->steps : kind->pulls;
  int work = 10 + 6 * kind->tiles.length + puzzle->n_words;
  int found = -1;

  for (; self->routes.length > 0; self->routes.length--)
    self->latest[skb_routes_get(self, (int)self->routes.length - 1)->anchor] = -1;

  skb_state_lift(state, box);
  skb_puzzle_flood(puzzle, state->open, state->pusher, self->room);
  /* The pusher may start where it may not step. */
  if (!skb_bits_has(puzzle->walkable, state->pusher))
    skb_bits_remove(self->room, state->pusher);
  add_route(self, kind, -1, state->anchors[box], state->pusher);
  for (int i = 0; i < (int)self->routes.length && skb_budget_spend(puzzle->budget, work); i++) {
    if (arrives(skb_routes_get(self, i), anchor, pusher)) {
      found = i;
      break;
    }
    for (guint ways = steps[skb_routes_get(self, i)->anchor]; ways != 0; ways &= ways - 1)
      extend(self, state, side, kind, i, __builtin_ctz(ways));
  }
  skb_state_drop(state, box, state->anchors[box]);
  return found;
}

int
skb_routes_find(SkbRoutes *self, SkbState *state, SkbSide side, int box)
{
  explore(self, state, side, box, SKB_ABSENT, SKB_ANY_SIDE);
  return (int)self->routes.length;
}

int
skb_routes_find_way(SkbRoutes *self, SkbState *state, int box, int anchor, int pusher)
{
  return explore(self, state, SKB_FORWARD, box, anchor, pusher);
}

void
skb_routes_trace(const SkbRoutes *self, int index, SkbVector *path)
{
  guint first = path->length;

  for (int i = index; i > 0; i = skb_routes_get(self, i)->previous) {
    const SkbRoute *route = skb_routes_get(self, i);
    int before = skb_routes_get(self, route->previous)->anchor;
    SkbPush push = {route->pusher - (route->anchor - before),
                    skb_puzzle_direction(self->puzzle, before, route->anchor)};

    skb_vector_append(path, self->puzzle->budget, push);
  }
  skb_path_reverse(path, first);
}
