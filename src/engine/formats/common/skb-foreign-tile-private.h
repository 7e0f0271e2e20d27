#pragma once

#include "formats/skb-reader-internal.h"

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

void skb_foreign_tile_free(SkbForeignTile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbForeignTile, skb_foreign_tile_free)
