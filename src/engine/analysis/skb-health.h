#pragma once

#include "model/skb-problem.h"
#include "solver/skb-solver.h"

G_BEGIN_DECLS

#define SKB_TYPE_HEALTH (skb_health_get_type())

typedef struct _SkbHealth SkbHealth;

/**
 * SkbHealthState:
 * @SKB_HEALTH_STATE_UNKNOWN: No error was found, but the verdict or a pin is not proved.
 * @SKB_HEALTH_STATE_SOUND: The level is proved to be winnable, and has no problem.
 * @SKB_HEALTH_STATE_WARNINGS: The same, but it has warnings.
 * @SKB_HEALTH_STATE_ERRORS: It has an error.
 *
 * A level's health in one word.
 *
 * Since: 1.1
 */
typedef enum {
  SKB_HEALTH_STATE_UNKNOWN,
  SKB_HEALTH_STATE_SOUND,
  SKB_HEALTH_STATE_WARNINGS,
  SKB_HEALTH_STATE_ERRORS,
} SkbHealthState;

SKB_API GType skb_health_get_type(void) G_GNUC_CONST;
SKB_API SkbHealth *skb_health_new(const SkbLevel *level, SkbSolver *solver,
                                  GCancellable *cancellable);
SKB_API SkbHealth *skb_health_ref(SkbHealth *self);
SKB_API void skb_health_unref(SkbHealth *self);

SKB_API SkbHealthState skb_health_get_state(const SkbHealth *self);
SKB_API GPtrArray *skb_health_get_problems(const SkbHealth *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbHealth, skb_health_unref)

G_END_DECLS
