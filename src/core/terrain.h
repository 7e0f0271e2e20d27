/* The terrain table. The rules, the solver, the formats, the tileset, the palette and the words all
 * follow it. It stands in a header so that its length is a constant. */

#pragma once

#include "skb-values.h"

#include <stdbool.h>

/* Marks text for translation, which is left to whoever shows it. */
#ifndef CORE_WORDS
#define CORE_WORDS(text) text
#endif

typedef struct {
  const char *name; /* in files */
  unsigned version; /* the first format version that holds it */
  char glyph;
  bool admits_pusher;
  bool admits_box;
  bool swallows_boxes; /* a box with every tile over it falls */
  bool is_high;        /* so is a piece with a tile on it */
  bool needs_height;   /* it admits only pieces that are high */
  bool lets_through;   /* a piece of one tile goes on to the first cell beyond it */
  bool has_channel;
  bool has_effects; /* a move that touches it may do more than its push */
  SkbBlockReason reason;
  const char *label;
  const char *help;    /* for players, in the web game */
  const char *refusal; /* likewise */
  const char *stops_pusher;
  const char *stops_letter;
  const char *stops_crate;
  const char *stops_letter_after_portal; /* a single tile lands on the twin, and hits nothing */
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
            .refusal = CORE_WORDS("{piece} hits a wall."),
            .stops_pusher = CORE_WORDS("The pusher hits the wall at {cell}."),
            .stops_letter = CORE_WORDS("{box} hits the wall at {cell}."),
            .stops_crate = CORE_WORDS("The crate hits the wall at {cell}."),
            .stops_letter_after_portal = CORE_WORDS(
                "{box} goes through the portal at {portal} and hits the wall at {cell}."),
        },
    [SKB_TERRAIN_POST] =
        {
            .name = "post",
            .glyph = '!',
            .version = 1,
            .admits_pusher = true,
            .reason = SKB_BLOCK_REASON_POST,
            .label = CORE_WORDS("Post"),
            .help = CORE_WORDS("A post stops boxes, but not you."),
            .refusal = CORE_WORDS("{piece} hits a post."),
            .stops_letter = CORE_WORDS("{box} hits the post at {cell}."),
            .stops_crate = CORE_WORDS("The crate hits the post at {cell}."),
            .stops_letter_after_portal = CORE_WORDS(
                "{box} goes through the portal at {portal} and hits the post at {cell}."),
        },
    [SKB_TERRAIN_SPIKES] =
        {
            .name = "spikes",
            .glyph = '^',
            .version = 1,
            .admits_box = true,
            .reason = SKB_BLOCK_REASON_SPIKES,
            .label = CORE_WORDS("Spikes"),
            .help = CORE_WORDS("Spikes stop you, but not boxes."),
            .refusal = CORE_WORDS("{piece} cannot step on spikes."),
            .stops_pusher = CORE_WORDS("The pusher cannot step on the spikes at {cell}."),
        },
    [SKB_TERRAIN_ICE] =
        {
            .name = "ice",
            .glyph = '~',
            .version = 2,
            .admits_pusher = true,
            .admits_box = true,
            .has_effects = true,
            .label = CORE_WORDS("Ice"),
            .help = CORE_WORDS("What lies wholly on ice slides on."),
        },
    [SKB_TERRAIN_PIT] =
        {
            .name = "pit",
            .glyph = '%',
            .version = 2,
            .admits_box = true,
            .swallows_boxes = true,
            .has_effects = true,
            .reason = SKB_BLOCK_REASON_PIT,
            .label = CORE_WORDS("Pit"),
            .help = CORE_WORDS(
                "A pit stops you. A box that lies wholly over pits falls, and fills them."),
            .refusal = CORE_WORDS("{piece} cannot step into a pit."),
            .stops_pusher = CORE_WORDS("The pusher cannot step into the pit at {cell}."),
        },
    [SKB_TERRAIN_PORTAL] =
        {
            .name = "portal",
            .glyph = '?',
            .version = 2,
            .admits_pusher = true,
            .admits_box = true,
            .has_channel = true,
            .label = CORE_WORDS("Portal"),
            .help = CORE_WORDS("A portal leads to the other with its number."),
        },
    [SKB_TERRAIN_PLATE] =
        {
            .name = "plate",
            .glyph = '=',
            .version = 2,
            .admits_pusher = true,
            .admits_box = true,
            .has_channel = true,
            .has_effects = true,
            .label = CORE_WORDS("Plate"),
            .help = CORE_WORDS("You and any box can press a plate."),
        },
    [SKB_TERRAIN_GATE] =
        {
            .name = "gate",
            .glyph = '|',
            .version = 2,
            .admits_pusher = true,
            .admits_box = true,
            .has_channel = true,
            .has_effects = true,
            .reason = SKB_BLOCK_REASON_GATE,
            .label = CORE_WORDS("Gate"),
            .help = CORE_WORDS("A gate is open while all plates with its number are pressed."),
            .refusal = CORE_WORDS("{piece} hits a closed gate."),
            .stops_pusher = CORE_WORDS("The pusher hits the closed gate at {cell}."),
            .stops_letter = CORE_WORDS("{box} hits the closed gate at {cell}."),
            .stops_crate = CORE_WORDS("The crate hits the closed gate at {cell}."),
            .stops_letter_after_portal = CORE_WORDS(
                "{box} goes through the portal at {portal} and hits the closed gate at {cell}."),
        },
    [SKB_TERRAIN_LEDGE] =
        {
            .name = "ledge",
            .glyph = '[',
            .version = 3,
            .admits_pusher = true,
            .admits_box = true,
            .is_high = true,
            .needs_height = true,
            .reason = SKB_BLOCK_REASON_LEDGE,
            .label = CORE_WORDS("Ledge"),
            .help = CORE_WORDS("A ledge is easy to leave, but only a ramp leads up to it."),
            .refusal = CORE_WORDS("{piece} hits a ledge from below."),
            .stops_pusher = CORE_WORDS("The pusher cannot climb the ledge at {cell} from below."),
            .stops_letter = CORE_WORDS("{box} hits the ledge at {cell} from below."),
            .stops_crate = CORE_WORDS("The crate hits the ledge at {cell} from below."),
        },
    [SKB_TERRAIN_RAMP] =
        {
            .name = "ramp",
            .glyph = '/',
            .version = 3,
            .admits_pusher = true,
            .admits_box = true,
            .is_high = true,
            .label = CORE_WORDS("Ramp"),
            .help = CORE_WORDS("A ramp takes you and boxes up to a ledge."),
        },
    [SKB_TERRAIN_GAP] =
        {
            .name = "gap",
            .glyph = '\'',
            .version = 3,
            .lets_through = true,
            .reason = SKB_BLOCK_REASON_GAP,
            .label = CORE_WORDS("Gap"),
            .help = CORE_WORDS("You and boxes of one tile squeeze through a gap."),
            .refusal = CORE_WORDS("{piece} is too big for the gap."),
            .stops_letter = CORE_WORDS("{box} is too big for the gap at {cell}."),
        },
};

#define SKB_N_TERRAINS ((int)(sizeof skb_terrains / sizeof *skb_terrains))

static inline bool
core_terrain_admits(SkbTerrain terrain, SkbPiece piece)
{
  return piece == SKB_PIECE_PUSHER ? skb_terrains[terrain].admits_pusher
                                   : skb_terrains[terrain].admits_box;
}

/* A box may fill a pit. */
static inline bool
core_terrain_may_hold_pusher(SkbTerrain terrain)
{
  return skb_terrains[terrain].admits_pusher || skb_terrains[terrain].swallows_boxes;
}
