#pragma once

#include "core/preview.h"
#include "rules/skb-plan.h"

struct _SkbPlan {
  CorePreview core;
};

/* Plans the move of a pusher that stands on @cell, in place of the position's own. */
gboolean skb_plan_fill_from(SkbPlan *self, const CorePosition *position, SkbPoint cell,
                            SkbDirection direction, GError **error);
