#pragma once

#include "analysis/skb-mechanic.h"

/* Whether a report on the level should show the mechanic. Slides, portals, falls and gates are left
 * out where the level neither has their terrain nor pins them. */
SKB_API gboolean skb_level_involves(const SkbLevel *self, SkbMechanic mechanic);
