#include "document/play/mid-move.h"

void
mid_move_clear(MidMove *self)
{
  g_clear_pointer(&self->cells, g_array_unref);
  g_clear_pointer(&self->indices, g_hash_table_unref);
}

MidMoveCell *
mid_move_ensure(MidMove *self, SkbPoint at, SkbPiece piece)
{
  if (self->cells == NULL)
    *self = (MidMove){g_array_new(FALSE, FALSE, sizeof(MidMoveCell)), g_hash_table_new(NULL, NULL)};

  guint found = GPOINTER_TO_UINT(g_hash_table_lookup(self->indices, point_to_key(at)));
  if (found == 0) {
    MidMoveCell cell = {at, piece};

    g_array_append_val(self->cells, cell);
    found = self->cells->len;
    g_hash_table_insert(self->indices, point_to_key(at), GUINT_TO_POINTER(found));
  }
  return &g_array_index(self->cells, MidMoveCell, found - 1);
}

static MidMoveCell *
get_cell(MidMove *self, SkbPoint at)
{
  return mid_move_ensure(self, at, SKB_PIECE_NONE);
}

void
mid_move_lift(MidMove *self, const SkbStepList *steps, gboolean at_end)
{
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);

    get_cell(self, at_end ? step->to : step->from)->piece = SKB_PIECE_NONE;
  }
}

void
mid_move_drop(MidMove *self, const SkbStepList *steps, gboolean at_end)
{
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    const SkbStep *step = skb_step_list_get(steps, i);

    get_cell(self, at_end ? step->to : step->from)->piece = step->piece;
  }
}

void
mid_move_set_pits(MidMove *self, const SkbPlan *plan, guint wave, gboolean after)
{
  const SkbStepList *falls = skb_plan_get_wave_falls(plan, wave);

  for (guint i = 0; i < skb_step_list_get_length(falls); i++) {
    const SkbStep *fall = skb_step_list_get(falls, i);

    *get_cell(self, fall->to) =
        after ? (MidMoveCell){fall->to, SKB_PIECE_NONE, MID_MOVE_GROUND_FILLED_PIT}
              : (MidMoveCell){fall->to, fall->piece, MID_MOVE_GROUND_PIT};
  }
}

void
mid_move_set_gates(MidMove *self, const SkbPlan *plan, guint wave, gboolean after)
{
  for (gboolean opened = FALSE; opened <= TRUE; opened++) {
    guint n_gates;
    const SkbPoint *gates = skb_plan_get_wave_gates(plan, wave, opened, &n_gates);

    for (guint i = 0; i < n_gates; i++)
      get_cell(self, gates[i])->ground =
          opened == after ? MID_MOVE_GROUND_OPEN_GATE : MID_MOVE_GROUND_CLOSED_GATE;
  }
}

void
mid_move_complete(MidMove *self, const MidMove *other)
{
  for (guint i = 0; i < mid_move_get_length(other); i++) {
    MidMoveCell given = g_array_index(other->cells, MidMoveCell, i);
    MidMoveCell *cell = mid_move_ensure(self, given.at, given.piece);

    if (cell->ground == MID_MOVE_GROUND_SAME)
      cell->ground = given.ground;
  }
}
