#pragma once

#include "analysis/skb-win-map-private.h"

#define HALVES_MAX_BOXES 16

/* How badly a level splits into parts, after Jarušek and Pelánek: the fewest times that a solution
 * turns from one half of the boxes to the other, over all ways to halve them. */
guint count_turns_between_halves(const SkbWinMap *map);
