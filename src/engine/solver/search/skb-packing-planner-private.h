/* Finds a packing order by playing an easier game the other way: the boxes leave their targets,
 * and each vanishes once it gets to a place where one of them starts. */

#pragma once

#include "solver/search/skb-packing-private.h"
#include "solver/search/skb-run-settings-private.h"
#include "solver/search/skb-strategy-private.h"

typedef struct SkbPackingPlanner SkbPackingPlanner;

/* Both sides of the strategy's graph must have a root. */
SkbPackingPlanner *skb_packing_planner_new(const SkbStrategy *strategy);

void skb_packing_planner_start(SkbPackingPlanner *self, const SkbRunSettings *settings);

/* Searches a little. Returns FALSE once there is no more to gain. */
gboolean skb_packing_planner_advance(SkbPackingPlanner *self);

/* Gives the best order so far. */
void skb_packing_planner_finish(SkbPackingPlanner *self, SkbPacking *packing);
