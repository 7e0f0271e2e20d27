#include "rules/skb-chain-planner.h"

#include "core/chain.h"
#include "rules/skb-step-private.h"

typedef struct {
  gpointer data;
  GDestroyNotify destroy;
} UserData;

/**
 * SkbChainPlanner:
 *
 * Plans the push of a line of items, all or nothing.
 *
 * It knows no walls, letters or boards: the caller answers for those through callbacks that only
 * read, and so can add portals, slides and the like. [method@StepList.commit] carries a plan out.
 */
struct _SkbChainPlanner {
  SkbCellFunc occupied;
  SkbCellFunc skip;
  SkbDestinationFunc destination;
  SkbBlockedFunc blocked;
  UserData for_occupied;
  UserData for_skip;
  UserData for_destination;
  UserData for_blocked;
  guint max_items;
  SkbStepList refused; /* no step, or the one that ended the last plan */
};

G_DEFINE_BOXED_TYPE(SkbChainPlanner, skb_chain_planner, skb_chain_planner_ref,
                    skb_chain_planner_unref)

static void
user_data_set(UserData *slot, gpointer data, GDestroyNotify destroy)
{
  if (slot->destroy != NULL)
    slot->destroy(slot->data);
  *slot = (UserData){data, destroy};
}

static void
chain_planner_clear(gpointer data)
{
  SkbChainPlanner *self = data;
  skb_step_list_truncate(&self->refused, 0);
  core_free(self->refused.items);
  user_data_set(&self->for_occupied, NULL, NULL);
  user_data_set(&self->for_skip, NULL, NULL);
  user_data_set(&self->for_destination, NULL, NULL);
  user_data_set(&self->for_blocked, NULL, NULL);
}

/**
 * skb_chain_planner_new:
 * @occupied: (scope notified) (closure user_data) (destroy destroy): whether a movable item is here
 * @user_data: data for @occupied
 * @destroy: (nullable): frees @user_data
 *
 * Makes a planner that moves items next door, refuses nothing and skips nothing.
 *
 * Returns: (transfer full): the planner
 */
SkbChainPlanner *
skb_chain_planner_new(SkbCellFunc occupied, gpointer user_data, GDestroyNotify destroy)
{
  g_return_val_if_fail(occupied != NULL, NULL);

  SkbChainPlanner *self = g_atomic_rc_box_new0(SkbChainPlanner);
  self->occupied = occupied;
  self->for_occupied = (UserData){user_data, destroy};
  self->max_items = SKB_MAX_SIDE;
  return self;
}

/**
 * skb_chain_planner_ref:
 * @self: a planner
 *
 * Takes a reference.
 *
 * Returns: (transfer full): @self
 */
SkbChainPlanner *
skb_chain_planner_ref(SkbChainPlanner *self)
{
  return g_atomic_rc_box_acquire(self);
}

/**
 * skb_chain_planner_unref:
 * @self: (transfer full): a planner
 *
 * Drops a reference.
 */
void
skb_chain_planner_unref(SkbChainPlanner *self)
{
  g_atomic_rc_box_release_full(self, chain_planner_clear);
}

/**
 * skb_chain_planner_set_destination_func:
 * @self: a planner
 * @destination: (scope notified) (closure user_data) (destroy destroy) (nullable): the callback
 * @user_data: data for @destination
 * @destroy: (nullable): frees @user_data
 *
 * Sets what says where an item goes: through a portal, along a slide, up a level.
 */
void
skb_chain_planner_set_destination_func(SkbChainPlanner *self, SkbDestinationFunc destination,
                                       gpointer user_data, GDestroyNotify destroy)
{
  g_return_if_fail(self != NULL);
  self->destination = destination;
  user_data_set(&self->for_destination, user_data, destroy);
}

/**
 * skb_chain_planner_set_blocked_func:
 * @self: a planner
 * @blocked: (scope notified) (closure user_data) (destroy destroy) (nullable): the callback
 * @user_data: data for @blocked
 * @destroy: (nullable): frees @user_data
 *
 * Sets what refuses a prepared destination, and with it the whole plan.
 */
