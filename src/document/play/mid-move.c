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

static void
show_pits(MidMove *self, const SkbStepList *tiles, gboolean are_filled)
{
  for (guint i = 0; i < skb_step_list_get_length(tiles); i++) {
    const SkbStep *tile = skb_step_list_get(tiles, i);

    *get_cell(self, tile->to) =
        are_filled ? (MidMoveCell){tile->to, SKB_PIECE_NONE, MID_MOVE_GROUND_FILLED_PIT}
                   : (MidMoveCell){tile->to, tile->piece, MID_MOVE_GROUND_PIT};
  }
}

void
mid_move_show(MidMove *self, const SkbPhase *phase, gboolean after)
{
  if (phase->kind == SKB_EVENT_MOVE) {
    mid_move_lift(self, phase->steps, !after);
    mid_move_drop(self, phase->steps, after);
  } else if (phase->kind == SKB_EVENT_ATTEMPT) {
    mid_move_drop(self, phase->steps, FALSE);
  } else if (phase->kind == SKB_EVENT_FALL || phase->kind == SKB_EVENT_RISE) {
    show_pits(self, phase->steps, (phase->kind == SKB_EVENT_FALL) == after);
  } else if (phase->kind == SKB_EVENT_GATE) {
    for (guint i = 0; i < phase->n_events; i++)
      get_cell(self, phase->gates[i])->ground =
          (i < phase->n_opened) == after ? MID_MOVE_GROUND_OPEN_GATE : MID_MOVE_GROUND_CLOSED_GATE;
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
