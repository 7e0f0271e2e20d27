#include "solver/search/skb-graph-private.h"

#include "solver/puzzle/skb-routes-private.h"
#include "solver/puzzle/skb-shifts-private.h"

static void
join(SkbGraph *self, SkbSide side, int own, int other)
{
  if (self->is_joined)
    return;
  self->is_joined = TRUE;
  self->joint[side] = own;
  self->joint[!side] = other;
}

int
skb_graph_visit(SkbGraph *self, SkbSide side, guint mark, int parent, const SkbState *state,
                SkbBits *reach)
{
  gboolean is_new;

  skb_state_pack(state, skb_state_find_reach(state, side, reach), self->key);
  int index = skb_table_add(&self->table, self->key, &is_new);
  if (index == SKB_NO_NODE)
    return SKB_NO_NODE;

  SkbNode *node = skb_graph_get(self, index);
  if (is_new) {
    *node = (SkbNode){parent, side};
    self->puzzle->budget->n_positions++;
  }
  if (node->side != side)
    join(self, side, parent, index);
  else if (side == SKB_FORWARD && skb_state_is_solved(state))
    join(self, side, index, SKB_NO_NODE);
  if (node->side != side || node->is_lost || (node->marks & mark) != 0)
    return SKB_NO_NODE;
  node->marks |= mark;
  return index;
}

void
skb_graph_forget(SkbGraph *self, guint mark)
{
  for (int i = 0; i < (int)self->table.nodes.length && skb_budget_spend(self->puzzle->budget, 1);
       i++)
    if (skb_graph_get(self, i)->parent != SKB_NO_NODE)
      skb_graph_get(self, i)->marks &= ~mark;
}

/* A root counts as visited by every strategy. */
static void
add_root(SkbGraph *self, SkbSide side, const SkbState *state, SkbBits *reach)
{
  int node = skb_graph_visit(self, side, G_MAXUINT16, SKB_NO_NODE, state, reach);

  if (node != SKB_NO_NODE)
    skb_vector_append(&self->roots[side], self->puzzle->budget, node);
}

void
skb_graph_init(SkbGraph *self, const SkbPuzzle *puzzle)
{
  SkbState state;

  *self = (SkbGraph){
      .puzzle = puzzle,
      .roots = {SKB_VECTOR_OF(int), SKB_VECTOR_OF(int)},
      .key = skb_puzzle_new_key(puzzle),
  };
  skb_table_init(&self->table, puzzle->budget, sizeof(SkbSpot) * puzzle->key_length,
                 sizeof(SkbNode));
  skb_state_init(&state, puzzle);
  add_root(self, SKB_FORWARD, &state, skb_puzzle_new_bits(puzzle));
}

static gboolean
is_free(const SkbState *state, const SkbKind *kind, int anchor)
{
  for (int i = 0; i < kind->tiles.length; i++)
    if (state->box_at[anchor + kind->tiles.offsets[i]] >= 0)
      return FALSE;
  return TRUE;
}

