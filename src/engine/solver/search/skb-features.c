#include "solver/search/skb-features-private.h"

#include "solver/search/skb-feature-queue-private.h"

void
skb_survey_init(SkbSurvey *self, const SkbStrategy *strategy, const SkbStyle *style,
                SkbPacking *packing)
{
  *self = (SkbSurvey){
      .side = strategy->side,
      .style = style,
      .packing = packing,
      .freeze = &strategy->deadlocks->freeze,
      .rest = skb_puzzle_new_bits(strategy->puzzle),
      .region = skb_puzzle_new_bits(strategy->puzzle),
      .options = SKB_VECTOR_OF(SkbOption),
  };
  skb_trips_init(&self->trips, strategy->puzzle);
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

/* What the trips of one box have in common: the features with that box off the board. */
typedef struct {
  int box;
  int from;
  SkbFeatures without;
  int last_call; /* of the anchor for which `without.n_late` was counted */
} Tour;

/* The box must be at the end of the trip. */
static SkbFeatures
judge_trip(SkbSurvey *self, const SkbState *state, const SkbBits *reach, Tour *tour,
           const SkbTrip *trip)
{
  const SkbPuzzle *puzzle = state->puzzle;
  SkbFeatures features = tour->without;
  int call = *skb_packing_last_call(self->packing, puzzle->kind_of[tour->box], trip->anchor);

  if (skb_bits_has(self->packing->spots, trip->anchor)) {
    features.n_done = skb_packing_count_done(self->packing, state);
    features.n_late = skb_packing_count_late(self->packing, state, features.n_done);
  } else if (call != tour->last_call) {
    features.n_late = skb_packing_count_late(self->packing, state, features.n_done);
    tour->without.n_late = features.n_late;
    tour->last_call = call;
  }
  features.n_regions += trip->n_regions;
  features.tightness += skb_puzzle_count_arcs(puzzle, state->open, trip->anchor);
  skb_bits_subtract(self->rest, trip->reach, reach, puzzle->n_words);
  skb_bits_remove(self->rest, tour->from);
  features.opens = skb_bits_first(self->rest, puzzle->n_words) != 0;
  return features;
}

static void
list_options(SkbSurvey *self, SkbState *state, const SkbBits *reach, int box)
{
  SkbBudget *budget = state->puzzle->budget;
  int n_trips = skb_trips_find(&self->trips, state, self->side, box);
  Tour tour = {box, state->anchors[box], .last_call = -1};

  if (n_trips < 2)
    return;
  skb_state_lift(state, box);
  tour.without = (SkbFeatures){
      .n_done = skb_packing_count_done(self->packing, state),
      .n_regions = self->now.n_regions - skb_trips_get(&self->trips, 0)->n_regions,
      .tightness = -skb_puzzle_count_arcs(state->puzzle, state->open, tour.from),
  };
  for (int i = 1; i < n_trips && skb_budget_spend(budget, 20); i++) {
    const SkbTrip *trip = skb_trips_get(&self->trips, i);
    SkbOption *option = NULL;

    skb_state_drop(state, box, trip->anchor);
    if (self->side == SKB_BACKWARD || skb_freeze_find_loss(self->freeze, state, &box, 1) < 0)
      option = skb_vector_add(&self->options, budget);
    if (option != NULL) {
      SkbFeatures then = judge_trip(self, state, reach, &tour, trip);
      int length = skb_style_blur(self->style, trip->length, tour.from, trip->anchor);
      *option = (SkbOption){{box, trip->anchor, trip->pusher}, then, rank_of(&then, length)};
    }
    skb_state_lift(state, box);
  }
  skb_state_drop(state, box, tour.from);
}

void
skb_survey_take(SkbSurvey *self, SkbState *state, const SkbBits *reach, const SkbBits *movable)
{
  const SkbPuzzle *puzzle = state->puzzle;
  int n_done = skb_packing_count_done(self->packing, state);

  self->now = (SkbFeatures){
      .n_done = n_done,
      .n_late = skb_packing_count_late(self->packing, state, n_done),
      .n_regions = skb_puzzle_count_regions(puzzle, state->open, self->rest, self->region),
  };
  self->options.length = 0;
  for (int box = 0; box < puzzle->n_boxes && skb_budget_spend(puzzle->budget, 1); box++)
    if (movable == NULL || skb_bits_has(movable, state->anchors[box]))
      list_options(self, state, reach, box);
}
