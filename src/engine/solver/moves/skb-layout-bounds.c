#include "solver/moves/skb-layout-bounds-private.h"

#include "solver/puzzle/skb-placements-private.h"

/* What the guess adds for a bare goal, and for fetching a box that is at an end already. */
#define BARE_GOAL_COST 2
#define RESTING_BOX_COST 8

static gboolean
has_tile_on(const SkbKind *kind, int anchor, int spot)
{
  for (int i = 0; i < kind->tiles.length; i++)
    if (anchor + kind->tiles.offsets[i] == spot)
      return TRUE;
  return FALSE;
}

/* An end is a place that a won level may have. */
static guint16 *
measure_kind(const SkbPuzzle *puzzle, const SkbKind *kind, SkbSpot *ends, guint16 *distances)
{
  SkbBudget *budget = puzzle->budget;
  gsize stride = puzzle->n_goals + 1;
  guint16 *table = skb_budget_try(budget, (guint64)sizeof(guint16) * stride * puzzle->n_cells);
  int n_ends = 0;

  for (int i = 0; i < kind->n_places && skb_budget_spend(budget, kind->tiles.length); i++)
    if (skb_kind_may_end(kind, puzzle, kind->places[i]))
      ends[n_ends++] = kind->places[i];
  for (int goal = 0; goal <= puzzle->n_goals && skb_budget_spend(budget, kind->n_places); goal++) {
    int n_targets = 0;

    for (int i = 0; i < n_ends && skb_budget_spend(budget, kind->tiles.length); i++)
      if (goal == puzzle->n_goals || has_tile_on(kind, ends[i], puzzle->goals[goal]))
        puzzle->queue[n_targets++] = ends[i];
    skb_kind_measure(kind, puzzle, SKB_FORWARD, n_targets, distances);
    for (int i = 0; i < kind->n_places; i++)
      table[kind->places[i] * stride + goal] = distances[kind->places[i]];
  }
  return table;
}

gboolean
skb_layout_bounds_init(SkbLayoutBounds *self, const SkbPlayfield *field)
{
  const SkbPuzzle *puzzle = &field->puzzle;
  SkbBudget *budget = puzzle->budget;
  SkbSpot *ends = skb_budget_new(budget, SkbSpot, puzzle->n_cells);
  guint16 *distances = skb_budget_new(budget, guint16, puzzle->n_cells);

  *self = (SkbLayoutBounds){
      .puzzle = puzzle,
      .distances = skb_budget_new(budget, guint16 *, puzzle->n_kinds),
      .nearest = skb_budget_new(budget, guint16, puzzle->n_goals),
      .nearest_free = skb_budget_new(budget, guint, puzzle->n_goals),
  };
  for (int i = 0; i < puzzle->n_kinds && skb_kind_explore(&puzzle->kinds[i], puzzle, FALSE); i++)
    self->distances[i] = measure_kind(puzzle, &puzzle->kinds[i], ends, distances);
  return skb_budget_spend(budget, 0);
}

static void
offer_to_goals(SkbLayoutBounds *self, const guint16 *distances, gboolean is_resting)
{
  guint extra = is_resting ? RESTING_BOX_COST : 0;

  for (int goal = 0; goal < self->puzzle->n_goals; goal++) {
    self->nearest[goal] = MIN(self->nearest[goal], distances[goal]);
    self->nearest_free[goal] = MIN(self->nearest_free[goal], distances[goal] + extra);
  }
}

/* Returns FALSE if no box can reach one of them. */
static gboolean
bound_by_goals(const SkbLayoutBounds *self, SkbLayoutBound *bound)
{
  for (int goal = 0; goal < self->puzzle->n_goals; goal++) {
    if (self->nearest[goal] == SKB_FAR) {
      bound->bare_goal = self->puzzle->goals[goal];
      return FALSE;
    }
    bound->pushes = MAX(bound->pushes, self->nearest[goal]);
    if (self->nearest[goal] > 0)
      bound->guess += BARE_GOAL_COST + self->nearest_free[goal];
  }
  return TRUE;
}

gboolean
skb_layout_bounds_find(SkbLayoutBounds *self, const SkbSpot *layout, SkbLayoutBound *bound)
{
  const SkbPuzzle *puzzle = self->puzzle;
  gsize stride = puzzle->n_goals + 1;
  guint needed_pushes = 0; /* of the boxes that every win has at an end */
  int n_useful_tiles = 0;

  *bound = (SkbLayoutBound){0};
  puzzle->budget->work += 8 + (guint64)puzzle->n_boxes * stride;
  for (int goal = 0; goal < puzzle->n_goals; goal++)
    self->nearest_free[goal] = self->nearest[goal] = SKB_FAR;

  for (int i = 0; i < puzzle->n_kinds; i++) {
    const SkbKind *kind = &puzzle->kinds[i];
    gboolean is_needed =
        kind->letter != SKB_GOAL_NONE || kind->tiles.length > puzzle->n_spare_tiles;

    for (int box = kind->first_box; box < kind->first_box + kind->n_boxes; box++) {
      const guint16 *distances = self->distances[i] + layout[box] * stride;
      guint to_end = layout[box] == SKB_ABSENT ? SKB_FAR : distances[puzzle->n_goals];

      if (to_end == SKB_FAR) {
        if (is_needed)
          bound->lost_box = layout[box];
        continue;
      }
      n_useful_tiles += kind->tiles.length;
      needed_pushes += is_needed ? to_end : 0;
      offer_to_goals(self, distances, to_end == 0);
    }
  }

  /* The loss of a needed box leaves its own goals bare, or too few tiles. */
  bound->pushes = (needed_pushes + puzzle->limit - 1) / puzzle->limit;
  bound->guess = needed_pushes;
  return bound_by_goals(self, bound) && n_useful_tiles >= puzzle->n_goals;
}
