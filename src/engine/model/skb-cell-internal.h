#pragma once

#include "model/skb-cell.h"

/* Whether a piece with a tile on it is high. */
SKB_API gboolean skb_terrain_is_high(SkbTerrain terrain);

/* Whether it admits only pieces that are high. */
SKB_API gboolean skb_terrain_needs_height(SkbTerrain terrain);

/* Whether a piece of one tile goes on to the first cell beyond it. */
SKB_API gboolean skb_terrain_lets_through(SkbTerrain terrain);

/* For players, translated, or "": what it does, and a sentence with "{piece}" for what it stops. */
SKB_API const char *skb_terrain_get_help(SkbTerrain terrain);
SKB_API const char *skb_terrain_get_refusal(SkbTerrain terrain);
