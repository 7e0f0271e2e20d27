#include "document/play/interim.h"

void
interim_clear(Interim *self)
{
  g_clear_pointer(&self->cells, g_array_unref);
  g_clear_pointer(&self->indices, g_hash_table_unref);
}

InterimCell *
interim_ensure(Interim *self, SkbPoint at, SkbPiece piece)
{
  if (self->cells == NULL)
    *self = (Interim){g_array_new(FALSE, FALSE, sizeof(InterimCell)), g_hash_table_new(NULL, NULL)};

  guint found = GPOINTER_TO_UINT(g_hash_table_lookup(self->indices, point_to_key(at)));
  if (found == 0) {
    InterimCell cell = {at, piece};

    g_array_append_val(self->cells, cell);
    found = self->cells->len;
    g_hash_table_insert(self->indices, point_to_key(at), GUINT_TO_POINTER(found));
  }
  return &g_array_index(self->cells, InterimCell, found - 1);
}

static InterimCell *
get_cell(Interim *self, SkbPoint at)
{
  return interim_ensure(self, at, SKB_PIECE_NONE);
}

void
interim_lift(Interim *self, const SkbStepList *steps, gboolean at_end)
{
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);

    get_cell(self, at_end ? step->to : step->from)->piece = SKB_PIECE_NONE;
  }
}

void
interim_drop(Interim *self, const SkbStepList *steps, gboolean at_end)
{
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);

    get_cell(self, at_end ? step->to : step->from)->piece = step->piece;
  }
}

void
interim_set_pits(Interim *self, const SkbPlan *plan, guint wave, gboolean after)
{
  const SkbStepList *falls = skb_plan_get_wave_falls(plan, wave);

  for (guint i = 0; i < skb_step_list_get_length(falls); i++) {
    const SkbStep *fall = skb_step_list_get(falls, i);

    *get_cell(self, fall->to) =
        after ? (InterimCell){fall->to, SKB_PIECE_NONE, INTERIM_GROUND_FILLED_PIT}
              : (InterimCell){fall->to, fall->piece, INTERIM_GROUND_PIT};
  }
}

void
interim_set_gates(Interim *self, const SkbPlan *plan, guint wave, gboolean after)
{
  for (gboolean opened = FALSE; opened <= TRUE; opened++) {
    guint n_gates;
    const SkbPoint *gates = skb_plan_get_wave_gates(plan, wave, opened, &n_gates);

    for (guint i = 0; i < n_gates; i++)
      get_cell(self, gates[i])->ground =
          opened == after ? INTERIM_GROUND_OPEN_GATE : INTERIM_GROUND_CLOSED_GATE;
  }
}

void
interim_complete(Interim *self, const Interim *other)
{
  for (guint i = 0; i < interim_get_length(other); i++) {
    InterimCell given = g_array_index(other->cells, InterimCell, i);
    InterimCell *cell = interim_ensure(self, given.at, given.piece);

    if (cell->ground == INTERIM_GROUND_SAME)
      cell->ground = given.ground;
  }
}
