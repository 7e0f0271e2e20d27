#pragma once

#include "analysis/skb-part.h"
#include "core/terrain.h"

/* A box, and one for each terrain. */
#define SKB_N_PART_KINDS (1 + SKB_N_TERRAINS)

/* For each kind but a box. */
SkbTerrain skb_part_kind_get_terrain(SkbPartKind kind);

/* Whether the part's cell has what its kind says. Floor has to be bare. */
gboolean skb_level_has_part(const SkbLevel *level, const SkbPart *part);
