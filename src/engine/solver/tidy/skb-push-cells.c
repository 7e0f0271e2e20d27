/* A box with a wide face can be pushed from several cells, and where the pusher ends decides its
 * next walk. This picks the cells that make the fewest steps in all, by dynamic programming. */

#include "solver/puzzle/skb-pushes-private.h"
#include "solver/tidy/skb-tidy-private.h"

/* One way to make a push, and the best way to get to it. */
typedef struct {
  SkbSpot from;
  SkbSpot pusher; /* afterwards */
  int n_steps;
  int previous;
} PushCell;

typedef struct {
  SkbState state;
  SkbVector cells;
  int first; /* of the cells for the latest push */
  guint16 *walks;
} Planner;

static PushCell *
cell_at(const Planner *self, int index)
{
  return &skb_vector_at(&self->cells, PushCell, index);
}

static void
add_cells(Planner *self, SkbPush push)
{
  const SkbPuzzle *puzzle = self->state.puzzle;
  int delta = puzzle->delta[push.direction];
  int box = self->state.box_at[push.from + delta];
  const SkbTiles *rear = &puzzle->kind_of[box]->edges[skb_direction_reverse(push.direction)];

  for (int i = 0; i < rear->length; i++) {
    int tile = self->state.anchors[box] + rear->offsets[i];
    PushCell cell = {tile - delta, tile, G_MAXINT};
    if (skb_bits_has(puzzle->walkable, tile))
      skb_vector_append(&self->cells, puzzle->budget, cell);
  }
}

static void
plan_push(Planner *self, SkbPush push)
{
  SkbBudget *budget = self->state.puzzle->budget;
  int end = (int)self->cells.length;

  add_cells(self, push);
  for (int i = self->first; i < end && skb_budget_spend(budget, 1); i++) {
    const PushCell *before = cell_at(self, i);
    if (before->n_steps == G_MAXINT)
      continue;

    self->state.pusher = before->pusher;
    skb_state_measure_walks(&self->state, (int)self->cells.length == end + 1 ? push.from : 0,
                            self->walks);
    for (int j = end; j < (int)self->cells.length; j++) {
      PushCell *cell = cell_at(self, j);
      int walk = self->walks[cell->from];
      if (walk != SKB_FAR && before->n_steps + walk < cell->n_steps)
        *cell = (PushCell){cell->from, cell->pusher, before->n_steps + walk, i};
    }
  }
  self->first = end;
  skb_state_push(&self->state, push);
}

/* The cell of the last push also decides whether an exit is in reach, and how far. */
static void
plan_walk_to_exit(Planner *self)
{
  for (int i = self->first;
       i < (int)self->cells.length && skb_budget_spend(self->state.puzzle->budget, 1); i++) {
    PushCell *cell = cell_at(self, i);
    if (cell->n_steps == G_MAXINT)
      continue;

    self->state.pusher = cell->pusher;
    int nearest = skb_state_find_exit(&self->state, self->walks);
    cell->n_steps = nearest != 0 ? cell->n_steps + self->walks[nearest] : G_MAXINT;
  }
}

void
skb_path_choose_push_cells(SkbVector *path, const SkbPuzzle *puzzle, guint64 last_work)
{
  Planner self = {
      .cells = SKB_VECTOR_OF(PushCell),
      .walks = skb_budget_new(puzzle->budget, guint16, puzzle->n_cells),
  };

  skb_state_init(&self.state, puzzle);
  PushCell start = {.pusher = self.state.pusher};
  skb_vector_append(&self.cells, puzzle->budget, start);
  for (guint i = 0; i < path->length; i++) {
    plan_push(&self, skb_vector_at(path, SkbPush, i));
    if (!skb_budget_allows_extras(puzzle->budget, last_work))
      return;
  }
  if (puzzle->exits != NULL)
    plan_walk_to_exit(&self);
  if (puzzle->budget->stop != SKB_STOP_CAUSE_NONE)
    return;

  int best = self.first;
  for (int i = self.first; i < (int)self.cells.length; i++)
    if (cell_at(&self, i)->n_steps < cell_at(&self, best)->n_steps)
      best = i;
  for (guint i = path->length; i > 0; i--, best = cell_at(&self, best)->previous)
    skb_vector_at(path, SkbPush, i - 1).from = cell_at(&self, best)->from;
}
