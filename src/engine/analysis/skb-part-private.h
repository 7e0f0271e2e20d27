#pragma once

#include "analysis/skb-part.h"

#define SKB_N_PART_KINDS (SKB_PART_KIND_GATE + 1)

/* The terrain of each kind of part but a box. */
extern const SkbTerrain skb_part_terrains[SKB_N_PART_KINDS];
