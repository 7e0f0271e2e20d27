/* Moves first and asks afterwards. It shares no deciding code with the push planner, so that each
 * checks the other. */

#include "rules/skb-simulate-private.h"

/* A box that is run into leaves the grid at once, so nothing can run into it a second time. */
static void
dislodge(SkbPosition *position, SkbPoint cell, GArray *dislodged)
{
  guint id = skb_position_box_at(position, cell);
  if (id == SKB_NO_BOX)
    return;

  const SkbBox *box = &position->boxes[id];
  for (guint i = 0; i < box->n_tiles; i++)
    skb_position_lift(position, box->first_tile + i);
  g_array_append_val(dislodged, id);
}

static void
move_regardless(SkbPosition *position, SkbDirection direction, GArray *dislodged)
{
  position->pusher = skb_point_next(position->pusher, direction);
  dislodge(position, position->pusher, dislodged);

  for (guint i = 0; i < dislodged->len; i++) {
    const SkbBox *box = &position->boxes[g_array_index(dislodged, guint, i)];
    for (guint tile = box->first_tile; tile < box->first_tile + box->n_tiles; tile++) {
      SkbPoint landing = skb_point_next(position->tiles[tile].cell, direction);
      /* Whatever is there has yet to move: two moved tiles never share a cell. */
      dislodge(position, landing, dislodged);
      skb_position_drop(position, tile, landing);
    }
  }
}

/* Beyond the edge the terrain reads as wall. */
static gboolean
pieces_stand_legally(const SkbPosition *position, const SkbStepList *moved)
{
  for (guint i = 0; i < skb_step_list_get_length(moved); i++) {
    const SkbStep *step = skb_step_list_get(moved, i);
    if (!skb_terrain_admits(skb_level_get_terrain(position->level, step->to.x, step->to.y),
                            step->piece))
      return FALSE;
  }
  return TRUE;
}

gboolean
skb_simulate_move(SkbPosition *position, SkbHistory *history, SkbDirection direction,
                  SkbStepList *steps)
{
  g_autoptr(GArray) dislodged = g_array_new(FALSE, FALSE, sizeof(guint));
  guint push_limit = position->level->push_limit;

  move_regardless(position, direction, dislodged);
  skb_history_record(history, direction, dislodged);
  skb_history_list_last(history, position, FALSE, steps);

  gboolean too_heavy = push_limit > 0 && skb_history_get_last(history)->n_boxes > push_limit;
  if (!too_heavy && pieces_stand_legally(position, steps))
    return TRUE;
  skb_history_undo(history, position, steps);
  return FALSE;
}
