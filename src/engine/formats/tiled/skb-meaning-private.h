/* What a tile of a Tiled map stands for: by its class, or by the user's mapping. */

#pragma once

#include "model/skb-cell-private.h"

/* The terrains of the first release. Later ones have their tiles at the end of the tileset. */
#define SKB_N_FIRST_TERRAINS (SKB_TERRAIN_SPIKES + 1)

#define SKB_TILESET_COLUMNS 13
#define SKB_FIRST_LATER_TILE (SKB_TILESET_COLUMNS + 2 * SKB_N_LETTERS)

typedef enum {
  SKB_MEANING_UNKNOWN,
  SKB_MEANING_DECORATION,
  SKB_MEANING_CELL,
} SkbMeaningKind;

typedef struct {
  guint8 kind;
  SkbCell cell; /* what the tile adds to its cell; floor adds nothing */
} SkbMeaning;

/* Two cells whose parts do not clash, as one. */
static inline SkbCell
skb_cell_join(SkbCell a, SkbCell b)
{
  return (SkbCell){a.terrain | b.terrain, a.goal | b.goal, a.piece | b.piece,
                   a.channel_index | b.channel_index};
}

/* The ways in which a mapping can name a tile. */
typedef struct {
  const char *tileset;
  guint32 id;
  guint32 gid; /* 0 if only a template has the tile */
  const char *class_name;
} SkbTileNames;

/* The properties that add to a class. Each is "" if it is absent. */
typedef struct {
  const char *letter;
  const char *channel;
} SkbTileProperties;

/* Fails if a property is needed and is not valid. */
gboolean skb_meaning_from_class(const char *class_name, SkbTileProperties properties,
                                SkbMeaning *meaning, GError **error);

/* The class and the letter, or '\0', of a cell that holds one thing. */
char *skb_meaning_dup_class(SkbCell cell, char *letter);

/* Leaves @meaning alone if the mapping, which may be NULL, has nothing on the tile. */
gboolean skb_mapping_look_up(const GArray *mapping, const SkbTileNames *tile, SkbMeaning *meaning);
