/* Where and how a pack is exported. A target never changes. A file holds its path relative to
 * itself: reading makes it absolute and writing relative again, so a pack that is saved in another
 * folder still names the same places. */

#pragma once

#include "skb-base.h"

#define SKB_MAX_TARGETS 100

typedef struct _SkbTarget SkbTarget;

/* Without any, a target takes the pack as it is, less its cut levels. */
typedef enum {
  SKB_TARGET_FLAGS_NONE = 0,
  SKB_TARGET_FLAGS_FINAL_ONLY = 1 << 0,   /* only the levels whose Status is final */
  SKB_TARGET_FLAGS_NO_SOLUTIONS = 1 << 1, /* nor move lists */
  SKB_TARGET_FLAGS_NO_NOTES = 1 << 2,     /* nor comments */
  SKB_TARGET_FLAGS_PAR = 1 << 3,          /* adds the properties "Par pushes" and "Par moves" */
  SKB_TARGET_FLAGS_NAME_BY_ID = 1 << 4,   /* for the files of a folder */
  SKB_TARGET_FLAGS_WITH_CUT = 1 << 5,     /* also the levels whose Status is cut */
  SKB_TARGET_FLAGS_RELEASE = 1 << 6,      /* a web game that records nothing */
} SkbTargetFlags;

/* Its nicks are the words that files have for the flags. */
#define SKB_TYPE_TARGET_FLAGS (skb_target_flags_get_type())
SKB_API GType skb_target_flags_get_type(void) G_GNUC_CONST;

/* Any one word is a @format, so that those of later releases are kept. A relative @path is written
 * to a pack's file as it is. */
SKB_API SkbTarget *skb_target_new(const char *format, const char *path, SkbTargetFlags flags,
                                  GError **error);
SKB_API SkbTarget *skb_target_ref(SkbTarget *self);
SKB_API void skb_target_unref(SkbTarget *self);
SKB_API const char *skb_target_get_format(const SkbTarget *self);
SKB_API const char *skb_target_get_path(const SkbTarget *self);
SKB_API SkbTargetFlags skb_target_get_flags(const SkbTarget *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbTarget, skb_target_unref)
