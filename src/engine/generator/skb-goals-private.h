#pragma once

#include "generator/skb-order-private.h"

/* Gives a playable draft the goals that promise the best level for the order, or returns FALSE. */
gboolean skb_goals_choose(SkbLevel *draft, const SkbOrder *order, GRand *random,
                          GCancellable *cancellable);
