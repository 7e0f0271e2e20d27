#pragma once

#include "model/skb-level.h"

G_BEGIN_DECLS

#define SKB_TYPE_PROBLEM (skb_problem_get_type())

typedef struct _SkbProblem SkbProblem;

/**
 * SkbSeverity:
 * @SKB_SEVERITY_WARNING: The level works, but is probably not as it was meant.
 * @SKB_SEVERITY_ERROR: The level cannot be played or won, or does not keep a promise.
 *
 * How bad a problem is.
 */
typedef enum {
  SKB_SEVERITY_WARNING,
  SKB_SEVERITY_ERROR,
} SkbSeverity;

SKB_API GType skb_problem_get_type(void) G_GNUC_CONST;
SKB_API SkbProblem *skb_problem_ref(SkbProblem *self);
SKB_API void skb_problem_unref(SkbProblem *self);
SKB_API SkbSeverity skb_problem_get_severity(const SkbProblem *self);
SKB_API const char *skb_problem_get_code(const SkbProblem *self);
SKB_API const char *skb_problem_get_message(const SkbProblem *self);
SKB_API gboolean skb_problem_get_cell(const SkbProblem *self, SkbPoint *cell);
SKB_API const char *skb_problem_get_move_list(const SkbProblem *self);

SKB_API GPtrArray *skb_level_find_problems(const SkbLevel *self);
SKB_API gboolean skb_level_check_playable(const SkbLevel *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbProblem, skb_problem_unref)

G_END_DECLS
