#include "breadth-first.h"

#include "solver/puzzle/skb-placements-private.h"
#include "solver/puzzle/skb-shifts-private.h"
#include "solver/support/skb-table-private.h"

static void
add_position(SkbTable *table, const SkbState *state, SkbBits *reach, SkbSpot *key, int depth)
{
  gboolean is_new;

  skb_state_pack(state, skb_state_find_reach(state, SKB_FORWARD, reach), key);
  int node = skb_table_add(table, key, &is_new);
  if (is_new)
    *(int *)skb_table_record(table, node) = depth;
}

int
breadth_first_count_pushes(const SkbLevel *level)
{
  SkbSolver unlimited = {.memory_limit = G_MAXUINT64};
  g_auto(SkbBudget) budget;
  SkbPuzzle puzzle;
  SkbState state;
  SkbTable table;

  skb_budget_init(&budget, &unlimited, NULL);
  if (!skb_puzzle_init(&puzzle, level, &(SkbRestrictions){0}, &budget) ||
      !skb_placements_explore(&puzzle))
    g_error("The level is too large");

  SkbBits *reach = skb_puzzle_new_bits(&puzzle);
  SkbVector shifts = SKB_VECTOR_OF(SkbShift);
  SkbSpot *key = skb_puzzle_new_key(&puzzle);

  skb_state_init(&state, &puzzle);
  skb_table_init(&table, &budget, sizeof(SkbSpot) * puzzle.key_length, sizeof(int));
  add_position(&table, &state, reach, key, 0);
  for (int node = 0; node < (int)table.nodes.length; node++) {
    int depth = *(int *)skb_table_record(&table, node) + 1;

    skb_state_load(&state, skb_table_key(&table, node));
    skb_state_flood(&state, SKB_FORWARD, reach);
    skb_state_list_shifts(&state, SKB_FORWARD, reach, &shifts);
    for (int i = (int)shifts.length - 1; i >= 0; i--) {
      SkbPush push = skb_state_get_push(&state, skb_vector_at(&shifts, SkbShift, i));

      skb_state_push(&state, push);
      if (skb_state_is_solved(&state))
        return depth;
      add_position(&table, &state, reach, key, depth);
      skb_state_unpush(&state, push);
    }
  }
  return -1;
}
