#include "solver/puzzle/skb-path-private.h"

#include "solver/puzzle/skb-links-private.h"
#include "solver/puzzle/skb-pushes-private.h"

/* Returns the spot before @spot on a shortest walk. Keeping the @direction where it can makes for
 * straight walks. */
static int
step_back(const SkbState *state, const guint16 *distances, int spot, int *direction)
{
  const SkbLinks *links = state->links != NULL ? skb_state_get_links(state) : NULL;

  for (int i = 0; links != NULL && i < links->length; i++) {
    const SkbLink *link = &links->items[i];

    if (link->ends[SKB_BACKWARD] == spot &&
        distances[link->ends[SKB_FORWARD]] == distances[spot] - 1) {
      *direction = link->direction;
      return link->ends[SKB_FORWARD];
    }
  }
  while (distances[spot - state->puzzle->delta[*direction]] != distances[spot] - 1)
    *direction = (*direction + 1) % SKB_N_DIRECTIONS;
  return spot - state->puzzle->delta[*direction];
}

static void
append_walk(const SkbState *state, int target, guint16 *distances, GString *moves)
{
  skb_state_measure_walks(state, target, distances);
  g_assert(distances[target] != SKB_FAR);

  gsize start = moves->len;
  int d = 0;
  g_string_set_size(moves, start + distances[target]);
  for (int spot = target; distances[spot] > 0;) {
    spot = step_back(state, distances, spot, &d);
    moves->str[start + distances[spot]] = skb_direction_to_letter(d);
  }
}

char *
skb_path_to_lurd(const SkbVector *path, const SkbPuzzle *puzzle)
{
  g_autoptr(GString) moves = g_string_new(NULL);
  guint16 *distances = skb_budget_new(puzzle->budget, guint16, puzzle->n_cells);
  SkbState state;

  skb_state_init(&state, puzzle);
  for (guint i = 0; i < path->length; i++) {
    SkbPush push = skb_vector_at(path, SkbPush, i);

    append_walk(&state, push.from, distances, moves);
    g_string_append_c(moves, g_ascii_toupper(skb_direction_to_letter(push.direction)));
    skb_state_push(&state, push);
    if (moves->len > SKB_MAX_MOVES)
      skb_budget_stop(puzzle->budget, SKB_STOP_CAUSE_SIZE);
    if (!skb_budget_spend(puzzle->budget, 1))
      return NULL;
  }
  if (puzzle->exits != NULL && skb_budget_spend(puzzle->budget, 1))
    append_walk(&state, skb_state_find_exit(&state, distances), distances, moves);
  if (moves->len > SKB_MAX_MOVES)
    skb_budget_stop(puzzle->budget, SKB_STOP_CAUSE_SIZE);
  return g_string_free(g_steal_pointer(&moves), FALSE);
}

void
skb_path_reverse(SkbVector *path, guint first)
{
  for (guint i = first, end = path->length; i + 1 < end; i++, end--) {
    SkbPush push = skb_vector_at(path, SkbPush, i);
    skb_vector_at(path, SkbPush, i) = skb_vector_at(path, SkbPush, end - 1);
    skb_vector_at(path, SkbPush, end - 1) = push;
  }
}
