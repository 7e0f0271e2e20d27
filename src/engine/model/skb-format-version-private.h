/* What a level uses, and so which version of Sokenban's own formats it needs. */

#pragma once

#include "core/notation.h"
#include "model/skb-cell-private.h"
#include "model/skb-pack.h"

/* The version that a file has if it states none. */
#define SKB_FIRST_VERSION 1

/* The version that brought weights, move lists, export targets, and more terrains with their needs. */
#define SKB_SECOND_VERSION 2

/* The version that brought exits, and the pins that name no mechanic. A terrain has its version in its row. */
#define SKB_THIRD_VERSION CORE_EXIT_VERSION

typedef struct {
  gboolean terrains[SKB_N_TERRAINS];
  gboolean exits;
  gboolean weights;
  gboolean move_lists;
} SkbLevelUses;

SkbLevelUses skb_level_get_uses(const SkbLevel *level);

/* The lowest version that holds the level, or the pack with every level. */
guint skb_level_get_version(const SkbLevel *level);
guint skb_pack_get_version(const SkbPack *pack);
