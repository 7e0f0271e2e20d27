/* A push shifts all the boxes before it, but a pull has a choice: each box that touches the first
 * may have come with it, or may have stood there already. `chain` has a bit for each of them. */

#include "solver/puzzle/skb-shifts-private.h"

#include "solver/puzzle/skb-special-pushes-private.h"

#define MAX_ROW 7

static void
list_pushes(SkbState *self, int box, int direction, const SkbBits *reach, SkbVector *shifts)
{
  const SkbPuzzle *puzzle = self->puzzle;
  const SkbTiles *rear = &puzzle->kind_of[box]->edges[skb_direction_reverse(direction)];
  int anchor = self->anchors[box];
  int delta = puzzle->delta[direction];
  gboolean gathered = FALSE;

  for (int i = 0; i < rear->length; i++) {
    int tile = anchor + rear->offsets[i];
    if (!skb_bits_has(reach, tile - delta) || !skb_bits_has(puzzle->ordinary, tile))
      continue;
    if (!gathered && !skb_state_gather(self, box, direction))
      return;
    gathered = TRUE;
    SkbShift shift = {box, anchor + delta, tile, self->group_size > 1};
    skb_vector_append(shifts, puzzle->budget, shift);
  }
}

/* Lists @box and those that might follow it in @direction. Returns their number, or 0 if they are
 * too many. */
static int
line_up(const SkbState *self, int box, int direction, int *row)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int length = 0;

  row[length++] = box;
  for (int i = 0; i < length && puzzle->limit > 1; i++) {
    const SkbTiles *rear = &puzzle->kind_of[row[i]]->edges[skb_direction_reverse(direction)];
    for (int j = 0; j < rear->length; j++) {
      int other = self->box_at[self->anchors[row[i]] + rear->offsets[j] - puzzle->delta[direction]];
      gboolean follows =
          other >= 0 && (puzzle->kind_of[other]->pulls[self->anchors[other]] >> direction & 1);
      for (int k = 0; k < length && follows; k++)
        follows = row[k] != other;
      if (follows && length == MAX_ROW)
        return 0;
      if (follows)
        row[length++] = other;
    }
  }
  return length;
}

static void
choose_group(SkbState *self, const int *row, guint chain)
{
  self->group[0] = row[0];
  self->group_size = 1;
  for (; chain != 0; chain &= chain - 1)
    self->group[self->group_size++] = row[1 + __builtin_ctz(chain)];
}

static gboolean
group_has_room(const SkbState *self, int direction)
{
  const SkbPuzzle *puzzle = self->puzzle;

  for (int i = 0; i < self->group_size; i++) {
    const SkbTiles *front = &puzzle->kind_of[self->group[i]]->edges[direction];
    int anchor = self->anchors[self->group[i]] + puzzle->delta[direction];
    for (int j = 0; j < front->length; j++) {
      int other = self->box_at[anchor + front->offsets[j]];
      if (other >= 0 && !skb_state_in_group(self, other))
        return FALSE;
    }
  }
  return TRUE;
}

/* Takes the group back, and lists the pull if a push from there would shift just that group. */
static void
confirm_pull(SkbState *self, const int *row, guint chain, int direction, const SkbBits *reach,
             SkbVector *shifts)
{
  const SkbTiles *front = &self->puzzle->kind_of[row[0]]->edges[direction];
  int group_size = self->group_size;

  skb_state_shift(self, direction);
  if (skb_state_gather(self, row[0], skb_direction_reverse(direction)) &&
      self->group_size == group_size) {
    int anchor = self->anchors[row[0]];
    for (int i = 0; i < front->length; i++) {
      int tile = anchor + front->offsets[i];
      SkbShift shift = {row[0], anchor, tile + self->puzzle->delta[direction], chain};
      if (skb_bits_has(reach, tile) && skb_bits_has(self->puzzle->ordinary, tile) &&
          skb_bits_has(self->open, shift.pusher))
        skb_vector_append(shifts, self->puzzle->budget, shift);
    }
  }
  choose_group(self, row, chain);
  skb_state_shift(self, skb_direction_reverse(direction));
}

static gboolean
list_pulls(SkbState *self, int box, int direction, const SkbBits *reach, SkbVector *shifts)
{
  const SkbTiles *front = &self->puzzle->kind_of[box]->edges[direction];
  int to = self->anchors[box] + self->puzzle->delta[direction];
  gboolean touches = FALSE;
  int row[MAX_ROW];

  for (int i = 0; i < front->length && !touches; i++)
    touches = skb_bits_has(reach, to + front->offsets[i]);
  if (!touches)
    return TRUE;

  int length = line_up(self, box, direction, row);
  for (guint chain = 0; chain < 1U << length >> 1; chain++) {
    choose_group(self, row, chain);
    if (self->group_size <= self->puzzle->limit && group_has_room(self, direction))
      confirm_pull(self, row, chain, direction, reach, shifts);
  }
  return length > 0;
}

static void
list_special_shifts(SkbState *self, SkbSide side, int box, const SkbBits *reach, SkbVector *shifts)
{
  skb_state_lift(self, box);
  skb_state_list_special_pushes(self, side, self->puzzle->kind_of[box], self->anchors[box], reach,
                                &self->special_pushes);
  skb_state_drop(self, box, self->anchors[box]);
  for (guint i = 0; i < self->special_pushes.length; i++) {
    SkbMovers then = skb_vector_at(&self->special_pushes, SkbSpecialPush, i).then;
    SkbShift shift = {box, then.box, then.pusher, .is_special = TRUE};

    skb_vector_append(shifts, self->puzzle->budget, shift);
  }
}

gboolean
skb_state_list_shifts(SkbState *self, SkbSide side, const SkbBits *reach, SkbVector *shifts)
{
  const SkbPuzzle *puzzle = self->puzzle;
  gboolean complete = TRUE;

  shifts->length = 0;
  for (int box = 0; box < puzzle->n_boxes; box++) {
    const SkbKind *kind = puzzle->kind_of[box];
    guint steps = (side == SKB_FORWARD ? kind->ordinary : kind->pulls)[self->anchors[box]];

    if (!skb_budget_spend(puzzle->budget, 4 * kind->tiles.length))
      return FALSE;
    for (; steps != 0; steps &= steps - 1) {
      if (side == SKB_FORWARD)
        list_pushes(self, box, __builtin_ctz(steps), reach, shifts);
      else
        complete &= list_pulls(self, box, __builtin_ctz(steps), reach, shifts);
    }
    if (skb_puzzle_has_special_pushes(puzzle, side, kind, self->anchors[box]))
      list_special_shifts(self, side, box, reach, shifts);
  }
  return complete;
}

void
skb_state_apply(SkbState *self, SkbSide side, SkbShift shift)
{
  int row[MAX_ROW] = {shift.box};

  self->pusher = shift.pusher;
  if (shift.chain == 0) {
    choose_group(self, row, 0);
    skb_state_lift(self, shift.box);
    skb_state_drop(self, shift.box, shift.to);
    return;
  }

  int direction = skb_puzzle_direction(self->puzzle, self->anchors[shift.box], shift.to);
  if (side == SKB_FORWARD) {
    skb_state_gather(self, shift.box, direction);
  } else {
    line_up(self, shift.box, direction, row);
    choose_group(self, row, shift.chain);
  }
  skb_state_shift(self, direction);
}
