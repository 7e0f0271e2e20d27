#pragma once

#include "skb-base.h"

G_BEGIN_DECLS

#define SKB_TYPE_DETAILS (skb_details_get_type())

typedef struct _SkbDetails SkbDetails;

SKB_API GType skb_details_get_type(void) G_GNUC_CONST;
SKB_API SkbDetails *skb_details_new(void);
SKB_API SkbDetails *skb_details_ref(SkbDetails *self);
SKB_API void skb_details_unref(SkbDetails *self);
SKB_API void skb_details_assign(SkbDetails *self, const SkbDetails *source);
SKB_API gboolean skb_details_equal(const SkbDetails *self, const SkbDetails *other);

SKB_API const char *skb_details_get_title(const SkbDetails *self);
SKB_API void skb_details_set_title(SkbDetails *self, const char *title);
SKB_API const char *skb_details_get_author(const SkbDetails *self);
SKB_API void skb_details_set_author(SkbDetails *self, const char *author);
SKB_API const char *skb_details_get_notes(const SkbDetails *self);
SKB_API void skb_details_set_notes(SkbDetails *self, const char *notes);

SKB_API guint skb_details_get_n_properties(const SkbDetails *self);
SKB_API const char *skb_details_get_property_name(const SkbDetails *self, guint index);
SKB_API const char *skb_details_get_property(const SkbDetails *self, const char *name);
SKB_API gboolean skb_details_set_property(SkbDetails *self, const char *name, const char *value,
                                          GError **error);
SKB_API void skb_details_remove_property(SkbDetails *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbDetails, skb_details_unref)

G_END_DECLS
