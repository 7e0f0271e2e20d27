#include "solver/puzzle/skb-pushes-private.h"

#include "solver/puzzle/skb-specials-private.h"

gboolean
skb_state_gather(SkbState *self, int box, int direction)
{
  const SkbPuzzle *puzzle = self->puzzle;

  self->group[0] = box;
  self->group_size = 1;
  for (int i = 0; i < self->group_size; i++) {
    const SkbKind *kind = puzzle->kind_of[self->group[i]];
    const SkbTiles *front = &kind->edges[direction];
    int anchor = self->anchors[self->group[i]];

    if (!(kind->ordinary[anchor] >> direction & 1))
      return FALSE;
    for (int j = 0; j < front->length; j++) {
      int ahead = self->box_at[anchor + front->offsets[j] + puzzle->delta[direction]];
      if (ahead < 0 || skb_state_in_group(self, ahead))
        continue;
      if (self->group_size == puzzle->limit)
        return FALSE;
      self->group[self->group_size++] = ahead;
    }
  }
  return TRUE;
}

void
skb_state_shift(SkbState *self, int direction)
{
  for (int i = 0; i < self->group_size; i++)
    skb_state_lift(self, self->group[i]);
  for (int i = 0; i < self->group_size; i++) {
    int box = self->group[i];
    skb_state_drop(self, box, self->anchors[box] + self->puzzle->delta[direction]);
  }
}

int
skb_state_find_pushed_box(const SkbState *self, SkbPush push)
{
  return self->box_at[skb_state_head_for(self, (SkbMovers){push.from}, push.from, push.direction)];
}

static gboolean
push_specially(SkbState *self, SkbPush push)
{
  int box = skb_state_find_pushed_box(self, push);

  if (box < 0 || !(self->puzzle->kind_of[box]->steps[self->anchors[box]] >> push.direction & 1) ||
      self->puzzle->kind_of[box]->tiles.length > 1)
    return FALSE;

  SkbMovers movers = {push.from, self->anchors[box]};
  skb_state_lift(self, box);
  gboolean moves = skb_state_try_move(self, &movers, push.direction);
  skb_state_drop(self, box, moves ? movers.box : self->anchors[box]);
  if (moves)
    self->pusher = movers.pusher;
  return moves;
}

gboolean
skb_state_push(SkbState *self, SkbPush push)
{
  int to = push.from + self->puzzle->delta[push.direction];

  if (self->box_at[to] < 0 || !skb_bits_has(self->puzzle->ordinary, to) ||
      !skb_state_gather(self, self->box_at[to], push.direction))
    return self->puzzle->specials != NULL && push_specially(self, push);
  skb_state_shift(self, push.direction);
  self->pusher = to;
  return TRUE;
}

void
skb_state_unpush(SkbState *self, SkbPush push)
{
  skb_state_shift(self, skb_direction_reverse(push.direction));
  self->pusher = push.from;
}
