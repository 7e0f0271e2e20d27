#include "solver/hunt/skb-jobs-private.h"

#include "solver/puzzle/skb-placements-private.h"
#include "solver/puzzle/skb-specials-private.h"

/* The likeliest first. */
typedef enum {
  JOB_BRIDGE, /* a pit that parts the pusher from a goal or an exit */
  JOB_PLATE,
  JOB_ROAD,    /* a pit over which a box can get to a goal */
  JOB_PASSAGE, /* a pit that closes one for the pusher */
  JOB_PIT,
  JOB_NONE,
} Job;

static gboolean
is_bridge(const SkbPuzzle *puzzle, int pit, SkbBits *open, SkbBits *reach)
{
  int n_words = puzzle->n_words;

  skb_bits_copy(open, puzzle->inside, n_words);
  skb_bits_remove(open, pit);
  skb_puzzle_flood(puzzle, open, puzzle->start[puzzle->n_boxes], reach);
  skb_bits_subtract(open, open, reach, n_words);
  return skb_bits_meet(open, puzzle->goal_bits, n_words) ||
         (puzzle->exits != NULL && skb_bits_meet(open, puzzle->exits, n_words));
}

static Job
find_job(const SkbPuzzle *puzzle, int spot, const guint16 *distances, SkbBits *open, SkbBits *reach)
{
  if (puzzle->cells[spot].terrain == SKB_TERRAIN_PLATE)
    return puzzle->goal_at[spot] == SKB_GOAL_NONE ? JOB_PLATE : JOB_NONE;
  if (puzzle->specials->cellars[spot] == 0)
    return JOB_NONE;
  if (puzzle->goal_at[spot] != SKB_GOAL_NONE || is_bridge(puzzle, spot, open, reach))
    return JOB_BRIDGE;
  if (distances[spot] != SKB_FAR)
    return JOB_ROAD;
  return skb_puzzle_count_arcs(puzzle, puzzle->walkable, spot) > 1 ? JOB_PASSAGE : JOB_PIT;
}

void
skb_jobs_assign(SkbPuzzle *puzzle)
{
  const SkbKind *kind = puzzle->kinds;

  if (puzzle->specials == NULL || puzzle->n_kinds != 1 || kind->tiles.length > 1)
    return;

  SkbBits *open = skb_puzzle_new_bits(puzzle);
  SkbBits *reach = skb_puzzle_new_bits(puzzle);
  guint16 *distances = skb_budget_new(puzzle->budget, guint16, puzzle->n_cells);

  memcpy(puzzle->queue, puzzle->goals, sizeof(SkbSpot) * puzzle->n_goals);
  skb_kind_measure(kind, puzzle, SKB_FORWARD, puzzle->n_goals, distances);
  for (Job job = 0; job < JOB_NONE; job++) {
    for (int i = 0;
         i < kind->n_places && puzzle->n_spare_tiles > 0 && skb_budget_spend(puzzle->budget, 1);
         i++) {
      int spot = kind->places[i];

      if (find_job(puzzle, spot, distances, open, reach) == job)
        skb_puzzle_add_goal(puzzle, job == JOB_PLATE ? spot : puzzle->specials->cellars[spot]);
    }
  }
}
