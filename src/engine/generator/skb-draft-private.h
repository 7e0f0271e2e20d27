/* Random boards, new or changed. They need not be playable. */

#pragma once

#include "generator/skb-order-private.h"

/* @lacks_goals is set if the draft has no goals but the kept ones, and waits for skb_goals_choose(). */
SkbLevel *skb_draft_new(const SkbOrder *order, GRand *random, gboolean *lacks_goals);
