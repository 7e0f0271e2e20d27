#pragma once

#include "model/skb-level.h"

G_BEGIN_DECLS

#define SKB_TYPE_PACK (skb_pack_get_type())

typedef struct _SkbPack SkbPack;

SKB_API GType skb_pack_get_type(void) G_GNUC_CONST;
SKB_API SkbPack *skb_pack_new(void);
SKB_API SkbPack *skb_pack_copy(const SkbPack *self);
SKB_API SkbPack *skb_pack_ref(SkbPack *self);
SKB_API void skb_pack_unref(SkbPack *self);
SKB_API gboolean skb_pack_equal(const SkbPack *self, const SkbPack *other);

SKB_API SkbDetails *skb_pack_get_details(const SkbPack *self);
SKB_API guint skb_pack_get_n_levels(const SkbPack *self);
SKB_API SkbLevel *skb_pack_get_level(const SkbPack *self, guint index);
SKB_API gboolean skb_pack_find_level(const SkbPack *self, const char *id, guint *index);
SKB_API void skb_pack_add_level(SkbPack *self, SkbLevel *level);
SKB_API void skb_pack_insert_level(SkbPack *self, guint index, SkbLevel *level);
SKB_API void skb_pack_remove_level(SkbPack *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbPack, skb_pack_unref)

G_END_DECLS
