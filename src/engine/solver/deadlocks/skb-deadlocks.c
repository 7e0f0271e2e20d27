#include "solver/deadlocks/skb-deadlocks-private.h"

void
skb_deadlocks_init(SkbDeadlocks *self, const SkbPuzzle *puzzle, const SkbEndings *endings)
{
  skb_freeze_init(&self->freeze, puzzle, endings);
  skb_corrals_init(&self->corrals, puzzle);
  if (!puzzle->classic)
    return;
  skb_cut_off_goals_init(&self->cut_off_goals, puzzle);
  skb_sealed_corrals_init(&self->sealed, puzzle, endings);
  self->all_boxes = skb_budget_new(puzzle->budget, int, puzzle->n_boxes);
  for (int box = 0; box < puzzle->n_boxes; box++)
    self->all_boxes[box] = box;
}

gboolean
skb_deadlocks_check_closely(SkbDeadlocks *self, const SkbState *state, const SkbBits *reach)
{
  int n_boxes = state->puzzle->n_boxes;

  return state->puzzle->classic &&
         (skb_freeze_find_loss(&self->freeze, state, self->all_boxes, n_boxes) >= 0 ||
          (skb_routes_are_affordable(state->puzzle) &&
           skb_cut_off_goals_find(&self->cut_off_goals, state, self->freeze.is_frozen)) ||
          skb_sealed_corrals_find(&self->sealed, state, reach));
}
