#include "solver/search/skb-estimate-private.h"

/* With more layouts than this, it is cheaper to estimate each goal by itself. */
#define MAX_MATCHED_LAYOUTS 24

/* A box's steps are shared among the goals that it covers, in fractions of this. */
#define SHARE_UNIT 60

void
skb_estimator_init(SkbEstimator *self, const SkbPuzzle *puzzle, const SkbEndings *endings)
{
  SkbBudget *budget = puzzle->budget;

  *self = (SkbEstimator){
      .puzzle = puzzle,
      .endings = endings,
      .anchors = skb_puzzle_new_key(puzzle),
      .has_moved = skb_budget_new(budget, guint8, puzzle->n_kinds),
      .sums = skb_budget_new(budget, int, MAX_MATCHED_LAYOUTS * puzzle->n_kinds),
      .demands = skb_budget_new(budget, SkbDemand, endings->n_slots),
      .rows = skb_budget_new(budget, const guint16 *, puzzle->n_boxes),
      .points = skb_budget_new(budget, SkbPoint, puzzle->n_cells),
      .goal_steps = skb_budget_new(budget, int, puzzle->n_cells),
      .goal_share = skb_budget_new(budget, int, puzzle->n_cells),
  };
  skb_matching_init(&self->matching, puzzle);
  for (int spot = 0; spot < puzzle->n_cells; spot++)
    self->points[spot] = skb_puzzle_point(puzzle, spot);
}

static SkbDemand
find_demand(const SkbEstimator *self, const SkbSlot *slot, const SkbSpot *anchors)
{
  SkbDemand demand = {SKB_FAR, {SKB_FAR, SKB_FAR, SKB_FAR, SKB_FAR}};
  SkbPoint to = self->points[slot->anchor];

  for (int i = 0; i < slot->kind->n_boxes; i++) {
    int anchor = anchors[slot->kind->first_box + i];
    int steps = slot->distances[anchor];
    if (steps == SKB_FAR)
      continue;

    SkbPoint from = self->points[anchor];
    int along[SKB_N_DIRECTIONS] = {from.x - to.x, from.y - to.y, to.x - from.x, to.y - from.y};
    demand.steps = MIN(demand.steps, steps);
    for (int d = 0; d < SKB_N_DIRECTIONS; d++)
      demand.along[d] = MIN(demand.along[d], along[d]);
  }
  return demand;
}

/* Returns the fewest steps that fill @n_slots slots of one kind, or -1. */
static int
match_slots(SkbEstimator *self, const int *slots, int n_slots)
{
  const SkbKind *kind = self->endings->slots[slots[0]].kind;

  if (n_slots == 1 && self->puzzle->limit > 1)
    return self->demands[slots[0]].steps == SKB_FAR ? -1 : self->demands[slots[0]].steps;
  for (int i = 0; i < n_slots; i++)
    self->rows[i] = self->endings->slots[slots[i]].distances;
  return skb_matching_solve(&self->matching, self->rows, n_slots, self->anchors + kind->first_box,
                            kind->n_boxes);
}

/* Returns the fewest steps that fill the layout, or -1. */
static int
count_steps(SkbEstimator *self, const SkbLayout *layout, int *sums)
{
  const SkbSlot *slots = self->endings->slots;
  gboolean is_possible = TRUE;
  int steps = 0;

  for (int first = 0, end = 0; first < layout->length; first = end) {
    const SkbKind *kind = slots[layout->slots[first]].kind;
    gsize index = kind - self->puzzle->kinds;

    while (end < layout->length && slots[layout->slots[end]].kind == kind)
      end++;
    if (self->has_moved[index])
      sums[index] = match_slots(self, layout->slots + first, end - first);
    is_possible &= sums[index] >= 0;
    steps += sums[index];
  }
  return is_possible ? steps : -1;
}

