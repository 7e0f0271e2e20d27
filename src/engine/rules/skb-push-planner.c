/* The Sokenban push, built on the chain planner: one chain for each run of tiles in a lane, tied
 * together by letters. No chain is refused; the merged steps are judged afterwards, so that a
 * rejection lists every blocker. */

#include "config.h"

#include "rules/skb-plan-private.h"

#include <glib/gi18n-lib.h>

static SkbBoxMark *
box_mark(const SkbPlan *plan, guint box)
{
  return &g_array_index(plan->box_marks, SkbBoxMark, box);
}

static guint8 *
tile_mark(const SkbPlan *plan, SkbPoint cell)
{
  return &g_array_index(plan->planned_tiles, guint8, *skb_position_slot(plan->position, cell));
}

static gboolean
is_occupied(int x, int y, gpointer data)
{
  const SkbPlan *plan = data;
  SkbPoint cell = {x, y};
  return *skb_position_slot(plan->position, cell) != SKB_NO_TILE ||
         skb_point_equal(cell, plan->pusher);
}

static gboolean
moves_already(int x, int y, gpointer data)
{
  const SkbPlan *plan = data;
  SkbPoint cell = {x, y};
  return skb_point_equal(cell, plan->pusher) || *tile_mark(plan, cell);
}

static void
name_piece(SkbStep *step, SkbDirection direction, gpointer data)
{
  const SkbPlan *plan = data;
  step->box = skb_position_box_at(plan->position, step->from);
  step->piece = plan->position->boxes[step->box].piece;
}

SkbChainPlanner *
skb_push_planner_new_chains(SkbPlan *plan)
{
  SkbChainPlanner *chains = skb_chain_planner_new(is_occupied, plan, NULL);
  skb_chain_planner_set_skip_func(chains, moves_already, plan, NULL);
  skb_chain_planner_set_destination_func(chains, name_piece, plan, NULL);
  return chains;
}

/* Undoes the last plan's marks one by one, so that the cost does not grow with the board. */
static void
reset(SkbPlan *plan, const SkbPosition *position)
{
  for (guint i = 0; i < plan->moving_boxes->len; i++)
    *box_mark(plan, g_array_index(plan->moving_boxes, guint, i)) = (SkbBoxMark){0};
  if (plan->moving_boxes->len > 0)
    g_array_set_size(plan->moving_boxes, 0);
  if (plan->blockers->len > 0)
    g_array_set_size(plan->blockers, 0);
  skb_step_list_truncate(plan->attempted, 0);

  if (plan->box_marks->len <= position->n_boxes)
    g_array_set_size(plan->box_marks, position->n_boxes + 1);
  if (plan->planned_tiles->len <= position->n_tiles)
    g_array_set_size(plan->planned_tiles, position->n_tiles + 1);
}

static void
follow_chain(SkbPlan *plan, SkbPoint start)
{
  guint first = plan->attempted->length;

  skb_chain_planner_plan(plan->chains, start.x, start.y, plan->direction, plan->attempted);
  for (guint i = first; i < plan->attempted->length; i++)
    *tile_mark(plan, plan->attempted->steps[i].from) = TRUE;
}

/* The steps are their own work list: each new box starts a chain from every one of its tiles. */
static void
find_chains(SkbPlan *plan)
{
  const SkbPosition *position = plan->position;
  SkbPoint ahead = skb_point_next(plan->pusher, plan->direction);

  skb_step_list_take(plan->attempted, (SkbStep){plan->pusher, ahead, SKB_PIECE_PUSHER, SKB_NO_BOX});
  follow_chain(plan, ahead);

  for (guint i = 1; i < plan->attempted->length; i++) {
    guint id = plan->attempted->steps[i].box;
    if (box_mark(plan, id)->moves)
      continue;
    box_mark(plan, id)->moves = TRUE;

    const SkbBox *box = &position->boxes[id];
    for (guint tile = box->first_tile; tile < box->first_tile + box->n_tiles; tile++)
      follow_chain(plan, position->tiles[tile].cell);
  }
  for (guint i = 1; i < plan->attempted->length; i++)
    *tile_mark(plan, plan->attempted->steps[i].from) = FALSE;
}

