#pragma once

#include "formats/skb-format.h"

G_BEGIN_DECLS

#define SKB_TYPE_READER (skb_reader_get_type())

typedef struct _SkbReader SkbReader;

SKB_API GType skb_reader_get_type(void) G_GNUC_CONST;
SKB_API SkbReader *skb_reader_new(void);
SKB_API SkbReader *skb_reader_ref(SkbReader *self);
SKB_API void skb_reader_unref(SkbReader *self);

SKB_API void skb_reader_set_format(SkbReader *self, SkbFormat format);
SKB_API gboolean skb_reader_set_encoding(SkbReader *self, const char *encoding, GError **error);
SKB_API void skb_reader_set_cancellable(SkbReader *self, GCancellable *cancellable);
SKB_API void skb_reader_set_skip_bad_levels(SkbReader *self, gboolean skip);
SKB_API gboolean skb_reader_set_tile_mapping(SkbReader *self, const char *mapping, GError **error);

SKB_API SkbPack *skb_reader_read_path(SkbReader *self, const char *path, GError **error);
SKB_API SkbPack *skb_reader_read_bytes(SkbReader *self, GBytes *bytes, const char *path,
                                       GError **error);

SKB_API SkbFormat skb_reader_get_found_format(const SkbReader *self);
SKB_API gboolean skb_reader_is_partial(const SkbReader *self);
SKB_API const char *const *skb_reader_get_warnings(const SkbReader *self);
SKB_API guint skb_reader_get_n_bad_levels(const SkbReader *self);
SKB_API const char *skb_reader_get_bad_level(const SkbReader *self, guint index, guint *number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbReader, skb_reader_unref)

G_END_DECLS