/* One push may advance several boxes, but only in one direction, and no more than the limit. */
static int
count_pushes(const SkbEstimator *self, const SkbLayout *layout, int steps)
{
  SkbDemand most = {0};

  if (self->puzzle->limit == 1)
    return steps;
  for (int i = 0; i < layout->length; i++) {
    const SkbDemand *demand = &self->demands[layout->slots[i]];
    most.steps = MAX(most.steps, demand->steps);
    for (int d = 0; d < SKB_N_DIRECTIONS; d++)
      most.along[d] = MAX(most.along[d], demand->along[d]);
  }

  int by_direction = most.along[0] + most.along[1] + most.along[2] + most.along[3];
  int by_limit = (steps + self->puzzle->limit - 1) / self->puzzle->limit;
  return MAX(MAX(most.steps, by_direction), by_limit);
}

static gboolean
estimate_by_layouts(SkbEstimator *self, SkbEstimate *best)
{
  *best = (SkbEstimate){G_MAXINT, G_MAXINT};
  for (int i = 0; i < self->endings->n_layouts; i++) {
    const SkbLayout *layout = &self->endings->layouts[i];
    int steps = count_steps(self, layout, self->sums + i * self->puzzle->n_kinds);

    self->puzzle->budget->work += 2 * layout->length;
    if (steps >= 0)
      *best = (SkbEstimate){MIN(best->pushes, count_pushes(self, layout, steps)),
                            MIN(best->steps, steps)};
  }
  return best->pushes != G_MAXINT;
}

static gboolean
estimate_by_goals(SkbEstimator *self, SkbEstimate *estimate)
{
  const SkbPuzzle *puzzle = self->puzzle;
  gint64 shares = 0;
  int most = 0;

  for (int i = 0; i < puzzle->n_goals; i++) {
    self->goal_steps[puzzle->goals[i]] = SKB_FAR;
    self->goal_share[puzzle->goals[i]] = G_MAXINT;
  }
  for (int i = 0; i < self->endings->n_slots; i++) {
    const SkbSlot *slot = &self->endings->slots[i];
    int steps = self->demands[i].steps;
    int share = steps * SHARE_UNIT / slot->kind->covers[slot->anchor];

    for (int j = 0; j < slot->kind->tiles.length; j++) {
      int spot = slot->anchor + slot->kind->tiles.offsets[j];
      self->goal_steps[spot] = MIN(self->goal_steps[spot], steps);
      self->goal_share[spot] = MIN(self->goal_share[spot], share);
    }
    puzzle->budget->work += slot->kind->tiles.length;
  }
  for (int i = 0; i < puzzle->n_goals; i++) {
    most = MAX(most, self->goal_steps[puzzle->goals[i]]);
    shares += self->goal_share[puzzle->goals[i]];
  }
  if (most == SKB_FAR)
    return FALSE;

  int steps = (int)MIN((shares + SHARE_UNIT - 1) / SHARE_UNIT, G_MAXINT / 2);
  *estimate = (SkbEstimate){MAX(most, (steps + puzzle->limit - 1) / puzzle->limit), steps};
  return TRUE;
}

gboolean
skb_estimator_estimate(SkbEstimator *self, const SkbSpot *anchors, SkbEstimate *estimate)
{
  const SkbPuzzle *puzzle = self->puzzle;
  const SkbEndings *endings = self->endings;
  gboolean matches = endings->complete && endings->n_layouts <= MAX_MATCHED_LAYOUTS;
  /* Where a push shifts one box, the demands add nothing to the matching. */
  gboolean needs_demands = !matches || puzzle->limit > 1;

  memset(self->has_moved, FALSE, puzzle->n_kinds);
  for (int box = 0; box < puzzle->n_boxes; box++) {
    self->has_moved[puzzle->kind_of[box] - puzzle->kinds] |= anchors[box] != self->anchors[box];
    self->anchors[box] = anchors[box];
  }
  for (int i = 0; needs_demands && i < endings->n_slots; i++) {
    if (!self->has_moved[endings->slots[i].kind - puzzle->kinds])
      continue;
    self->demands[i] = find_demand(self, &endings->slots[i], anchors);
    if (!skb_budget_spend(puzzle->budget, 2 * endings->slots[i].kind->n_boxes)) {
      *estimate = (SkbEstimate){0};
      return TRUE;
    }
  }
  return matches ? estimate_by_layouts(self, estimate) : estimate_by_goals(self, estimate);
}
