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

static const SkbStepList no_steps = {0};

static void
plan_clear(gpointer data)
{
  SkbPlan *self = data;

  core_plan_clear(&self->push);
  core_events_clear(&self->events);
  for (guint i = 0; i < self->phases.capacity; i++)
    g_clear_pointer(&self->phases.items[i].steps, skb_step_list_free);
  core_free(self->phases.items);
  core_free(self->gates.items);
  core_free(self->boxes.items);
  core_free(self->pieces.items);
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
  return self->push.direction;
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
  return self->boxes.length;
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
  return &self->push.steps;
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
  return self->push.blockers.length;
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

  const CoreBlocker *blocker = &self->push.blockers.items[index];
  if (reason != NULL)
    *reason = blocker->reason;
  return &self->push.steps.items[blocker->step];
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
  return box < self->pieces.length ? self->pieces.items[box].cause : NULL;
}

const SkbPhase *
skb_plan_get_phase(const SkbPlan *self, guint index)
{
  return index < self->phases.length ? &self->phases.items[index] : NULL;
}

const SkbRoute *
skb_plan_get_route(const SkbPlan *self, guint box)
{
  return &self->pieces.items[box].route;
}

void
skb_plan_add_cells(const SkbPlan *self, GArray *cells)
{
  for (guint at = 0; at < self->phases.length; at++) {
    const SkbStepList *steps = self->phases.items[at].steps;

    for (guint i = 0; i < steps->length; i++) {
      SkbPoint entry;

      g_array_append_vals(cells, (SkbPoint[]){steps->items[i].from, steps->items[i].to}, 2);
      if (core_step_get_passage(&steps->items[i], &entry) != SKB_PASSAGE_NONE)
        g_array_append_val(cells, entry);
    }
  }
  g_array_append_vals(cells, self->gates.items, self->gates.length);
}

gboolean
skb_plan_has_effects(const SkbPlan *self)
{
  return skb_plan_is_legal(self) && self->phases.length > 1;
}

gboolean
skb_plan_is_undo(const SkbPlan *self)
{
  return self->is_undo;
}

static const SkbPhase *
find_phase(const SkbPlan *self, guint wave, SkbEventKind kind)
{
  const SkbPhase *phase;

  /* Every wave has a phase, so none of this one's comes earlier. */
  for (guint i = wave; (phase = skb_plan_get_phase(self, i)) != NULL && phase->wave <= wave; i++)
    if (phase->wave == wave && phase->kind == kind)
      return phase;
  return NULL;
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
  if (self->phases.length == 0 || !skb_plan_is_legal(self) || self->is_undo)
    return 0;
  return self->phases.items[self->phases.length - 1].wave + 1;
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
  return self->events.is_cut_short;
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
  return find_phase(self, wave, SKB_EVENT_MOVE)->steps;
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

  const SkbPhase *phase = find_phase(self, wave, SKB_EVENT_FALL);
  return phase != NULL ? phase->steps : &no_steps;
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

  const SkbPhase *phase = find_phase(self, wave, SKB_EVENT_GATE);
  if (phase == NULL)
    return NULL;
  *n_cells = opened ? phase->n_opened : phase->n_events - phase->n_opened;
  return opened ? phase->gates : phase->gates + phase->n_opened;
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
    skb_plan_fill(self, &trial, direction);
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
