#include "solver/moves/skb-layout-bounds-private.h"

#include "solver/moves/skb-box-graph-private.h"

/* What the guess adds for a bare goal, and for fetching a box that is at an end already. */
#define BARE_GOAL_COST 2
#define RESTING_BOX_COST 8

gboolean
skb_layout_bounds_init(SkbLayoutBounds *self, const SkbPlayfield *field)
{
  SkbBudget *budget = field->budget;
  gsize stride = field->n_goals + 1;

  *self = (SkbLayoutBounds){
      .field = field,
      .distances = skb_budget_new(budget, guint16 *, field->n_kinds),
      .nearest = skb_budget_new(budget, guint16, field->n_goals),
      .nearest_free = skb_budget_new(budget, guint, field->n_goals),
  };
  for (int i = 0; i < field->n_kinds; i++) {
    guint16 *distances = skb_budget_try(budget, (guint64)sizeof(guint16) * stride * field->n_cells);
    SkbBoxGraph graph;

    if (distances == NULL || !skb_box_graph_init(&graph, field, &field->kinds[i], FALSE))
      return FALSE;
    for (int goal = 0; goal < field->n_goals; goal++)
      skb_box_graph_measure(&graph, field->goals[goal], distances + goal, stride);
    skb_box_graph_measure(&graph, 0, distances + field->n_goals, stride);
    skb_box_graph_clear(&graph);
    self->distances[i] = distances;
  }
  return skb_budget_spend(budget, 0);
}

static void
offer_to_goals(SkbLayoutBounds *self, const guint16 *distances, gboolean is_resting)
{
  guint extra = is_resting ? RESTING_BOX_COST : 0;

  for (int goal = 0; goal < self->field->n_goals; goal++) {
    self->nearest[goal] = MIN(self->nearest[goal], distances[goal]);
    self->nearest_free[goal] = MIN(self->nearest_free[goal], distances[goal] + extra);
  }
}

/* Returns FALSE if no box can reach one of them. */
static gboolean
bound_by_goals(const SkbLayoutBounds *self, SkbLayoutBound *bound)
{
  for (int goal = 0; goal < self->field->n_goals; goal++) {
    if (self->nearest[goal] == SKB_FAR) {
      bound->bare_goal = self->field->goals[goal];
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
  const SkbPlayfield *field = self->field;
  int n_spare = skb_playfield_count_spare_tiles(field);
  gsize stride = field->n_goals + 1;
  guint needed_pushes = 0; /* of the boxes that every win has at an end */
  int n_useful_tiles = 0;

  *bound = (SkbLayoutBound){0};
  field->budget->work += 8 + (guint64)field->n_boxes * stride;
  for (int goal = 0; goal < field->n_goals; goal++)
    self->nearest_free[goal] = self->nearest[goal] = SKB_FAR;

  for (int i = 0; i < field->n_kinds; i++) {
    const SkbBoxKind *kind = &field->kinds[i];
    gboolean is_needed = kind->letter != SKB_GOAL_NONE || kind->n_tiles > n_spare;

    for (int box = kind->first_box; box < kind->first_box + kind->n_boxes; box++) {
      const guint16 *distances = self->distances[i] + layout[box] * stride;
      guint to_end = layout[box] == SKB_ABSENT ? SKB_FAR : distances[field->n_goals];

      if (to_end == SKB_FAR) {
        if (is_needed)
          bound->lost_box = layout[box];
        continue;
      }
      n_useful_tiles += kind->n_tiles;
      needed_pushes += is_needed ? to_end : 0;
      offer_to_goals(self, distances, to_end == 0);
    }
  }

  /* The loss of a needed box leaves its own goals bare, or too few tiles. */
  bound->pushes = (needed_pushes + field->limit - 1) / field->limit;
  bound->guess = needed_pushes;
  return bound_by_goals(self, bound) && n_useful_tiles >= field->n_goals;
}
