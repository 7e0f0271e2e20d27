#include "config.h"

#include "model/skb-level-private.h"
#include "rules/skb-plan-private.h"

#include <glib/gi18n-lib.h>

/**
 * SkbPlan:
 *
 * What one move would do: the ordered steps of its push and the waves that follow, or its
 * rejection.
 *
 * [method@Game.plan] and [method@Level.plan_from] fill a plan in. Reuse one plan for many moves,
 * and planning a plain push allocates nothing. What its getters return is valid until it is filled
 * in again.
 */

G_DEFINE_BOXED_TYPE(SkbPlan, skb_plan, skb_plan_ref, skb_plan_unref)

static void
plan_clear(gpointer data)
{
  SkbPlan *self = data;
  core_preview_clear(&self->core);
}

/**
 * skb_plan_new:
 *
 * Makes a plan of nothing, to be filled in.
 *
 * Returns: (transfer full): the plan
 */
SkbPlan *
skb_plan_new(void)
{
  return g_atomic_rc_box_new0(SkbPlan);
}

/**
 * skb_plan_ref:
 * @self: a plan
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbPlan *
skb_plan_ref(SkbPlan *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_plan_unref:
 * @self: (transfer full): a plan
 *
 * Drops a reference.
 */
void
skb_plan_unref(SkbPlan *self)
{
  g_atomic_rc_box_release_full(self, plan_clear);
}

/**
 * skb_plan_is_legal:
 * @self: a plan
 *
 * Tells a move from a rejection.
 *
 * Returns: whether nothing blocks the move
 */
gboolean
skb_plan_is_legal(const SkbPlan *self)
{
  return skb_plan_get_n_blockers(self) == 0;
}

/**
 * skb_plan_get_direction:
 * @self: a plan
 *
 * Gets where everything in the plan heads.
 *
 * Returns: the direction
 */
SkbDirection
skb_plan_get_direction(const SkbPlan *self)
{
  g_return_val_if_fail(self != NULL, SKB_DIRECTION_LEFT);
  return self->core.push.direction;
}

/**
 * skb_plan_get_n_boxes:
 * @self: a plan
 *
 * Counts the boxes that the move shifts, or would shift if it were legal.
 *
 * Returns: their number, which is 0 for a walk
 */
guint
skb_plan_get_n_boxes(const SkbPlan *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->core.boxes.length;
}

/**
 * skb_plan_get_steps:
 * @self: a plan
 *
 * Gets the steps of the push, nearest first. A rejection has none.
 *
 * Returns: (transfer none): the steps
 */
const SkbStepList *
skb_plan_get_steps(const SkbPlan *self)
{
  static const SkbStepList no_steps = {0};
  return skb_plan_is_legal(self) ? skb_plan_get_attempted(self) : &no_steps;
}

/**
 * skb_plan_get_attempted:
 * @self: a plan
 *
 * Gets a step for the pusher and for every tile that it drives, nearest first, whether or not the
 * move is legal.
 *
 * Returns: (transfer none): the steps
 */
const SkbStepList *
skb_plan_get_attempted(const SkbPlan *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return &self->core.push.steps;
}

/**
 * skb_plan_get_n_blockers:
 * @self: a plan
 *
 * Counts what stands against the move.
 *
 * Returns: the number of blockers
 */
guint
skb_plan_get_n_blockers(const SkbPlan *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->core.push.blockers.length;
}

/**
 * skb_plan_get_blocker:
 * @self: a plan
 * @index: which blocker, from 0
 * @reason: (out) (optional): why the step is refused
 *
 * Gets a blocker. They come in step order; the push limit comes last, with the pusher's step.
 *
 * Returns: (transfer none): the attempted step that is refused
 */
const SkbStep *
skb_plan_get_blocker(const SkbPlan *self, guint index, SkbBlockReason *reason)
{
  g_return_val_if_fail(index < skb_plan_get_n_blockers(self), NULL);

  const CoreBlocker *blocker = &self->core.push.blockers.items[index];
  if (reason != NULL)
    *reason = blocker->reason;
  return &self->core.push.steps.items[blocker->step];
}

/**
 * skb_plan_get_cause:
 * @self: a plan
 * @box: a box's id
 *
 * Finds what first pushes a box, on a shortest chain from the pusher. Asking again about the
 * cause's own box leads back to the pusher.
 *
 * Returns: (transfer none) (nullable): the attempted step that heads into the box, or `NULL` for
 *   [const@NO_BOX] and for a box that stays put
 */
const SkbStep *
skb_plan_get_cause(const SkbPlan *self, guint box)
{
  g_return_val_if_fail(self != NULL, NULL);

  guint cause = box < self->core.causes.length ? self->core.causes.items[box].step : 0;
  return cause > 0 ? &self->core.push.steps.items[cause - 1] : NULL;
}

/**
 * skb_plan_get_n_waves:
 * @self: a plan
 *
 * Counts the waves of the move. The first is the push, and each other one a slide by one cell.
 * After a wave's steps, boxes fall, and then gates open and close.
 *
 * Returns: their number, which is 0 for a rejection
 *
 * Since: 1.1
 */
guint
skb_plan_get_n_waves(const SkbPlan *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->core.waves.list.length;
}

