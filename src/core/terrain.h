/* The terrain table. The rules, the solver, the formats, the tileset, the palette and the words all
 * follow it. It stands in a header so that its length is a constant. */

#pragma once

#include "skb-values.h"

#include <stdbool.h>

/* Marks text for translation, which is left to whoever shows it. */
#define CORE_WORDS(text) text

typedef struct {
  const char *name; /* in files */
  char glyph;
  unsigned version; /* the first format version that holds it */
  bool admits_pusher;
  bool admits_box;
  SkbBlockReason reason;
  const char *label;
  const char *stops_pusher;
  const char *stops_letter;
  const char *stops_crate;
} SkbTerrainInfo;

static const SkbTerrainInfo skb_terrains[] = {
    [SKB_TERRAIN_FLOOR] =
        {
            .name = "floor",
            .glyph = '-',
            .version = 1,
            .admits_pusher = true,
            .admits_box = true,
            .label = CORE_WORDS("Floor"),
        },
    [SKB_TERRAIN_WALL] =
        {
            .name = "wall",
            .glyph = '#',
            .version = 1,
            .reason = SKB_BLOCK_REASON_WALL,
            .label = CORE_WORDS("Wall"),
            .stops_pusher = CORE_WORDS("The pusher hits the wall at {cell}."),
            .stops_letter = CORE_WORDS("{box} hits the wall at {cell}."),
            .stops_crate = CORE_WORDS("The crate hits the wall at {cell}."),
        },
    [SKB_TERRAIN_POST] =
        {
            .name = "post",
            .glyph = '!',
            .version = 1,
            .admits_pusher = true,
            .reason = SKB_BLOCK_REASON_POST,
            .label = CORE_WORDS("Post"),
            .stops_letter = CORE_WORDS("{box} hits the post at {cell}."),
            .stops_crate = CORE_WORDS("The crate hits the post at {cell}."),
        },
    [SKB_TERRAIN_SPIKES] =
        {
            .name = "spikes",
            .glyph = '^',
            .version = 1,
            .admits_box = true,
            .reason = SKB_BLOCK_REASON_SPIKES,
            .label = CORE_WORDS("Spikes"),
            .stops_pusher = CORE_WORDS("The pusher cannot step on the spikes at {cell}."),
        },
};

#define SKB_N_TERRAINS ((int)(sizeof skb_terrains / sizeof *skb_terrains))

static inline bool
core_terrain_admits(SkbTerrain terrain, SkbPiece piece)
{
  return piece == SKB_PIECE_PUSHER ? skb_terrains[terrain].admits_pusher
                                   : skb_terrains[terrain].admits_box;
}
