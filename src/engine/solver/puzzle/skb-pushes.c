#include "solver/puzzle/skb-pushes-private.h"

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

    if (!(kind->steps[anchor] >> direction & 1))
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

gboolean
skb_state_push(SkbState *self, SkbPush push)
{
  int to = push.from + self->puzzle->delta[push.direction];

  if (self->box_at[to] < 0 || !skb_bits_has(self->puzzle->walkable, to) ||
      !skb_state_gather(self, self->box_at[to], push.direction))
    return FALSE;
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

SkbPush *
skb_pushes_new(const SkbPuzzle *puzzle)
{
  int n_tiles = puzzle->n_goals + puzzle->n_spare_tiles;
  return skb_budget_new(puzzle->budget, SkbPush, SKB_N_DIRECTIONS * n_tiles);
}

int
skb_state_list_pushes(SkbState *self, const SkbBits *reach, SkbPush *pushes)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int length = 0;

  for (int box = 0; box < puzzle->n_boxes; box++) {
    const SkbKind *kind = puzzle->kind_of[box];
    int anchor = self->anchors[box];

    for (guint steps = kind->steps[anchor]; steps != 0; steps &= steps - 1) {
      int d = __builtin_ctz(steps);
      const SkbTiles *rear = &kind->edges[skb_direction_reverse(d)];
      int before = length;

      for (int i = 0; i < rear->length; i++) {
        int tile = anchor + rear->offsets[i];
        int from = tile - puzzle->delta[d];
        if (skb_bits_has(reach, from) && skb_bits_has(puzzle->walkable, tile))
          pushes[length++] = (SkbPush){from, d};
      }
      if (length > before && !skb_state_gather(self, box, d))
        length = before;
    }
  }
  puzzle->budget->work += 4 * (puzzle->n_goals + puzzle->n_spare_tiles);
  return length;
}
