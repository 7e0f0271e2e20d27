#include "rules/skb-step-private.h"

/* What a step's private `metadata` points to, unless it holds a passage. Copies of a step share it. */
typedef struct {
  gpointer data;
  GDestroyNotify destroy;
} Metadata;

static Metadata *
get_metadata(const SkbStep *step)
{
  SkbPoint entry;

  return core_step_get_passage(step, &entry) == SKB_PASSAGE_NONE ? step->metadata : NULL;
}

static void
metadata_clear(gpointer data)
{
  Metadata *self = data;

  if (self->destroy != NULL)
    self->destroy(self->data);
}

static SkbStep
share_step(const SkbStep *step)
{
  if (get_metadata(step) != NULL)
    g_atomic_rc_box_acquire(step->metadata);
  return *step;
}

static void
clear_step(SkbStep *step)
{
  Metadata *metadata = get_metadata(step);

  step->metadata = NULL;
  if (metadata != NULL)
    g_atomic_rc_box_release_full(metadata, metadata_clear);
}

void
skb_step_list_truncate(SkbStepList *self, guint length)
{
  while (self->length > length)
    clear_step(&self->items[--self->length]);
}

/**
 * SkbStepList:
 *
 * Steps in order, nearest first. It owns their metadata, and keeps its memory when it is cleared.
 */

static SkbStep *
step_copy(const SkbStep *step)
{
  SkbStep *copy = g_new(SkbStep, 1);
  *copy = share_step(step);
  return copy;
}

static void
step_free(SkbStep *step)
{
  clear_step(step);
  g_free(step);
}

G_DEFINE_BOXED_TYPE(SkbStep, skb_step, step_copy, step_free)
G_DEFINE_BOXED_TYPE(SkbStepList, skb_step_list, skb_step_list_copy, skb_step_list_free)

static gboolean
goes_through(const SkbStep *self, SkbPassage passage, SkbPoint *cell)
{
  SkbPoint entry = {0};
  gboolean matches = core_step_get_passage(self, &entry) == passage;

  if (matches && cell != NULL)
    *cell = entry;
  return matches;
}

/**
 * skb_step_get_portal:
 * @self: a step of a plan or of one of its waves
 * @cell: (out caller-allocates) (optional): the portal that the step's piece enters
 *
 * Tells a jump from a step next door. Every step of a box that jumps has the same portal.
 *
 * Returns: whether the piece goes through a portal
 *
 * Since: 1.1
 */
gboolean
skb_step_get_portal(const SkbStep *self, SkbPoint *cell)
{
  g_return_val_if_fail(self != NULL, FALSE);
  return goes_through(self, SKB_PASSAGE_PORTAL, cell);
}

/**
 * skb_step_get_gap:
 * @self: a step of a plan or of one of its waves
 * @cell: (out caller-allocates) (optional): the first gap that the step's piece enters
 *
 * Tells a squeeze from a step next door.
 *
 * Returns: whether the piece goes through a gap
 *
 * Since: 1.2
 */
gboolean
skb_step_get_gap(const SkbStep *self, SkbPoint *cell)
{
  g_return_val_if_fail(self != NULL, FALSE);
  return goes_through(self, SKB_PASSAGE_GAP, cell);
}

/**
 * skb_step_get_metadata:
 * @self: a step
 *
 * Gets what the caller attached to the step.
 *
 * Returns: (transfer none) (nullable): the metadata
 */
gpointer
skb_step_get_metadata(const SkbStep *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  const Metadata *metadata = get_metadata(self);
  return metadata != NULL ? metadata->data : NULL;
}

/**
 * skb_step_set_metadata:
 * @self: a step
 * @metadata: (nullable): anything
 * @destroy: (nullable): called on @metadata when the step and its copies are gone
 *
 * Attaches data that stays with the step until it is committed, in place of any that it had.
 */
void
skb_step_set_metadata(SkbStep *self, gpointer metadata, GDestroyNotify destroy)
{
  g_return_if_fail(self != NULL);

  Metadata given = {metadata, destroy};
  clear_step(self);
  if (metadata != NULL)
    self->metadata = g_atomic_rc_box_dup(sizeof given, &given);
}

