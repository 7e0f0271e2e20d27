#pragma once

#include "model/skb-cell.h"

G_BEGIN_DECLS

#define SKB_TYPE_STEP (skb_step_get_type())
#define SKB_TYPE_STEP_LIST (skb_step_list_get_type())

SKB_API GType skb_step_get_type(void) G_GNUC_CONST;
SKB_API gboolean skb_step_get_portal(const SkbStep *self, SkbPoint *cell);
SKB_API gboolean skb_step_get_gap(const SkbStep *self, SkbPoint *cell);
SKB_API gpointer skb_step_get_metadata(const SkbStep *self);
SKB_API void skb_step_set_metadata(SkbStep *self, gpointer metadata, GDestroyNotify destroy);

SKB_API GType skb_step_list_get_type(void) G_GNUC_CONST;
SKB_API SkbStepList *skb_step_list_new(void);
SKB_API SkbStepList *skb_step_list_copy(const SkbStepList *self);
SKB_API void skb_step_list_free(SkbStepList *self);
SKB_API guint skb_step_list_get_length(const SkbStepList *self);
SKB_API const SkbStep *skb_step_list_get(const SkbStepList *self, guint index);
SKB_API SkbStep *skb_step_list_add(SkbStepList *self, int from_x, int from_y, int to_x, int to_y);
SKB_API void skb_step_list_clear(SkbStepList *self);
SKB_API void skb_step_list_sort(SkbStepList *self, SkbDirection direction);
SKB_API void skb_step_list_commit(const SkbStepList *self, SkbStepFunc move, gpointer move_data,
                                  SkbStepFunc arrive, gpointer arrive_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbStepList, skb_step_list_free)

G_END_DECLS