/* Puts a spare box as near as it can be to where one of its kind starts. */
static gboolean
guess_place(SkbState *state, int box)
{
  const SkbKind *kind = state->puzzle->kind_of[box];

  for (int i = 0; i < kind->n_places && skb_budget_spend(state->puzzle->budget, kind->tiles.length);
       i++) {
    if (is_free(state, kind, kind->places[i])) {
      skb_state_drop(state, box, kind->places[i]);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
lay_out(SkbState *state, const SkbEndings *endings, const SkbLayout *layout)
{
  int n_boxes = state->puzzle->n_boxes;

  for (int box = 0; box < n_boxes; box++)
    if (state->anchors[box] != SKB_ABSENT)
      skb_state_remove(state, box);
  for (int i = 0, box = 0; i < layout->length; i++, box++) {
    const SkbSlot *slot = &endings->slots[layout->slots[i]];
    box = MAX(box, slot->kind->first_box);
    skb_state_drop(state, box, slot->anchor);
  }
  for (int box = 0; box < n_boxes; box++)
    if (state->anchors[box] == SKB_ABSENT && !guess_place(state, box))
      return FALSE;
  return TRUE;
}

void
skb_graph_add_wins(SkbGraph *self, const SkbEndings *endings)
{
  const SkbPuzzle *puzzle = self->puzzle;
  SkbBits *reach = skb_puzzle_new_bits(puzzle);
  SkbBits *rest = skb_puzzle_new_bits(puzzle);
  SkbState state;

  /* No pull leads back to a start where the pusher may not step, or may only walk away from. */
  self->has_all_wins = endings->complete && puzzle->specials == NULL &&
                       skb_bits_has(puzzle->walkable, puzzle->start[puzzle->n_boxes]);
  skb_state_init(&state, puzzle);
  for (int i = 0; i < endings->n_layouts; i++) {
    const SkbLayout *layout = &endings->layouts[i];

    self->has_all_wins &= layout->length == puzzle->n_boxes;
    if (!lay_out(&state, endings, layout))
      continue;
    skb_bits_copy(rest, state.open, puzzle->n_words);
    for (int word = 0; puzzle->exits != NULL && word < puzzle->n_words; word++)
      rest[word] &= puzzle->exits[word];
    while ((state.pusher = skb_bits_first(rest, puzzle->n_words)) != 0 &&
           skb_budget_spend(puzzle->budget, 1)) {
      add_root(self, SKB_BACKWARD, &state, reach);
      skb_bits_subtract(rest, rest, reach, puzzle->n_words);
    }
  }
}

/* The nodes keep no moves, which saves memory. So tracing finds each link again. */
typedef struct {
  SkbState state;
  SkbRoutes routes;
  SkbBits *reach;
  SkbVector shifts;
  SkbSpot *key;
  SkbVector *path;
} Tracer;

static gboolean
link_by_push(Tracer *self, const SkbSpot *target)
{
  SkbState *state = &self->state;
  const SkbPuzzle *puzzle = state->puzzle;
  int pusher = state->pusher;

  skb_state_flood(state, SKB_FORWARD, self->reach);
  skb_state_list_shifts(state, SKB_FORWARD, self->reach, &self->shifts);
  for (int i = (int)self->shifts.length - 1; i >= 0; i--) {
    SkbShift shift = skb_vector_at(&self->shifts, SkbShift, i);
    if (shift.is_special)
      continue; /* it is found as a route */

    SkbPush push = skb_state_get_push(state, shift);
    skb_state_push(state, push);
    skb_state_pack(state, 0, self->key);
    gboolean arrived = memcmp(self->key, target, sizeof(SkbSpot) * puzzle->n_boxes) == 0;
    if (arrived) {
      skb_state_flood(state, SKB_FORWARD, self->reach);
      arrived = skb_bits_has(self->reach, target[puzzle->n_boxes]);
    }
    skb_state_unpush(state, push);
    if (arrived)
      skb_vector_append(self->path, puzzle->budget, push);
    if (arrived || !skb_budget_spend(puzzle->budget, 1))
      return TRUE;
  }
  state->pusher = pusher;
  return FALSE;
}

static gboolean
link_by_route(Tracer *self, int box, int anchor, int pusher)
{
  int last = skb_routes_find_way(&self->routes, &self->state, box, anchor, pusher);

  skb_routes_trace(&self->routes, last, self->path);
  return last >= 0;
}

/* Returns a box of @key whose kind and anchor no box of @other has, or -1. Both are sorted within each kind. */
static int
find_moved_box(const SkbPuzzle *puzzle, const SkbSpot *key, const SkbSpot *other)
{
  for (const SkbKind *kind = puzzle->kinds; kind < puzzle->kinds + puzzle->n_kinds; kind++) {
    int end = kind->first_box + kind->n_boxes;
    for (int i = kind->first_box, j = i; i < end; i++) {
      while (j < end && other[j] < key[i])
        j++;
      if (j == end || other[j] != key[i])
        return i;
    }
  }
  return -1;
}

static void
link_nodes(Tracer *self, const SkbSpot *from, const SkbSpot *to)
{
  const SkbPuzzle *puzzle = self->state.puzzle;
  int box = find_moved_box(puzzle, from, to);

  skb_state_load(&self->state, from);
  if (link_by_push(self, to))
    return;
  if (box >= 0) {
    link_by_route(self, box, to[find_moved_box(puzzle, to, from)], to[puzzle->n_boxes]);
    return;
  }
  /* A box went out and came back, to let the pusher through. */
  for (box = 0; box < puzzle->n_boxes; box++)
    if (link_by_route(self, box, to[box], to[puzzle->n_boxes]))
      return;
}

void
skb_graph_trace(const SkbGraph *self, SkbVector *path)
{
  const SkbPuzzle *puzzle = self->puzzle;
  SkbVector halves[SKB_N_SIDES] = {SKB_VECTOR_OF(int), SKB_VECTOR_OF(int)};
  Tracer tracer = {
      .reach = skb_puzzle_new_bits(puzzle),
      .shifts = SKB_VECTOR_OF(SkbShift),
      .key = skb_puzzle_new_key(puzzle),
      .path = path,
  };

  skb_state_init(&tracer.state, puzzle);
  skb_routes_init(&tracer.routes, puzzle);
  for (int side = 0; side < SKB_N_SIDES; side++)
    for (int i = self->joint[side]; i != SKB_NO_NODE; i = skb_graph_get(self, i)->parent)
      skb_vector_append(&halves[side], puzzle->budget, i);

  const SkbSpot *from = NULL;
  for (int i = -(int)halves[SKB_FORWARD].length;
       i < (int)halves[SKB_BACKWARD].length && skb_budget_spend(puzzle->budget, 1); i++) {
    int node = i < 0 ? skb_vector_at(&halves[SKB_FORWARD], int, -i - 1)
                     : skb_vector_at(&halves[SKB_BACKWARD], int, i);
    const SkbSpot *to = skb_table_key(&self->table, node);
    if (from != NULL)
      link_nodes(&tracer, from, to);
    from = to;
  }
}
