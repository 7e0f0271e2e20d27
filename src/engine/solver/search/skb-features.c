#include "solver/search/skb-features-private.h"

#include "solver/puzzle/skb-specials-private.h"
#include "solver/search/skb-feature-queue-private.h"

void
skb_options_init(SkbOptions *self, const SkbStrategy *strategy, const SkbRunSettings *settings,
                 SkbPacking *packing)
{
  *self = (SkbOptions){
      .side = strategy->side,
      .settings = settings,
      .packing = packing,
      .freeze = &strategy->deadlocks->freeze,
      .rest = skb_puzzle_new_bits(strategy->puzzle),
      .region = skb_puzzle_new_bits(strategy->puzzle),
      .list = SKB_VECTOR_OF(SkbOption),
  };
  skb_routes_init(&self->routes, strategy->puzzle);
}

static guint64
rank_of(const SkbFeatures *features, int length)
{
  guint64 rank = skb_rank_append(0, 8, 255 - features->n_done);

  rank = skb_rank_append(rank, 6, features->n_regions);
  rank = skb_rank_append(rank, 6, features->n_late);
  rank = skb_rank_append(rank, 8, 128 + features->tightness);
  return skb_rank_append(rank, 14, length);
}

static void
count_stages(const SkbOptions *self, const SkbState *state, SkbFeatures *features)
{
  features->n_in_turn = skb_packing_count_done(self->packing, state);
  features->n_done =
      features->n_in_turn + skb_packing_count_ahead(self->packing, state, features->n_in_turn);
}

/* A shut gate may part only the ways of boxes, so a bare plate counts as a region too. */
static int
count_bare_plates(const SkbState *state)
{
  const SkbPuzzle *puzzle = state->puzzle;
  int count = 0;

  for (int i = 0; puzzle->specials != NULL && i < puzzle->n_words; i++)
    count += __builtin_popcountll(puzzle->specials->supports[i] & state->open[i]);
  return count;
}

static gboolean
is_plate(const SkbPuzzle *puzzle, int spot)
{
  return puzzle->cells[spot].terrain == SKB_TERRAIN_PLATE;
}

/* What the routes of one box have in common: the features with that box off the board. */
typedef struct {
  int box;
  int from;
  SkbFeatures without;
  int last_stage; /* of the anchor for which `without.n_late` was counted */
} MovingBox;

/* The box must be at the end of the route. */
static SkbFeatures
find_features(SkbOptions *self, const SkbState *state, const SkbBits *reach, MovingBox *moving,
              const SkbBoxRoute *route)
{
  const SkbPuzzle *puzzle = state->puzzle;
  SkbFeatures features = moving->without;
  int call = *skb_packing_last_stage(self->packing, puzzle->kind_of[moving->box], route->anchor);

  if (skb_bits_has(self->packing->spots, route->anchor))
    count_stages(self, state, &features);
  if (features.n_in_turn != moving->without.n_in_turn) {
    features.n_late = skb_packing_count_late(self->packing, state, features.n_in_turn);
  } else if (call != moving->last_stage) {
    features.n_late = skb_packing_count_late(self->packing, state, features.n_in_turn);
    moving->without.n_late = features.n_late;
    moving->last_stage = call;
  }
  features.n_regions +=
      route->n_regions + is_plate(puzzle, moving->from) - is_plate(puzzle, route->anchor);
  features.tightness += skb_puzzle_count_arcs(puzzle, state->open, route->anchor);
  skb_bits_subtract(self->rest, route->reach, reach, puzzle->n_words);
  skb_bits_remove(self->rest, moving->from);
  features.opens = skb_bits_meet(self->rest, puzzle->ordinary, puzzle->n_words);
  return features;
}

static void
list_box_options(SkbOptions *self, SkbState *state, const SkbBits *reach, int box)
{
  SkbBudget *budget = state->puzzle->budget;
  int n_routes = skb_routes_find(&self->routes, state, self->side, box);
  MovingBox moving = {box, state->anchors[box], .last_stage = -1};

  if (n_routes < 2)
    return;
  skb_state_lift(state, box);
  moving.without = (SkbFeatures){
      .n_regions = self->now.n_regions - skb_routes_get(&self->routes, 0)->n_regions,
      .tightness = -skb_puzzle_count_arcs(state->puzzle, state->open, moving.from),
  };
  count_stages(self, state, &moving.without);
  for (int i = 1; i < n_routes && skb_budget_spend(budget, 20); i++) {
    const SkbBoxRoute *route = skb_routes_get(&self->routes, i);
    SkbOption *option = NULL;

    skb_state_drop(state, box, route->anchor);
    if (self->side == SKB_BACKWARD || skb_freeze_find_loss(self->freeze, state, &box, 1) < 0)
      option = skb_vector_add(&self->list, budget);
    if (option != NULL) {
      SkbFeatures then = find_features(self, state, reach, &moving, route);
      int length =
          skb_run_settings_add_noise(self->settings, route->length, moving.from, route->anchor);
      *option = (SkbOption){{box, route->anchor, route->pusher}, then, rank_of(&then, length)};
    }
    skb_state_lift(state, box);
  }
  skb_state_drop(state, box, moving.from);
}

void
skb_options_list(SkbOptions *self, SkbState *state, const SkbBits *reach, const SkbBits *movable)
{
  const SkbPuzzle *puzzle = state->puzzle;

  self->now =
      (SkbFeatures){.n_regions = skb_state_count_regions(state, reach, self->rest, self->region)};
  self->now.n_regions += count_bare_plates(state);
  count_stages(self, state, &self->now);
  self->now.n_late = skb_packing_count_late(self->packing, state, self->now.n_in_turn);
  self->list.length = 0;
  for (int box = 0; box < puzzle->n_boxes && skb_budget_spend(puzzle->budget, 1); box++)
    if ((movable == NULL || skb_bits_has(movable, state->anchors[box])) &&
        skb_routes_may_start(state, self->side, box, reach))
      list_box_options(self, state, reach, box);
}
