#pragma once

#include "model/skb-pack.h"

#include <gio/gio.h>

/* Finds the levels that are the same puzzle as an earlier one, once it is rotated, mirrored,
 * relettered, or its channels are renumbered. The push limit counts, and with it the weights.
 * Titles, and whatever lies beyond the walls, do not.
 *
 * Gives for each level, as a guint, the index of the first level like it, which is its own unless it
 * is a duplicate; NULL if cancelled. */
SKB_API GArray *skb_pack_find_duplicates(const SkbPack *self, GCancellable *cancellable);
