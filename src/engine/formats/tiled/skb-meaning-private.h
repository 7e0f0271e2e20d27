/* What a tile of a Tiled map stands for: by its class, or by the user's mapping. */

#pragma once

#include "model/skb-cell-private.h"

typedef enum {
  SKB_MEANING_UNKNOWN,
  SKB_MEANING_DECORATION,
  SKB_MEANING_CELL,
} SkbMeaningKind;

typedef struct {
  guint8 kind;
  SkbCell cell; /* what the tile adds to its cell; floor adds nothing */
} SkbMeaning;

/* The ways in which a mapping can name a tile. */
typedef struct {
  const char *tileset;
  guint32 id;
  guint32 gid; /* 0 if only a template has the tile */
  const char *class_name;
} SkbTileNames;

/* @letter is the tile's property, or "". Fails if it is needed and is not a letter. */
gboolean skb_meaning_from_class(const char *class_name, const char *letter, SkbMeaning *meaning,
                                GError **error);

/* The class and the letter, or '\0', of a cell that holds one thing. */
const char *skb_meaning_get_class(SkbCell cell, char *letter);

/* Leaves @meaning alone if the mapping, which may be NULL, has nothing on the tile. */
gboolean skb_mapping_look_up(const GArray *mapping, const SkbTileNames *tile, SkbMeaning *meaning);

/* Spells a tileset's name or a class so that it is safe in a mapping. */
char *skb_mapping_escape(const char *name);
