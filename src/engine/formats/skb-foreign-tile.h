#pragma once

#include "skb-base.h"

G_BEGIN_DECLS

#define SKB_TYPE_FOREIGN_TILE (skb_foreign_tile_get_type())

typedef struct _SkbForeignTile SkbForeignTile;

SKB_API GType skb_foreign_tile_get_type(void) G_GNUC_CONST;
SKB_API SkbForeignTile *skb_foreign_tile_ref(SkbForeignTile *self);
SKB_API void skb_foreign_tile_unref(SkbForeignTile *self);
SKB_API const char *skb_foreign_tile_get_key(const SkbForeignTile *self);
SKB_API const char *skb_foreign_tile_get_name(const SkbForeignTile *self);
SKB_API guint skb_foreign_tile_get_n_uses(const SkbForeignTile *self);
SKB_API const char *skb_foreign_tile_get_picture(const SkbForeignTile *self, int *x, int *y,
                                                 int *width, int *height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbForeignTile, skb_foreign_tile_unref)

G_END_DECLS
