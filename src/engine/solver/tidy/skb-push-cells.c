/* A box with a wide face can be pushed from several cells, and where the pusher ends decides its
 * next walk. This picks the cells that make the fewest steps in all, by dynamic programming. */

#include "solver/puzzle/skb-path-private.h"
#include "solver/puzzle/skb-pushes-private.h"

/* One way to make a push, and the best way to get to it. */
typedef struct {
  SkbSpot from;
  SkbSpot pusher; /* afterwards */
  int n_steps;
  int previous;
} Stance;

typedef struct {
  SkbState state;
  SkbVector stances;
  int first; /* of the stances for the latest push */
  guint16 *walks;
} Planner;

static Stance *
stance_at(const Planner *self, int index)
{
  return &skb_vector_at(&self->stances, Stance, index);
}

static void
add_stance(Planner *self, Stance stance)
{
  Stance *item = skb_vector_add(&self->stances, self->state.puzzle->budget);

  if (item != NULL)
    *item = stance;
}

static void
add_stances(Planner *self, SkbPush push)
{
  const SkbPuzzle *puzzle = self->state.puzzle;
  int delta = puzzle->delta[push.direction];
  int box = self->state.box_at[push.from + delta];
  const SkbTiles *rear = &puzzle->kind_of[box]->edges[skb_direction_reverse(push.direction)];

  for (int i = 0; i < rear->length; i++) {
    int tile = self->state.anchors[box] + rear->offsets[i];
    if (skb_bits_has(puzzle->walkable, tile))
      add_stance(self, (Stance){tile - delta, tile, G_MAXINT});
  }
}

static void
plan_push(Planner *self, SkbPush push)
{
  SkbBudget *budget = self->state.puzzle->budget;
  int end = (int)self->stances.length;

  add_stances(self, push);
  for (int i = self->first; i < end && skb_budget_spend(budget, 1); i++) {
    const Stance *before = stance_at(self, i);
    if (before->n_steps == G_MAXINT)
      continue;

    self->state.pusher = before->pusher;
    skb_state_measure_walks(&self->state, (int)self->stances.length == end + 1 ? push.from : 0,
                            self->walks);
    for (int j = end; j < (int)self->stances.length; j++) {
      Stance *stance = stance_at(self, j);
      int walk = self->walks[stance->from];
      if (walk != SKB_FAR && before->n_steps + walk < stance->n_steps)
        *stance = (Stance){stance->from, stance->pusher, before->n_steps + walk, i};
    }
  }
  self->first = end;
  skb_state_push(&self->state, push);
}

void
skb_path_plan_footwork(SkbVector *path, const SkbPuzzle *puzzle, guint64 last_work)
{
  Planner self = {
      .stances = SKB_VECTOR_OF(Stance),
      .walks = skb_budget_new(puzzle->budget, guint16, puzzle->n_cells),
  };

  skb_state_init(&self.state, puzzle);
  add_stance(&self, (Stance){.pusher = self.state.pusher});
  for (guint i = 0; i < path->length; i++) {
    plan_push(&self, skb_vector_at(path, SkbPush, i));
    if (!skb_budget_allows_extras(puzzle->budget, last_work))
      return;
  }

  int best = self.first;
  for (int i = self.first; i < (int)self.stances.length; i++)
    if (stance_at(&self, i)->n_steps < stance_at(&self, best)->n_steps)
      best = i;
  for (guint i = path->length; i > 0; i--, best = stance_at(&self, best)->previous)
    skb_vector_at(path, SkbPush, i - 1).from = stance_at(&self, best)->from;
}
