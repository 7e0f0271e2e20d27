#pragma once

#include "model/skb-cell.h"

/* Whether a piece with a tile on it is high. */
SKB_API gboolean skb_terrain_is_high(SkbTerrain terrain);

/* For players, translated, or "": what it does, and a sentence with "{piece}" for what it stops. */
SKB_API const char *skb_terrain_get_help(SkbTerrain terrain);
SKB_API const char *skb_terrain_get_refusal(SkbTerrain terrain);
