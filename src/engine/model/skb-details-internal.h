#pragma once

#include "model/skb-details.h"
#include "model/skb-target-internal.h"

/* A property's name as @self has it, in any letter case, or NULL. */
SKB_API const char *skb_details_find_name(const SkbDetails *self, const char *name);

/* The comments that its file had around these details, parted by line breaks. */
SKB_API char *skb_details_dup_comments(const SkbDetails *self);
SKB_API void skb_details_remove_comments(SkbDetails *self);

/* Only a pack's details have targets. */
SKB_API guint skb_details_get_n_targets(const SkbDetails *self);
SKB_API SkbTarget *skb_details_get_target(const SkbDetails *self, guint index);

/* Replaces the target at @index, or with their number adds one. Fails past SKB_MAX_TARGETS. */
SKB_API gboolean skb_details_set_target(SkbDetails *self, guint index, SkbTarget *target,
                                        GError **error);
SKB_API void skb_details_remove_target(SkbDetails *self, guint index);