static void
reach_box_ahead(SkbPlan *plan, SkbPoint cell, guint depth)
{
  guint box = skb_position_box_at(plan->position, skb_point_next(cell, plan->direction));

  if (box != SKB_NO_BOX && box_mark(plan, box)->depth == 0) {
    box_mark(plan, box)->depth = depth;
    g_array_append_val(plan->moving_boxes, box);
  }
}

/* Chains run to the end of a lane, so they do not meet the boxes in order of distance. */
static void
measure_depths(SkbPlan *plan)
{
  reach_box_ahead(plan, plan->pusher, 1);
  for (guint i = 0; i < plan->moving_boxes->len; i++) {
    guint id = g_array_index(plan->moving_boxes, guint, i);
    const SkbBox *box = &plan->position->boxes[id];
    for (guint tile = box->first_tile; tile < box->first_tile + box->n_tiles; tile++)
      reach_box_ahead(plan, plan->position->tiles[tile].cell, box_mark(plan, id)->depth + 1);
  }
}

static void
find_causes(SkbPlan *plan)
{
  for (guint i = 0; i < plan->attempted->length; i++) {
    const SkbStep *step = &plan->attempted->steps[i];
    SkbBoxMark *pushed = box_mark(plan, skb_position_box_at(plan->position, step->to));
    if (pushed->cause == 0 && pushed->depth == box_mark(plan, step->box)->depth + 1)
      pushed->cause = i + 1;
  }
}

static void
add_blocker(SkbPlan *plan, guint step, SkbBlockReason reason)
{
  SkbBlocker blocker = {step, reason};
  g_array_append_val(plan->blockers, blocker);
}

static void
judge_steps(SkbPlan *plan)
{
  const SkbLevel *level = plan->position->level;
  guint pusher_step = 0;

  for (guint i = 0; i < plan->attempted->length; i++) {
    const SkbStep *step = &plan->attempted->steps[i];
    SkbTerrain terrain = skb_level_get_terrain(level, step->to.x, step->to.y);

    if (step->box == SKB_NO_BOX)
      pusher_step = i;
    if (!skb_level_contains(level, step->to.x, step->to.y))
      add_blocker(plan, i, SKB_BLOCK_REASON_EDGE);
    else if (!skb_terrain_admits(terrain, step->piece))
      add_blocker(plan, i, skb_terrains[terrain].reason);
  }
  if (plan->push_limit > 0 && plan->moving_boxes->len > plan->push_limit)
    add_blocker(plan, pusher_step, SKB_BLOCK_REASON_PUSH_LIMIT);
}

void
skb_position_plan(const SkbPosition *position, SkbPoint pusher, SkbDirection direction,
                  SkbPlan *plan)
{
  reset(plan, position);
  plan->position = position;
  plan->pusher = pusher;
  plan->direction = direction;
  plan->push_limit = position->level->push_limit;

  find_chains(plan);
  skb_step_list_sort(plan->attempted, direction);
  measure_depths(plan);
  find_causes(plan);
  judge_steps(plan);
  plan->position = NULL;
}

gboolean
skb_position_check_free(const SkbPosition *position, SkbPoint cell, GError **error)
{
  const SkbLevel *level = position->level;

  if (!skb_level_contains(level, cell.x, cell.y))
    g_set_error(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE,
                _("The pusher cannot stand at %d,%d: it is off the board"), cell.x, cell.y);
  else if (skb_position_box_at(position, cell) != SKB_NO_BOX)
    g_set_error(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE,
                _("The pusher cannot stand at %d,%d: a box is there"), cell.x, cell.y);
  else if (!skb_terrain_admits(skb_level_get_terrain(level, cell.x, cell.y), SKB_PIECE_PUSHER))
    g_set_error(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE,
                _("The pusher cannot stand at %d,%d: it may not enter that terrain"), cell.x,
                cell.y);
  else
    return TRUE;
  return FALSE;
}
