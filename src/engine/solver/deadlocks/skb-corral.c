#include "solver/deadlocks/skb-corral-private.h"

#include "solver/puzzle/skb-specials-private.h"

#define NOT_URGENT G_MAXINT

void
skb_corrals_init(SkbCorrals *self, const SkbPuzzle *puzzle)
{
  *self = (SkbCorrals){
      .puzzle = puzzle,
      .unseen = skb_puzzle_new_bits(puzzle),
      .region = skb_puzzle_new_bits(puzzle),
      .members = skb_puzzle_new_bits(puzzle),
      .fence = skb_puzzle_new_key(puzzle),
      .movable = skb_puzzle_new_bits(puzzle),
  };
}

static void
add_box(SkbCorrals *self, int spot)
{
  skb_bits_add(self->members, spot);
  self->fence[self->fence_length++] = spot;
  self->needs_work |= self->puzzle->goal_at[spot] == SKB_GOAL_NONE;
}

static void
add_region(SkbCorrals *self, const SkbState *state, const SkbBits *reach, int seed)
{
  const SkbPuzzle *puzzle = self->puzzle;

  self->leaks |= !skb_bits_has(state->open, seed);
  if (self->leaks)
    return;
  skb_puzzle_flood(puzzle, state->open, seed, self->region);
  skb_bits_unite(self->members, self->region, puzzle->n_words);
  self->leaks |= skb_bits_meet(self->region, reach, puzzle->n_words);
  self->needs_work |= skb_bits_meet(self->region, puzzle->goal_bits, puzzle->n_words);
  for (int box = 0; box < puzzle->n_boxes; box++) {
    int spot = state->anchors[box];
    if (spot != SKB_ABSENT && !skb_bits_has(self->members, spot) &&
        skb_puzzle_touches(puzzle, self->region, spot))
      add_box(self, spot);
  }
  puzzle->budget->work += 2 * puzzle->n_boxes;
}

/* Takes in whatever keeps the pusher from a push on the fence. Returns the number of pushes. */
static int
close_corral(SkbCorrals *self, const SkbState *state, const SkbBits *reach)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int n_pushes = 0;

  for (int i = 0; i < self->fence_length && !self->leaks; i++) {
    int spot = self->fence[i];
    for (guint steps = puzzle->kinds->steps[spot]; steps != 0; steps &= steps - 1) {
      int behind = spot - puzzle->delta[__builtin_ctz(steps)];
      int ahead = 2 * spot - behind;

      if (skb_bits_has(self->members, behind) ||
          (skb_bits_has(self->members, ahead) && state->box_at[ahead] >= 0))
        continue;

      int obstacle = skb_bits_has(reach, behind) ? ahead : behind;
      if (skb_bits_has(reach, obstacle))
        return NOT_URGENT;
      if (state->box_at[obstacle] >= 0)
        add_box(self, obstacle);
      else if (!skb_bits_has(self->members, obstacle))
        add_region(self, state, reach, obstacle);
      n_pushes += obstacle == ahead && state->box_at[ahead] < 0;
    }
  }
  if (puzzle->specials != NULL)
    self->leaks |= skb_bits_meet(self->members, puzzle->specials->leaky, puzzle->n_words);
  return self->needs_work && !self->leaks ? n_pushes : NOT_URGENT;
}

const SkbBits *
skb_corrals_find_urgent(SkbCorrals *self, const SkbState *state, const SkbBits *reach)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int fewest = NOT_URGENT;

  if (!puzzle->classic)
    return NULL;
  skb_bits_subtract(self->unseen, state->open, reach, puzzle->n_words);
  for (int seed; fewest > 0 && (seed = skb_bits_first(self->unseen, puzzle->n_words)) != 0 &&
                 skb_budget_spend(puzzle->budget, 8);) {
    skb_bits_empty(self->members, puzzle->n_words);
    self->fence_length = 0;
    self->needs_work = self->leaks = FALSE;
    add_region(self, state, reach, seed);
    skb_bits_subtract(self->unseen, self->unseen, self->region, puzzle->n_words);

    int n_pushes = close_corral(self, state, reach);
    if (n_pushes < fewest) {
      fewest = n_pushes;
      skb_bits_copy(self->movable, self->members, puzzle->n_words);
    }
  }
  return fewest == NOT_URGENT ? NULL : self->movable;
}
