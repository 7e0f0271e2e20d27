#include "solver/moves/skb-walks-private.h"

void
skb_walks_init(SkbWalks *self, SkbPlayfield *field)
{
  *self = (SkbWalks){
      .field = field,
      .queue = skb_budget_new(field->budget, SkbSpot, field->puzzle.n_cells),
      .previous = skb_budget_new(field->budget, SkbSpot, field->puzzle.n_cells),
      .directions = skb_budget_new(field->budget, guint8, field->puzzle.n_cells),
      .layout = skb_budget_new(field->budget, SkbSpot, field->layout_length),
  };
}

void
skb_walks_append(SkbWalks *self, int from, int to, GString *moves)
{
  gsize start = moves->len;
  int length = 0;

  if (to == SKB_NEAREST_EXIT && skb_playfield_may_end_on(self->field, from))
    return;
  self->queue[length++] = from;
  self->previous[from] = from;
  for (int i = 0; i < length && self->previous[to] == 0; i++) {
    for (SkbDirection direction = 0; direction < SKB_N_DIRECTIONS; direction++) {
      SkbOutcome next = skb_playfield_try(self->field, self->queue[i], direction, self->layout);

      if (next.pusher == 0 || next.is_push || self->previous[next.pusher] != 0)
        continue;
      self->previous[next.pusher] = self->queue[i];
      self->directions[next.pusher] = direction;
      self->queue[length++] = next.pusher;
      if (to == SKB_NEAREST_EXIT && skb_playfield_may_end_on(self->field, next.pusher))
        to = next.pusher;
    }
  }

  for (int spot = to; spot != from && self->previous[spot] != 0; spot = self->previous[spot])
    g_string_append_c(moves, core_direction_letters[self->directions[spot]]);
  g_strreverse(moves->str + start);
  for (int i = 0; i < length; i++)
    self->previous[self->queue[i]] = 0;
  self->field->budget->work += 8 * length;
}
