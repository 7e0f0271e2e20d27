#pragma once

#include "rules/skb-step.h"

G_BEGIN_DECLS

#define SKB_TYPE_CHAIN_PLANNER (skb_chain_planner_get_type())

typedef struct _SkbChainPlanner SkbChainPlanner;

/**
 * SkbCellFunc:
 * @x: a column
 * @y: a row
 * @user_data: the caller's data
 *
 * Answers a question about a cell, without changing the world.
 *
 * Returns: the answer
 */
typedef gboolean (*SkbCellFunc)(int x, int y, gpointer user_data);

/**
 * SkbDestinationFunc:
 * @step: the step to prepare, which heads next door
 * @direction: the direction of the push
 * @user_data: the caller's data
 *
 * Says where an item goes, without changing the world. It may set the step's `to`, `piece` and
 * `box`, and attach metadata.
 */
typedef void (*SkbDestinationFunc)(SkbStep *step, SkbDirection direction, gpointer user_data);

/**
 * SkbBlockedFunc:
 * @step: a prepared step, with its metadata
 * @user_data: the caller's data
 *
 * Judges a destination, without changing the world.
 *
 * Returns: whether it is refused
 */
typedef gboolean (*SkbBlockedFunc)(const SkbStep *step, gpointer user_data);

SKB_API GType skb_chain_planner_get_type(void) G_GNUC_CONST;
SKB_API SkbChainPlanner *skb_chain_planner_new(SkbCellFunc occupied, gpointer user_data,
                                               GDestroyNotify destroy);
SKB_API SkbChainPlanner *skb_chain_planner_ref(SkbChainPlanner *self);
SKB_API void skb_chain_planner_unref(SkbChainPlanner *self);
SKB_API void skb_chain_planner_set_destination_func(SkbChainPlanner *self,
                                                    SkbDestinationFunc destination,
                                                    gpointer user_data, GDestroyNotify destroy);
SKB_API void skb_chain_planner_set_blocked_func(SkbChainPlanner *self, SkbBlockedFunc blocked,
                                                gpointer user_data, GDestroyNotify destroy);
SKB_API void skb_chain_planner_set_skip_func(SkbChainPlanner *self, SkbCellFunc skip,
                                             gpointer user_data, GDestroyNotify destroy);
SKB_API void skb_chain_planner_set_max_items(SkbChainPlanner *self, guint max_items);
SKB_API SkbChainResult skb_chain_planner_plan(SkbChainPlanner *self, int x, int y,
                                              SkbDirection direction, SkbStepList *steps);
SKB_API const SkbStep *skb_chain_planner_get_refused_step(const SkbChainPlanner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbChainPlanner, skb_chain_planner_unref)

G_END_DECLS
