#pragma once

#include "formats/skb-foreign-tile.h"

struct _SkbForeignTile {
  char *key;
  char *name;
  char *picture;
  int x;
  int y;
  int width;
  int height;
  guint n_uses;
};

SkbForeignTile *skb_foreign_tile_new(void);
