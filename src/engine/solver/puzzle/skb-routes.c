#include "solver/puzzle/skb-routes-private.h"

#include "solver/puzzle/skb-links-private.h"
#include "solver/puzzle/skb-special-pushes-private.h"

void
skb_routes_init(SkbRoutes *self, const SkbPuzzle *puzzle)
{
  *self = (SkbRoutes){
      .puzzle = puzzle,
      .routes = {.item_size = sizeof(SkbBoxRoute) + sizeof(SkbBits) * puzzle->n_words},
      .latest = skb_budget_new(puzzle->budget, int, puzzle->n_cells),
      .room = skb_puzzle_new_bits(puzzle),
      .round_trips = skb_puzzle_new_bits(puzzle),
      .open = skb_puzzle_new_bits(puzzle),
      .shut = skb_puzzle_new_bits(puzzle),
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
find_reach(SkbRoutes *self, const SkbKind *kind, SkbBoxRoute *route)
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

/* Away from special cells, a box that closes no passage changes no walk. */
static void
find_reach_by_links(SkbRoutes *self, const SkbKind *kind, SkbBoxRoute *route)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int n_words = puzzle->n_words;

  if (kind->tiles.length == 1 && skb_bits_has(self->round_trips, route->pusher) &&
      !skb_bits_has(puzzle->specials->sensitive, route->anchor) &&
      skb_puzzle_count_arcs(puzzle, self->open, route->anchor) <= 1) {
    skb_bits_copy(route->reach, self->room, n_words);
    skb_bits_remove(route->reach, route->anchor);
    route->n_regions = 1;
    return;
  }

  skb_state_drop(self->state, self->box, route->anchor);
  skb_state_follow_links(self->state, self->side, route->pusher, route->reach);
  /* Where the box is now, it may hold a gate open. */
  if (route->previous < 0 && skb_bits_subtract(self->region, route->reach, self->room, n_words)) {
    skb_bits_unite(self->room, route->reach, n_words);
    skb_bits_empty(self->round_trips, n_words);
  }
  for (int i = 0; i < n_words; i++)
    self->shut[i] = self->room[i] & self->state->open[i] & ~route->reach[i];
  route->n_regions = 1 + skb_puzzle_count_regions(puzzle, self->shut, self->region);
  skb_state_lift(self->state, self->box);
}

static void
add_route(SkbRoutes *self, const SkbKind *kind, int previous, SkbPush push, int anchor, int pusher)
{
  if (skb_routes_look_up(self, anchor, pusher) >= 0)
    return;

  SkbBoxRoute *route = skb_vector_add(&self->routes, self->puzzle->budget);
  if (route == NULL)
    return;
  *route = (SkbBoxRoute){
      .anchor = anchor,
      .pusher = pusher,
      .length = previous < 0 ? 0 : skb_routes_get(self, previous)->length + 1,
      .push = push,
      .previous = previous,
      .same_anchor = self->latest[anchor],
  };
  self->latest[anchor] = (int)self->routes.length - 1;
  (self->puzzle->specials != NULL ? find_reach_by_links : find_reach)(self, kind, route);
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
extend(SkbRoutes *self, const SkbKind *kind, int index, int direction)
{
  const SkbState *state = self->state;
  SkbSide side = self->side;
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
        skb_bits_has(state->open, from + delta) &&
        skb_bits_has(self->puzzle->ordinary, side == SKB_FORWARD ? from + delta : from) &&
        (side == SKB_FORWARD || !has_tile(kind, from - anchor)))
      add_route(self, kind, index, (SkbPush){from, direction}, anchor + delta, from + delta);
  }
}

static void
extend_specially(SkbRoutes *self, const SkbKind *kind, int index)
{
  const SkbBoxRoute *route = skb_routes_get(self, index);
  SkbVector *pushes = &self->state->special_pushes;

  skb_state_list_special_pushes(self->state, self->side, kind, route->anchor, route->reach, pushes);
  for (guint i = 0; i < pushes->length; i++) {
    SkbSpecialPush push = skb_vector_at(pushes, SkbSpecialPush, i);
    add_route(self, kind, index, push.push, push.then.box, push.then.pusher);
  }
}

static void
find_room(SkbRoutes *self)
{
  const SkbPuzzle *puzzle = self->puzzle;
  const SkbState *state = self->state;

  skb_state_flood(state, self->side, self->room);
  if (puzzle->specials != NULL) {
    skb_bits_copy(self->round_trips,
                  skb_state_find_round_trips(state, self->side, state->pusher, self->room),
                  puzzle->n_words);
    for (int i = 0; i < puzzle->n_words; i++)
      self->open[i] = self->room[i] & puzzle->ordinary[i];
  }
  /* The pusher may start where it may not step. */
  if (!skb_bits_has(puzzle->walkable, state->pusher))
    skb_bits_remove(self->room, state->pusher);
}

static gboolean
arrives(const SkbBoxRoute *route, int anchor, int pusher)
{
  return route->anchor == anchor && (pusher == SKB_ANY_SIDE || skb_bits_has(route->reach, pusher));
}

static int
explore(SkbRoutes *self, SkbState *state, SkbSide side, int box, int anchor, int pusher)
{
  const SkbPuzzle *puzzle = self->puzzle;
  const SkbKind *kind = puzzle->kind_of[box];
  const guint8 *steps = side == SKB_FORWARD ? kind->ordinary : kind->pulls;
  int start = state->anchors[box];
  int work = 10 + 6 * kind->tiles.length + puzzle->n_words;
  int found = -1;

  for (; self->routes.length > 0; self->routes.length--)
    self->latest[skb_routes_get(self, (int)self->routes.length - 1)->anchor] = -1;

  self->state = state;
  self->side = side;
  self->box = box;
  skb_state_lift(state, box);
  find_room(self);
  add_route(self, kind, -1, (SkbPush){0}, start, state->pusher);
  for (int i = 0; i < (int)self->routes.length && skb_budget_spend(puzzle->budget, work); i++) {
    int here = skb_routes_get(self, i)->anchor;

    if (arrives(skb_routes_get(self, i), anchor, pusher)) {
      found = i;
      break;
    }
    for (guint ways = steps[here]; ways != 0; ways &= ways - 1)
      extend(self, kind, i, __builtin_ctz(ways));
    if (skb_puzzle_has_special_pushes(puzzle, side, kind, here))
      extend_specially(self, kind, i);
  }
  skb_state_drop(state, box, start);
  return found;
}

gboolean
skb_routes_may_start(const SkbState *state, SkbSide side, int box, const SkbBits *reach)
{
  const SkbPuzzle *puzzle = state->puzzle;
  const SkbKind *kind = puzzle->kind_of[box];
  int anchor = state->anchors[box];

  if (kind->tiles.length > 1 || skb_puzzle_has_special_pushes(puzzle, side, kind, anchor))
    return TRUE;
  for (guint ways = (side == SKB_FORWARD ? kind->ordinary : kind->pulls)[anchor]; ways != 0;
       ways &= ways - 1) {
    int delta = puzzle->delta[__builtin_ctz(ways)];

    if (side == SKB_FORWARD
            ? skb_bits_has(reach, anchor - delta) && state->box_at[anchor + delta] < 0
            : skb_bits_has(reach, anchor + delta) && skb_bits_has(state->open, anchor + 2 * delta))
      return TRUE;
  }
  return FALSE;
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

  for (int i = index; i > 0; i = skb_routes_get(self, i)->previous)
    skb_vector_append(path, self->puzzle->budget, skb_routes_get(self, i)->push);
  skb_path_reverse(path, first);
}