/**
 * skb_plan_is_cut_short:
 * @self: a plan
 *
 * Tells whether the move has more than two million steps in all, and so goes on after the last
 * wave that the plan holds. A game makes such a move in full.
 *
 * Returns: whether waves are left out
 *
 * Since: 1.1
 */
gboolean
skb_plan_is_cut_short(const SkbPlan *self)
{
  g_return_val_if_fail(self != NULL, FALSE);
  return self->core.waves.is_cut_short;
}

/**
 * skb_plan_get_wave_steps:
 * @self: a plan
 * @wave: which wave, from 0
 *
 * Gets what moves in a wave, in an order that [method@StepList.commit] can carry out.
 *
 * Returns: (transfer none): the steps
 *
 * Since: 1.1
 */
const SkbStepList *
skb_plan_get_wave_steps(const SkbPlan *self, guint wave)
{
  g_return_val_if_fail(wave < skb_plan_get_n_waves(self), NULL);
  return &self->core.waves.list.items[wave].steps;
}

/**
 * skb_plan_get_wave_falls:
 * @self: a plan
 * @wave: which wave, from 0
 *
 * Gets the tiles that fall after a wave, in reading order. Their pits are floor from then on.
 *
 * Returns: (transfer none): a step for each, from its pit to its pit
 *
 * Since: 1.1
 */
const SkbStepList *
skb_plan_get_wave_falls(const SkbPlan *self, guint wave)
{
  g_return_val_if_fail(wave < skb_plan_get_n_waves(self), NULL);
  return &self->core.waves.list.items[wave].falls;
}

/**
 * skb_plan_get_wave_gates:
 * @self: a plan
 * @wave: which wave, from 0
 * @opened: `TRUE` for the gates that open, `FALSE` for those that close
 * @n_cells: (out): how many there are
 *
 * Gets the gates that change after a wave, in reading order.
 *
 * Returns: (transfer none) (array length=n_cells) (nullable): their cells
 *
 * Since: 1.1
 */
const SkbPoint *
skb_plan_get_wave_gates(const SkbPlan *self, guint wave, gboolean opened, guint *n_cells)
{
  *n_cells = 0;
  g_return_val_if_fail(wave < skb_plan_get_n_waves(self), NULL);

  const CoreWave *changes = &self->core.waves.list.items[wave];
  const CoreCells *cells = opened ? &changes->opened : &changes->closed;
  *n_cells = cells->length;
  return cells->items;
}

/**
 * skb_level_get_open_channels:
 * @self: a level, which need not be playable
 *
 * Finds the channels that have plates and all of them pressed, by reading the whole board. Their
 * gates are open, as is any gate under a piece.
 *
 * Returns: a mask with the bit `1 << channel` for each
 *
 * Since: 1.1
 */
guint
skb_level_get_open_channels(const SkbLevel *self)
{
  g_return_val_if_fail(self != NULL, 0);

  CorePosition position;
  guint mask = 0;

  core_position_init(&position, skb_level_get_board(self));
  for (guint i = 0; i < SKB_MAX_CHANNEL; i++)
    mask |= (guint)core_position_is_channel_open(&position, i) << (i + 1);
  core_position_clear(&position);
  return mask;
}

gboolean
skb_plan_fill_from(SkbPlan *self, const CorePosition *position, SkbPoint cell,
                   SkbDirection direction, GError **error)
{
  if (!core_board_contains(&position->board, cell)) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE,
                _("The pusher cannot stand at %d,%d: it is off the board"), cell.x, cell.y);
  } else if (core_position_box_at(position, cell) != SKB_NO_BOX) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE,
                _("The pusher cannot stand at %d,%d: a box is there"), cell.x, cell.y);
  } else if (!core_terrain_admits(core_position_terrain_at(position, cell), SKB_PIECE_PUSHER)) {
    g_set_error(error, SKB_ERROR, SKB_ERROR_NOT_PLAYABLE,
                _("The pusher cannot stand at %d,%d: it may not enter that terrain"), cell.x,
                cell.y);
  } else {
    CorePosition trial = *position;
    trial.pusher = cell;
    core_preview_move(&self->core, &trial, direction);
    return TRUE;
  }
  return FALSE;
}

/**
 * skb_level_plan_from:
 * @self: a level, which need not be playable
 * @x: the column on which to stand the pusher
 * @y: the row on which to stand the pusher
 * @direction: where it heads
 * @plan: the plan to fill in
 * @error: return location for an error
 *
 * Plans a move from any free cell, as if the level's own pusher, if it has one, were not there.
 * This reads the whole board; [method@Game.plan] reads only what moves, unless that touches ice, a
 * pit, a plate or a gate.
 *
 * Returns: whether the pusher can stand on the cell; if so, the plan may still be a rejection
 */
gboolean
skb_level_plan_from(const SkbLevel *self, int x, int y, SkbDirection direction, SkbPlan *plan,
                    GError **error)
{
  g_return_val_if_fail(self != NULL && plan != NULL && (guint)direction < SKB_N_DIRECTIONS, FALSE);

  CorePosition position;
  core_position_init(&position, skb_level_get_board(self));
  gboolean is_free = skb_plan_fill_from(plan, &position, (SkbPoint){x, y}, direction, error);
  core_position_clear(&position);
  return is_free;
}
