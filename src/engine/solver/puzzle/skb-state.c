#include "solver/puzzle/skb-state-private.h"

#include "solver/puzzle/skb-links-private.h"
#include "solver/puzzle/skb-special-pushes-private.h"

void
skb_state_init(SkbState *self, const SkbPuzzle *puzzle)
{
  *self = (SkbState){
      .puzzle = puzzle,
      .anchors = skb_puzzle_new_key(puzzle),
      .pusher = puzzle->start[puzzle->n_boxes],
      .box_at = skb_budget_new(puzzle->budget, gint16, puzzle->n_cells),
      .open = skb_puzzle_new_bits(puzzle),
      .group = skb_budget_new(puzzle->budget, int, puzzle->n_boxes),
      .links = puzzle->specials != NULL ? skb_links_new(puzzle) : NULL,
      .special_pushes = SKB_VECTOR_OF(SkbSpecialPush),
  };
  memset(self->box_at, 0xff, sizeof(gint16) * puzzle->n_cells);
  skb_bits_copy(self->open, puzzle->walkable, puzzle->n_words);
  for (int box = 0; box < puzzle->n_boxes; box++)
    skb_state_drop(self, box, puzzle->start[box]);
}

static inline void
note_change(SkbState *self, int spot)
{
  if (self->links != NULL)
    self->links->is_stale |= skb_bits_has(self->puzzle->specials->sensitive, spot);
}

void
skb_state_lift(SkbState *self, int box)
{
  const SkbKind *kind = self->puzzle->kind_of[box];
  const SkbBits *walkable = self->puzzle->walkable;
  int anchor = self->anchors[box];

  for (int i = 0, n = kind->tiles.length; i < n; i++) {
    guint spot = anchor + kind->tiles.offsets[i];
    self->box_at[spot] = -1;
    self->open[spot / 64] |= walkable[spot / 64] & (SkbBits)1 << (spot % 64);
    note_change(self, (int)spot);
  }
  self->n_covered -= kind->covers[anchor];
}

void
skb_state_drop(SkbState *self, int box, int anchor)
{
  const SkbKind *kind = self->puzzle->kind_of[box];

  for (int i = 0, n = kind->tiles.length; i < n; i++) {
    int spot = anchor + kind->tiles.offsets[i];
    self->box_at[spot] = (gint16)box;
    skb_bits_remove(self->open, spot);
    note_change(self, spot);
  }
  self->anchors[box] = anchor;
  self->n_covered += kind->covers[anchor];
  self->puzzle->budget->work += 2 * kind->tiles.length;
}

void
skb_state_load(SkbState *self, const SkbSpot *key)
{
  int n_boxes = self->puzzle->n_boxes;

  for (int box = 0; box < n_boxes; box++)
    if (self->anchors[box] != key[box] && self->anchors[box] != SKB_ABSENT)
      skb_state_remove(self, box);
  for (int box = 0; box < n_boxes; box++)
    if (self->anchors[box] != key[box])
      skb_state_drop(self, box, key[box]);
  self->pusher = key[n_boxes];
}

void
skb_state_pack(const SkbState *self, int pusher, SkbSpot *key)
{
  const SkbPuzzle *puzzle = self->puzzle;

  for (int box = 0; box < puzzle->n_boxes; box++) {
    int first = puzzle->kind_of[box]->first_box;
    SkbSpot anchor = self->anchors[box];
    int i = box;

    for (; i > first && key[i - 1] > anchor; i--)
      key[i] = key[i - 1];
    key[i] = anchor;
  }
  key[puzzle->n_boxes] = pusher;
  puzzle->budget->work += puzzle->n_boxes;
}

void
skb_state_flood(const SkbState *self, SkbSide side, SkbBits *reach)
{
  if (self->links != NULL)
    skb_state_follow_links(self, side, self->pusher, reach);
  else
    skb_puzzle_flood(self->puzzle, self->open, self->pusher, reach);
}

int
skb_state_find_reach(const SkbState *self, SkbSide side, SkbBits *reach)
{
  skb_state_flood(self, side, reach);
  if (self->links != NULL)
    return skb_bits_first(skb_state_find_round_trips(self, side, self->pusher, reach),
                          self->puzzle->n_words);
  /* A pusher that starts where it may not step cannot come back, so no other spot will do. */
  return skb_bits_has(self->open, self->pusher) ? skb_bits_first(reach, self->puzzle->n_words)
                                                : self->pusher;
}

int
skb_state_count_regions(const SkbState *self, const SkbBits *reach, SkbBits *rest, SkbBits *region)
{
  skb_bits_subtract(rest, self->open, reach, self->puzzle->n_words);
  return 1 + skb_puzzle_count_regions(self->puzzle, rest, region);
}

int
skb_state_find_walk(const SkbState *self, int from, int direction)
{
  SkbMovers movers = {from};
  int ahead = from + self->puzzle->delta[direction];

  if (self->puzzle->specials == NULL)
    return skb_bits_has(self->open, ahead) ? ahead : 0;
  return skb_state_try_move(self, &movers, direction) ? movers.pusher : 0;
}

void
skb_state_measure_walks(const SkbState *self, int target, guint16 *distances)
{
  const SkbPuzzle *puzzle = self->puzzle;
  SkbSpot *queue = puzzle->queue;
  int length = 0;

  memset(distances, 0xff, sizeof(guint16) * puzzle->n_cells);
  distances[self->pusher] = 0;
  queue[length++] = self->pusher;
  for (int i = 0; i < length && distances[target] == SKB_FAR; i++) {
    int spot = queue[i];
    int distance = distances[spot] + 1;
    gboolean is_special = self->links != NULL && skb_bits_has(puzzle->specials->sensitive, spot);

    /* Without branches, which no processor could predict here. */
    for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
      int next = is_special ? skb_state_find_walk(self, spot, d) : spot + puzzle->delta[d];
      int is_new = (distances[next] == SKB_FAR) & skb_bits_has(self->open, next);

      distances[next] -= is_new * (SKB_FAR - distance);
      queue[length] = next;
      length += is_new;
    }
  }
  puzzle->budget->work += 4 * length + puzzle->n_words;
}

gboolean
skb_state_reaches_exit(const SkbState *self)
{
  const SkbPuzzle *puzzle = self->puzzle;

  skb_state_flood(self, SKB_FORWARD, puzzle->exit_reach);
  return skb_bits_meet(puzzle->exit_reach, puzzle->exits, puzzle->n_words);
}

int
skb_state_find_exit(const SkbState *self, guint16 *distances)
{
  int nearest = 0; /* wall, and so out of reach */

  skb_state_measure_walks(self, 0, distances);
  for (int spot = 0; spot < self->puzzle->n_cells; spot++)
    if (distances[spot] < distances[nearest] && skb_bits_has(self->puzzle->exits, spot))
      nearest = spot;
  self->puzzle->budget->work += self->puzzle->n_cells;
  return nearest;
}
