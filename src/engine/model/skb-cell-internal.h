#pragma once

#include "model/skb-cell.h"

/* Whether a piece with a tile on it is high. */
SKB_API gboolean skb_terrain_is_high(SkbTerrain terrain);