void
skb_chain_planner_set_blocked_func(SkbChainPlanner *self, SkbBlockedFunc blocked,
                                   gpointer user_data, GDestroyNotify destroy)
{
  g_return_if_fail(self != NULL);
  self->blocked = blocked;
  user_data_set(&self->for_blocked, user_data, destroy);
}

/**
 * skb_chain_planner_set_skip_func:
 * @self: a planner
 * @skip: (scope notified) (closure user_data) (destroy destroy) (nullable): the callback
 * @user_data: data for @skip
 * @destroy: (nullable): frees @user_data
 *
 * Sets what tells the items that something else moves at the same time. A chain ends, accepted,
 * at such an item, which gets no step.
 */
void
skb_chain_planner_set_skip_func(SkbChainPlanner *self, SkbCellFunc skip, gpointer user_data,
                                GDestroyNotify destroy)
{
  g_return_if_fail(self != NULL);
  self->skip = skip;
  user_data_set(&self->for_skip, user_data, destroy);
}

/**
 * skb_chain_planner_set_max_items:
 * @self: a planner
 * @max_items: the most steps that one chain may have
 *
 * Sets the guard against cycles. It starts as [const@MAX_SIDE].
 */
void
skb_chain_planner_set_max_items(SkbChainPlanner *self, guint max_items)
{
  g_return_if_fail(self != NULL);
  self->max_items = max_items;
}

static bool
call_occupied(SkbPoint cell, void *data)
{
  const SkbChainPlanner *self = data;
  return self->occupied(cell.x, cell.y, self->for_occupied.data);
}

static bool
call_skip(SkbPoint cell, void *data)
{
  const SkbChainPlanner *self = data;
  return self->skip != NULL && self->skip(cell.x, cell.y, self->for_skip.data);
}

static void
call_destination(SkbStep *step, SkbDirection direction, void *data)
{
  const SkbChainPlanner *self = data;
  if (self->destination != NULL)
    self->destination(step, direction, self->for_destination.data);
}

static bool
call_blocked(const SkbStep *step, void *data)
{
  const SkbChainPlanner *self = data;
  return self->blocked != NULL && self->blocked(step, self->for_blocked.data);
}

/**
 * skb_chain_planner_plan:
 * @self: a planner
 * @x: the column of the first cell
 * @y: the row of the first cell
 * @direction: the direction of the push
 * @steps: the list to which the chain's steps are added, nearest first
 *
 * Follows a chain from a cell until it meets a cell that is not occupied, or is skipped. After a
 * rejection @steps is as it was, and [method@ChainPlanner.get_refused_step] says where.
 *
 * Returns: acceptance, or why not
 */
SkbChainResult
skb_chain_planner_plan(SkbChainPlanner *self, int x, int y, SkbDirection direction,
                       SkbStepList *steps)
{
  g_return_val_if_fail(self != NULL && steps != NULL, SKB_CHAIN_RESULT_BLOCKED);
  g_return_val_if_fail((guint)direction < SKB_N_DIRECTIONS, SKB_CHAIN_RESULT_BLOCKED);

  static const CoreChainRules rules = {call_occupied, call_skip, call_destination, call_blocked};
  guint first = steps->length;

  skb_step_list_truncate(&self->refused, 0);
  SkbChainResult result =
      core_chain_plan(&rules, self, (SkbPoint){x, y}, direction, self->max_items, steps);
  if (result != SKB_CHAIN_RESULT_ACCEPTED) {
    CORE_APPEND(self->refused) = steps->items[--steps->length];
    skb_step_list_truncate(steps, first);
  }
  return result;
}

/**
 * skb_chain_planner_get_refused_step:
 * @self: a planner
 *
 * Says where the last plan was rejected: the step that was blocked, with its metadata, or a step
 * that goes nowhere from the cell at which the guard was met.
 *
 * Returns: (transfer none) (nullable): the step, valid until the next plan; `NULL` after acceptance
 */
const SkbStep *
skb_chain_planner_get_refused_step(const SkbChainPlanner *self)
{
  g_return_val_if_fail(self != NULL, NULL);
  return self->refused.length > 0 ? self->refused.items : NULL;
}
