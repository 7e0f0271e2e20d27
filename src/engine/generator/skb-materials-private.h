/* Which terrains belong together, as the terrain table tells it. */

#pragma once

#include "model/skb-cell-private.h"

/* Whether @key stops nothing, and is what lets pieces onto @lock: a plate for a gate, and a ramp for
 * a ledge. */
static inline gboolean
skb_terrain_opens(SkbTerrain key, SkbTerrain lock)
{
  const SkbTerrainInfo *a = &skb_terrains[key], *b = &skb_terrains[lock];

  return a->refusal == NULL && b->refusal != NULL &&
         ((a->is_high && b->needs_height) || (a->has_channel && a->has_effects && b->has_channel));
}

/* The terrain that opens @lock, or else @lock itself. */
static inline SkbTerrain
skb_terrain_get_key(SkbTerrain lock)
{
  for (int key = 0; key < SKB_N_TERRAINS; key++)
    if (skb_terrain_opens(key, lock))
      return key;
  return lock;
}

/* The terrain that @key opens, or else @key itself. */
static inline SkbTerrain
skb_terrain_get_master(SkbTerrain key)
{
  for (int lock = 0; lock < SKB_N_TERRAINS; lock++)
    if (skb_terrain_opens(key, lock))
      return lock;
  return key;
}

/* Whether it is a way through a wall, and so looks lost in open floor. */
static inline gboolean
skb_terrain_is_door(SkbTerrain terrain)
{
  const SkbTerrainInfo *info = &skb_terrains[terrain];

  return info->lets_through || (info->has_channel && info->refusal != NULL);
}

/* Whether it comes in pairs that carry a piece from one to the other. */
static inline gboolean
skb_terrain_has_twin(SkbTerrain terrain)
{
  return skb_terrains[terrain].has_channel && !skb_terrains[terrain].has_effects;
}

/* Whether pieces move about on it, so that it takes an area to be of use. */
static inline gboolean
skb_terrain_is_ground(SkbTerrain terrain)
{
  const SkbTerrainInfo *info = &skb_terrains[terrain];

  return info->admits_pusher && info->admits_box && !info->has_channel &&
         (info->has_effects || info->needs_height);
}

static inline gboolean
skb_terrain_is_special(SkbTerrain terrain)
{
  return terrain != SKB_TERRAIN_FLOOR && terrain != SKB_TERRAIN_WALL;
}

/* One of a set of terrains, or floor if that is empty. */
static inline SkbTerrain
skb_terrains_pick(guint terrains, GRand *random)
{
  int terrain = SKB_TERRAIN_FLOOR;

  while (terrains != 0 && !(terrains & 1U << terrain))
    terrain = g_rand_int_range(random, 0, g_bit_nth_msf(terrains, -1) + 1);
  return terrain;
}
