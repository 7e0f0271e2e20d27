#include "solver/search/skb-packing-private.h"

void
skb_packing_reset(SkbPacking *self, const SkbPuzzle *puzzle, int n_stages)
{
  gpointer old[] = {self->stages, self->spots, self->last_stage, self->n_waiting, self->is_packed};

  for (gsize i = 0; i < G_N_ELEMENTS(old); i++)
    skb_budget_release(puzzle->budget, old[i]);
  *self = (SkbPacking){
      .puzzle = puzzle,
      .stages = skb_budget_new(puzzle->budget, SkbStage, n_stages),
      .n_stages = n_stages,
      .spots = skb_puzzle_new_bits(puzzle),
      .last_stage = skb_budget_new(puzzle->budget, guint16, puzzle->n_kinds * puzzle->n_cells),
      .n_waiting = skb_budget_new(puzzle->budget, guint16, n_stages + 1),
      .is_packed = skb_budget_new(puzzle->budget, guint8, puzzle->n_boxes),
  };
}

/* Returns the box of this kind on this anchor, or -1. */
static inline int
find_box(const SkbState *state, const SkbKind *kind, int anchor)
{
  int box = state->box_at[anchor];
  return box >= 0 && state->anchors[box] == anchor && state->puzzle->kind_of[box] == kind ? box
                                                                                          : -1;
}

int
skb_packing_count_done(const SkbPacking *self, const SkbState *state)
{
  int n_missing = 0;
  int n_done = 0;

  for (int i = 0; i < self->n_stages; i++) {
    const SkbStage *stage = &self->stages[i];
    n_missing += find_box(state, stage->kind, stage->to) < 0;
    n_missing -= stage->from != SKB_ABSENT && find_box(state, stage->kind, stage->from) < 0;
    if (n_missing == 0 || i < self->n_unordered)
      n_done = i + 1 - n_missing;
  }
  self->puzzle->budget->work += self->n_stages;
  return n_done;
}

static gboolean
may_be_ahead(const SkbStage *stage, int n_done)
{
  return stage->earliest != 0 && stage->earliest <= n_done + 1;
}

int
skb_packing_count_ahead(const SkbPacking *self, const SkbState *state, int n_done)
{
  int n_ahead = 0;

  if (!self->allows_ahead)
    return 0;
  for (int i = MAX(n_done, self->n_unordered); i < self->n_stages; i++) {
    const SkbStage *stage = &self->stages[i];
    n_ahead += may_be_ahead(stage, n_done) && find_box(state, stage->kind, stage->to) >= 0;
  }
  self->puzzle->budget->work += self->n_stages - n_done;
  return n_ahead;
}

/* Marks the boxes that the first @n_done stages account for. */
static void
mark_packed(SkbPacking *self, const SkbState *state, int n_done)
{
  memset(self->is_packed, 0, self->puzzle->n_boxes);
  for (int i = 0; i < n_done; i++) {
    const SkbStage *stage = &self->stages[i];
    int left = find_box(state, stage->kind, stage->from);
    int arrived = find_box(state, stage->kind, stage->to);
    if (left >= 0)
      self->is_packed[left] = FALSE;
    if (arrived >= 0)
      self->is_packed[arrived] = TRUE;
  }
}

int
skb_packing_count_late(SkbPacking *self, const SkbState *state, int n_done)
{
  const SkbPuzzle *puzzle = self->puzzle;
  int backlog = 0;
  int n_late = 0;

  n_done = MAX(n_done, self->n_unordered);
  mark_packed(self, state, n_done);
  memset(self->n_waiting, 0, sizeof(guint16) * (self->n_stages + 1));
  for (int box = 0; box < puzzle->n_boxes; box++) {
    int last_stage = *skb_packing_last_stage(self, puzzle->kind_of[box], state->anchors[box]);
    self->n_waiting[MAX(n_done, last_stage)] += !self->is_packed[box];
  }
  for (int i = n_done; i <= self->n_stages; i++) {
    backlog += self->n_waiting[i] - (i > n_done && self->stages[i - 1].from == SKB_ABSENT);
    n_late = MAX(n_late, backlog);
  }
  puzzle->budget->work += 2 * puzzle->n_boxes;
  return n_late;
}
