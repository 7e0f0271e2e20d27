/* A box may be pushed by another, so no pattern shows that it is stuck. Instead, assume that a set
 * of boxes is frozen, and release each one that could be the first of them to move. That is
 * always in a push, as nothing slides or falls that has not just moved. */

#include "solver/deadlocks/skb-freeze-private.h"

void
skb_freeze_init(SkbFreeze *self, const SkbPuzzle *puzzle, const SkbEndings *endings)
{
  *self = (SkbFreeze){
      .endings = endings,
      .is_frozen = skb_budget_new(puzzle->budget, guint8, puzzle->n_boxes),
      .boxes = skb_budget_new(puzzle->budget, int, puzzle->n_boxes),
      .chain = skb_budget_new(puzzle->budget, int, puzzle->n_boxes),
  };
}

static gboolean
is_clear(const SkbState *state, const SkbTiles *edge, int anchor)
{
  for (int i = 0; i < edge->length; i++)
    if (state->box_at[anchor + edge->offsets[i]] >= 0)
      return FALSE;
  return TRUE;
}

/* The usual case, told quickly: the box has a step with no box before it or behind it. */
static gboolean
is_loose(const SkbState *state, int box)
{
  const SkbKind *kind = state->puzzle->kind_of[box];
  int anchor = state->anchors[box];

  for (guint steps = kind->steps[anchor]; steps != 0; steps &= steps - 1) {
    int d = __builtin_ctz(steps);
    int delta = state->puzzle->delta[d];
    if (is_clear(state, &kind->edges[d], anchor + delta) &&
        is_clear(state, &kind->edges[skb_direction_reverse(d)], anchor - delta))
      return TRUE;
  }
  return FALSE;
}

/* Whether a portal may bring a push to the box, or take it past what stands before it. */
static gboolean
is_moved_by_portal(const SkbState *state, int box)
{
  const SkbPuzzle *puzzle = state->puzzle;
  const SkbKind *kind = puzzle->kind_of[box];

  if (puzzle->twins == NULL || kind->steps[state->anchors[box]] == 0)
    return FALSE;
  for (int i = 0; i < kind->tiles.length; i++) {
    int tile = state->anchors[box] + kind->tiles.offsets[i];

    if (puzzle->twins[tile] != 0)
      return TRUE;
    for (int d = 0; kind->tiles.length > 1 && d < SKB_N_DIRECTIONS; d++)
      if (puzzle->twins[tile + puzzle->delta[d]] != 0)
        return TRUE;
  }
  return puzzle->has_far_pushes;
}

static void
suspect(SkbFreeze *self, const SkbState *state, int box)
{
  if (box >= 0 && !self->is_frozen[box] && !is_loose(state, box) &&
      !is_moved_by_portal(state, box)) {
    self->is_frozen[box] = TRUE;
    self->boxes[self->n_boxes++] = box;
  }
}

static void
suspect_neighbours(SkbFreeze *self, const SkbState *state, int box)
{
  const SkbPuzzle *puzzle = state->puzzle;

  for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
    const SkbTiles *edge = &puzzle->kind_of[box]->edges[d];
    for (int i = 0; i < edge->length; i++)
      suspect(self, state,
              state->box_at[state->anchors[box] + edge->offsets[i] + puzzle->delta[d]]);
  }
}

static int
frozen_box_at(const SkbFreeze *self, const SkbState *state, int spot)
{
  int box = state->box_at[spot];
  return box >= 0 && self->is_frozen[box] ? box : -1;
}

static gboolean
has_open_face(const SkbFreeze *self, const SkbState *state, int box, int direction)
{
  const SkbPuzzle *puzzle = state->puzzle;
  const SkbTiles *rear = &puzzle->kind_of[box]->edges[skb_direction_reverse(direction)];

  for (int i = 0; i < rear->length; i++) {
    int behind = state->anchors[box] + rear->offsets[i] - puzzle->delta[direction];
    if (skb_bits_has(puzzle->inside, behind) && frozen_box_at(self, state, behind) < 0)
      return TRUE;
  }
  return FALSE;
}

/* Follows a push through the frozen boxes, and releases them if nothing stops it. */
static gboolean
release_chain(SkbFreeze *self, const SkbState *state, int box, int direction)
{
  const SkbPuzzle *puzzle = state->puzzle;
  gboolean moves = TRUE;
  int length = 0;

  self->chain[length++] = box;
  self->is_frozen[box] = FALSE;
  for (int i = 0; i < length && moves; i++) {
    const SkbKind *kind = puzzle->kind_of[self->chain[i]];
    const SkbTiles *front = &kind->edges[direction];
    int anchor = state->anchors[self->chain[i]];

    moves = (kind->steps[anchor] >> direction & 1) && length <= puzzle->limit;
    for (int j = 0; j < front->length && moves; j++) {
      int ahead = frozen_box_at(self, state, anchor + front->offsets[j] + puzzle->delta[direction]);
      if (ahead >= 0) {
        self->chain[length++] = ahead;
        self->is_frozen[ahead] = FALSE;
      }
    }
    puzzle->budget->work += 2 + front->length;
  }
  for (int i = 0; i < length && !moves; i++)
    self->is_frozen[self->chain[i]] = TRUE;
  return moves;
}

static gboolean
release(SkbFreeze *self, const SkbState *state, int box)
{
  guint steps = state->puzzle->kind_of[box]->steps[state->anchors[box]];

  for (; steps != 0; steps &= steps - 1) {
    int d = __builtin_ctz(steps);
    if (has_open_face(self, state, box, d) && release_chain(self, state, box, d))
      return TRUE;
  }
  return FALSE;
}

/* Adds the box's tiles that satisfy no goal to @n_wasted. */
static gboolean
loses_there(const SkbFreeze *self, const SkbState *state, int box, int *n_wasted)
{
  const SkbPuzzle *puzzle = state->puzzle;
  const SkbKind *kind = puzzle->kind_of[box];
  const guint16 *nearest = self->endings->nearest[kind - puzzle->kinds];
  int anchor = state->anchors[box];
  int n_goals = 0;

  for (int i = 0; i < kind->tiles.length; i++)
    n_goals += puzzle->goal_at[anchor + kind->tiles.offsets[i]] != SKB_GOAL_NONE;
  *n_wasted += kind->tiles.length - kind->covers[anchor];
  return n_goals > kind->covers[anchor] || *n_wasted > puzzle->n_spare_tiles ||
         (nearest != NULL && nearest[anchor] != 0);
}

int
skb_freeze_find_loss(SkbFreeze *self, const SkbState *state, const int *boxes, int n_boxes)
{
  for (int i = 0; i < self->n_boxes; i++)
    self->is_frozen[self->boxes[i]] = FALSE;
  self->n_boxes = 0;
  for (int i = 0; i < n_boxes; i++)
    suspect(self, state, boxes[i]);
  for (int i = 0; i < self->n_boxes; i++)
    suspect_neighbours(self, state, self->boxes[i]);

  for (gboolean changed = self->n_boxes > 0; changed;) {
    changed = FALSE;
    for (int i = self->n_boxes - 1; i >= 0; i--) {
      if (!skb_budget_spend(state->puzzle->budget, 4))
        return -1;
      changed |= self->is_frozen[self->boxes[i]] && release(self, state, self->boxes[i]);
    }
  }

  int n_wasted = 0;
  for (int i = 0; i < self->n_boxes; i++)
    if (self->is_frozen[self->boxes[i]] && loses_there(self, state, self->boxes[i], &n_wasted))
      return self->boxes[i];
  return -1;
}
