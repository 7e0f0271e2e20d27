/* Random boards, new or changed. Each gives NULL for one that is not playable. */

#pragma once

#include "generator/skb-order-private.h"

/* It gets some of each of the @terrains. It has no goals but the kept ones and an exit, and waits for
 * skb_goals_choose(). */
SkbLevel *skb_draft_new(const SkbOrder *order, guint terrains, GRand *random);

/* A copy of such a draft with one small change. For SKB_AIM_START it is a level, and a piece moves. */
SkbLevel *skb_draft_tweak(const SkbLevel *draft, const SkbOrder *order, GRand *random);

/* The order's base with a few changes. @lacks_goals is set if it waits for new ones. */
SkbLevel *skb_draft_vary(const SkbOrder *order, GRand *random, gboolean *lacks_goals);
