/* Finds a packing order by playing an easier game the other way: the boxes leave their targets,
 * and each vanishes once it gets to a place where one of them starts. */

#pragma once

#include "solver/search/skb-packing-private.h"
#include "solver/search/skb-run-settings-private.h"
#include "solver/search/skb-strategy-private.h"

typedef struct SkbUnpacker SkbUnpacker;

/* Both sides of the strategy's graph must have a root. */
SkbUnpacker *skb_unpacker_new(const SkbStrategy *strategy);

void skb_unpacker_start(SkbUnpacker *self, const SkbStyle *style);

/* Searches a little. Returns FALSE once there is no more to gain. */
gboolean skb_unpacker_advance(SkbUnpacker *self);

/* Gives the best order so far. */
void skb_unpacker_finish(SkbUnpacker *self, SkbPacking *packing);
