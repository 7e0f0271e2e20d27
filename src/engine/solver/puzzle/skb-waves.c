#include "solver/puzzle/skb-waves-private.h"

/* Measuring spreads from the targets, so on the forward side it goes against the edges. */
typedef struct {
  SkbSpot leads_to[SKB_N_SIDES];
  int direction;
  int previous[SKB_N_SIDES]; /* 1 + another edge of the same list */
} Edge;

SkbWaves *
skb_waves_new(const SkbPuzzle *puzzle)
{
  SkbBudget *budget = puzzle->budget;
  SkbWaves *self = skb_budget_new(budget, SkbWaves, 1);

  *self = (SkbWaves){
      .edges = SKB_VECTOR_OF(Edge),
      .last_edges = {skb_budget_new(budget, int, puzzle->n_cells),
                     skb_budget_new(budget, int, puzzle->n_cells)},
      .on_ice = skb_puzzle_new_bits(puzzle),
      .followed = skb_budget_new(budget, guint8, puzzle->n_cells),
      .stack = skb_budget_new(budget, SkbSpot, puzzle->n_cells),
  };
  return self;
}

void
skb_waves_add(SkbWaves *self, SkbBudget *budget, int from, int direction, int to)
{
  int *to_there = &self->last_edges[SKB_FORWARD][to];
  int *from_here = &self->last_edges[SKB_BACKWARD][from];
  Edge *edge = skb_vector_add(&self->edges, budget);

  if (edge == NULL)
    return;
  *edge = (Edge){{from, to}, direction, {*to_there, *from_here}};
  *to_there = *from_here = (int)self->edges.length;
}

/* Queues the anchors that are one push in this direction, with its slide, from @origin. Returns the
 * queue's new length. */
static int
follow(const SkbKind *kind, SkbSide side, int origin, int direction, guint16 *distances,
       SkbSpot *queue, int length)
{
  SkbWaves *self = kind->waves;
  int n_stacked = 0;

  self->stack[n_stacked++] = origin;
  while (n_stacked > 0) {
    for (int i = self->last_edges[side][self->stack[--n_stacked]]; i != 0;) {
      const Edge *edge = &skb_vector_at(&self->edges, Edge, i - 1);
      int next = edge->leads_to[side];

      i = edge->previous[side];
      if (edge->direction != direction || (self->followed[next] >> direction & 1))
        continue;
      self->followed[next] |= 1 << direction;
      if (distances[next] == SKB_FAR &&
          (side == SKB_BACKWARD || (kind->steps[next] >> direction & 1))) {
        distances[next] = distances[origin] + 1;
        queue[length++] = next;
      }
      if (skb_bits_has(self->on_ice, next))
        self->stack[n_stacked++] = next;
    }
  }
  return length;
}

void
skb_waves_measure(const SkbKind *kind, const SkbPuzzle *puzzle, SkbSide side, int length,
                  guint16 *distances)
{
  SkbSpot *queue = puzzle->queue;

  memset(kind->waves->followed, 0, puzzle->n_cells);
  for (int i = 0; i < length && skb_budget_spend(puzzle->budget, 24); i++)
    for (int d = 0; d < SKB_N_DIRECTIONS; d++)
      if (side == SKB_FORWARD || (kind->steps[queue[i]] >> d & 1))
        length = follow(kind, side, queue[i], d, distances, queue, length);
}
