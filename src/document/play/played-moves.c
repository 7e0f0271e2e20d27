#include "document/play/played-moves.h"

#include "document/history/cell.h"

PlayedMoves
played_moves_make(gboolean backwards)
{
  return (PlayedMoves){g_ptr_array_new_with_free_func((GDestroyNotify)skb_plan_unref), backwards,
                       points_new()};
}

void
played_moves_clear(PlayedMoves *self)
{
  g_ptr_array_unref(self->plans);
  g_array_unref(self->cells);
}

void
played_moves_add_cells(PlayedMoves *self, const SkbStepList *steps)
{
  for (guint i = 0; i < skb_step_list_get_length(steps); i++) {
    g_array_append_val(self->cells, skb_step_list_get(steps, i)->from);
    g_array_append_val(self->cells, skb_step_list_get(steps, i)->to);
  }
}

void
played_moves_add_last_plan(PlayedMoves *self, SkbGame *game)
{
  SkbPlan *plan = skb_plan_new();

  skb_game_plan_last(game, plan);
  g_ptr_array_add(self->plans, plan);
  for (guint wave = 0; wave < skb_plan_get_n_waves(plan); wave++) {
    for (gboolean opened = FALSE; opened <= TRUE; opened++) {
      guint n_gates;
      const SkbPoint *gates = skb_plan_get_wave_gates(plan, wave, opened, &n_gates);

      g_array_append_vals(self->cells, gates, n_gates);
    }
  }
}
