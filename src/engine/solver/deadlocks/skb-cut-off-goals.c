#include "solver/deadlocks/skb-cut-off-goals-private.h"

#include "solver/puzzle/skb-special-pushes-private.h"

void
skb_cut_off_goals_init(SkbCutOffGoals *self, const SkbPuzzle *puzzle)
{
  gsize size = sizeof(SkbBits) * puzzle->n_words;

  *self = (SkbCutOffGoals){
      .puzzle = puzzle,
      .key = skb_puzzle_new_key(puzzle),
      .frozen = skb_puzzle_new_bits(puzzle),
      .unmatched = skb_puzzle_new_bits(puzzle),
      .unseen = skb_puzzle_new_bits(puzzle),
      .boxes = skb_puzzle_new_bits(puzzle),
      .goal_of = skb_budget_new(puzzle->budget, int, puzzle->n_cells),
  };
  skb_table_init(&self->zones, puzzle->budget, size, size * puzzle->n_goals);
  skb_state_init(&self->state, puzzle);
  self->state.is_lenient = TRUE;
  skb_routes_init(&self->routes, puzzle);
}

/* Pulls a box from the goal, with the pusher on each side in turn. */
static void
find_zone(SkbCutOffGoals *self, int box, int goal, SkbBits *zone)
{
  const SkbPuzzle *puzzle = self->puzzle;
  SkbState *state = &self->state;

  /* After a special push the pusher may be anywhere. */
  if (skb_puzzle_has_special_pushes(puzzle, SKB_BACKWARD, puzzle->kinds, goal)) {
    memset(zone, 0xff, sizeof(SkbBits) * puzzle->n_words);
    return;
  }
  skb_state_drop(state, box, goal);
  for (int d = 0; d < SKB_N_DIRECTIONS; d++) {
    state->pusher = goal + puzzle->delta[d];
    if (!skb_bits_has(state->open, state->pusher) ||
        (skb_bits_has(zone, goal) && skb_routes_look_up(&self->routes, goal, state->pusher) >= 0))
      continue;
    for (int i = skb_routes_find(&self->routes, state, SKB_BACKWARD, box) - 1; i >= 0; i--)
      skb_bits_add(zone, skb_routes_get(&self->routes, i)->anchor);
  }
  skb_bits_add(zone, goal);
  skb_state_remove(state, box);
}

static void
find_zones(SkbCutOffGoals *self, const SkbState *whole, const guint8 *is_frozen, SkbBits *zones)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int free_box = 0;

  for (int box = 0; box < puzzle->n_boxes; box++) {
    self->key[box] = is_frozen[box] ? whole->anchors[box] : SKB_ABSENT;
    free_box = is_frozen[box] ? free_box : box;
  }
  skb_state_load(&self->state, self->key);
  for (int i = 0; i < puzzle->n_goals && skb_budget_spend(puzzle->budget, 1); i++)
    if (!skb_bits_has(self->frozen, puzzle->goals[i]))
      find_zone(self, free_box, puzzle->goals[i], zones + i * puzzle->n_words);
}

/* Gives the goal a box, for which another goal may have to take a different one. */
static gboolean
match(SkbCutOffGoals *self, const SkbBits *zones, int goal) // NOLINT(misc-no-recursion)
{
  int n_words = self->puzzle->n_words;
  const SkbBits *zone = zones + goal * n_words;

  self->puzzle->budget->work += 2 * n_words;
  for (int i = 0; i < n_words; i++) {
    if ((zone[i] & self->unmatched[i]) != 0) {
      int spot = i * 64 + __builtin_ctzll(zone[i] & self->unmatched[i]);
      skb_bits_remove(self->unmatched, spot);
      self->goal_of[spot] = goal;
      return TRUE;
    }
  }
  for (int i = 0; i < n_words; i++) {
    while ((zone[i] & self->unseen[i]) != 0) {
      int spot = i * 64 + __builtin_ctzll(zone[i] & self->unseen[i]);
      skb_bits_remove(self->unseen, spot);
      if (match(self, zones, self->goal_of[spot])) {
        self->goal_of[spot] = goal;
        return TRUE;
      }
    }
  }
  return FALSE;
}

gboolean
skb_cut_off_goals_find(SkbCutOffGoals *self, const SkbState *state, const guint8 *is_frozen)
{
  const SkbPuzzle *puzzle = self->puzzle;
  gboolean is_new;

  skb_bits_empty(self->frozen, puzzle->n_words);
  skb_bits_empty(self->boxes, puzzle->n_words);
  for (int box = 0; box < puzzle->n_boxes; box++)
    skb_bits_add(is_frozen[box] ? self->frozen : self->boxes, state->anchors[box]);

  int node = skb_table_add(&self->zones, self->frozen, &is_new);
  if (node == SKB_NO_NODE)
    return FALSE;

  SkbBits *zones = skb_table_record(&self->zones, node);
  if (is_new)
    find_zones(self, state, is_frozen, zones);
  skb_bits_copy(self->unmatched, self->boxes, puzzle->n_words);
  for (int i = 0; i < puzzle->n_goals && skb_budget_spend(puzzle->budget, 4); i++) {
    skb_bits_copy(self->unseen, self->boxes, puzzle->n_words);
    if (!skb_bits_has(self->frozen, puzzle->goals[i]) && !match(self, zones, i))
      return TRUE;
  }
  return FALSE;
}