/**
 * skb_step_list_new:
 *
 * Makes an empty list.
 *
 * Returns: (transfer full): the list
 */
SkbStepList *
skb_step_list_new(void)
{
  return g_new0(SkbStepList, 1);
}

/**
 * skb_step_list_copy:
 * @self: a list
 *
 * Copies a list, as for an animation that outlasts the next move. The metadata is shared.
 *
 * Returns: (transfer full): the copy
 */
SkbStepList *
skb_step_list_copy(const SkbStepList *self)
{
  g_return_val_if_fail(self != NULL, NULL);

  SkbStepList *copy = skb_step_list_new();
  for (guint i = 0; i < self->length; i++)
    CORE_APPEND(*copy) = share_step(&self->items[i]);
  return copy;
}

/**
 * skb_step_list_free:
 * @self: (transfer full): a list
 *
 * Frees a list and its steps.
 */
void
skb_step_list_free(SkbStepList *self)
{
  g_return_if_fail(self != NULL);

  skb_step_list_truncate(self, 0);
  core_free(self->items);
  g_free(self);
}

/**
 * skb_step_list_get_length:
 * @self: a list
 *
 * Counts the steps.
 *
 * Returns: their number
 */
guint
skb_step_list_get_length(const SkbStepList *self)
{
  g_return_val_if_fail(self != NULL, 0);
  return self->length;
}

/**
 * skb_step_list_get:
 * @self: a list
 * @index: which step, from 0
 *
 * Gets a step.
 *
 * Returns: (transfer none): the step, valid until the list changes
 */
const SkbStep *
skb_step_list_get(const SkbStepList *self, guint index)
{
  g_return_val_if_fail(self != NULL && index < self->length, NULL);
  return &self->items[index];
}

/**
 * skb_step_list_add:
 * @self: a list
 * @from_x: the column left
 * @from_y: the row left
 * @to_x: the column entered
 * @to_y: the row entered
 *
 * Adds a step of the caller's own at the end, such as the pusher's.
 *
 * Returns: (transfer none): the step, to fill in before the list changes again
 */
SkbStep *
skb_step_list_add(SkbStepList *self, int from_x, int from_y, int to_x, int to_y)
{
  g_return_val_if_fail(self != NULL, NULL);

  SkbStep *step = &CORE_APPEND(*self);
  *step = (SkbStep){.from = {from_x, from_y}, .to = {to_x, to_y}};
  return step;
}

/**
 * skb_step_list_clear:
 * @self: a list
 *
 * Removes every step.
 */
void
skb_step_list_clear(SkbStepList *self)
{
  g_return_if_fail(self != NULL);
  skb_step_list_truncate(self, 0);
}

/**
 * skb_step_list_sort:
 * @self: a list
 * @direction: where the steps head
 *
 * Merges the chains of one push by ordering the steps nearest first: by the cell that they leave,
 * rearmost first, with ties top to bottom or left to right.
 */
void
skb_step_list_sort(SkbStepList *self, SkbDirection direction)
{
  g_return_if_fail(self != NULL && (guint)direction < SKB_N_DIRECTIONS);
  core_steps_sort(self, direction);
}

/**
 * skb_step_list_commit:
 * @self: a list, nearest first
 * @move: (scope call) (closure move_data): moves one item
 * @move_data: data for @move
 * @arrive: (scope call) (closure arrive_data) (nullable): reacts to one item's arrival
 * @arrive_data: data for @arrive
 *
 * Runs all moves farthest first, so that none lands on an occupied cell, and then all arrivals
 * nearest first. An arrival should queue work, not start another push.
 */
void
skb_step_list_commit(const SkbStepList *self, SkbStepFunc move, gpointer move_data,
                     SkbStepFunc arrive, gpointer arrive_data)
{
  g_return_if_fail(self != NULL && move != NULL);
  core_steps_commit(self, move, move_data, arrive, arrive_data);
}
