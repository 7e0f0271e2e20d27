#pragma once

#include "skb-base.h"

G_BEGIN_DECLS

/**
 * SKB_MAX_TARGETS:
 *
 * The most export targets that a pack keeps.
 *
 * Since: 1.1
 */
#define SKB_MAX_TARGETS 100

#define SKB_TYPE_TARGET (skb_target_get_type())

typedef struct _SkbTarget SkbTarget;

/**
 * SkbTargetFlags:
 * @SKB_TARGET_FLAGS_NONE: Takes the pack as it is, less its cut levels.
 * @SKB_TARGET_FLAGS_FINAL_ONLY: Takes only the levels whose property `Status` is `final`.
 * @SKB_TARGET_FLAGS_NO_SOLUTIONS: Leaves out solutions and move lists.
 * @SKB_TARGET_FLAGS_NO_NOTES: Leaves out notes and comments.
 * @SKB_TARGET_FLAGS_PAR: Adds the properties `Par pushes` and `Par moves`.
 * @SKB_TARGET_FLAGS_NAME_BY_ID: Names the files of a folder by their levels' ids.
 * @SKB_TARGET_FLAGS_WITH_CUT: Also takes the levels whose property `Status` is `cut`. Since: 1.2
 *
 * What an export target does to the pack. Later releases may add members.
 *
 * Since: 1.1
 */
typedef enum /*< flags >*/ {
  SKB_TARGET_FLAGS_NONE = 0,
  SKB_TARGET_FLAGS_FINAL_ONLY = 1 << 0,
  SKB_TARGET_FLAGS_NO_SOLUTIONS = 1 << 1,
  SKB_TARGET_FLAGS_NO_NOTES = 1 << 2,
  SKB_TARGET_FLAGS_PAR = 1 << 3,
  SKB_TARGET_FLAGS_NAME_BY_ID = 1 << 4,
  SKB_TARGET_FLAGS_WITH_CUT = 1 << 5,
} SkbTargetFlags;

SKB_API GType skb_target_get_type(void) G_GNUC_CONST;
SKB_API SkbTarget *skb_target_new(const char *format, const char *path, SkbTargetFlags flags,
                                  GError **error);
SKB_API SkbTarget *skb_target_ref(SkbTarget *self);
SKB_API void skb_target_unref(SkbTarget *self);
SKB_API const char *skb_target_get_format(const SkbTarget *self);
SKB_API const char *skb_target_get_path(const SkbTarget *self);
SKB_API SkbTargetFlags skb_target_get_flags(const SkbTarget *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbTarget, skb_target_unref)

G_END_DECLS
