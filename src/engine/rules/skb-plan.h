#pragma once

#include "model/skb-level.h"
#include "rules/skb-step.h"

G_BEGIN_DECLS

#define SKB_TYPE_PLAN (skb_plan_get_type())

typedef struct _SkbPlan SkbPlan;

SKB_API GType skb_plan_get_type(void) G_GNUC_CONST;
SKB_API SkbPlan *skb_plan_new(void);
SKB_API SkbPlan *skb_plan_ref(SkbPlan *self);
SKB_API void skb_plan_unref(SkbPlan *self);

SKB_API gboolean skb_plan_is_legal(const SkbPlan *self);
SKB_API SkbDirection skb_plan_get_direction(const SkbPlan *self);
SKB_API guint skb_plan_get_n_boxes(const SkbPlan *self);
SKB_API const SkbStepList *skb_plan_get_steps(const SkbPlan *self);
SKB_API const SkbStepList *skb_plan_get_attempted(const SkbPlan *self);
SKB_API guint skb_plan_get_n_blockers(const SkbPlan *self);
SKB_API const SkbStep *skb_plan_get_blocker(const SkbPlan *self, guint index,
                                            SkbBlockReason *reason);
SKB_API const SkbStep *skb_plan_get_cause(const SkbPlan *self, guint box);
SKB_API char *skb_plan_describe(const SkbPlan *self);

SKB_API guint skb_plan_get_n_waves(const SkbPlan *self);
SKB_API gboolean skb_plan_is_cut_short(const SkbPlan *self);
SKB_API const SkbStepList *skb_plan_get_wave_steps(const SkbPlan *self, guint wave);
SKB_API const SkbStepList *skb_plan_get_wave_falls(const SkbPlan *self, guint wave);
SKB_API const SkbPoint *skb_plan_get_wave_gates(const SkbPlan *self, guint wave, gboolean opened,
                                                guint *n_cells);

SKB_API guint skb_level_get_open_channels(const SkbLevel *self);
SKB_API gboolean skb_level_plan_from(const SkbLevel *self, int x, int y, SkbDirection direction,
                                     SkbPlan *plan, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbPlan, skb_plan_unref)

G_END_DECLS
