#pragma once

#include "analysis/skb-part.h"
#include "core/terrain.h"

/* A box, and one for each terrain. */
#define SKB_N_PART_KINDS (1 + SKB_N_TERRAINS)

/* For each kind but a box. */
SkbTerrain skb_part_kind_get_terrain(SkbPartKind kind);
