#pragma once

#include "analysis/skb-analysis.h"

G_BEGIN_DECLS

#define SKB_TYPE_DIFFICULTY (skb_difficulty_get_type())

typedef struct _SkbDifficulty SkbDifficulty;

/**
 * SkbMeasure:
 * @SKB_MEASURE_DIFFICULTY: Grows with how often people fail the level. Most small levels lie between
 *   0 and 10.
 * @SKB_MEASURE_PUSHES: The pushes of the shortest solution that was found.
 * @SKB_MEASURE_SOLUTIONS: How many solutions that short differ in more than the order of their
 *   pushes, or in which tile of a box is pushed, up to 50.
 * @SKB_MEASURE_BOX_CHANGES: How often that solution turns from one box to another.
 * @SKB_MEASURE_AWAY_PUSHES: How many of its pushes lead away from the goals.
 * @SKB_MEASURE_LOST_SHARE: The share of the positions that are already lost, from 0 to 1, not
 *   counting those in which a box plainly cannot reach a goal.
 * @SKB_MEASURE_WIN_CHANCE: The chance, from 0 to 1, that random pushes win if they avoid those.
 *
 * A figure about how hard a level is. Later releases may add members, and may refine the estimates.
 *
 * Since: 1.1
 */
typedef enum {
  SKB_MEASURE_DIFFICULTY,
  SKB_MEASURE_PUSHES,
  SKB_MEASURE_SOLUTIONS,
  SKB_MEASURE_BOX_CHANGES,
  SKB_MEASURE_AWAY_PUSHES,
  SKB_MEASURE_LOST_SHARE,
  SKB_MEASURE_WIN_CHANCE,
} SkbMeasure;

SKB_API GType skb_difficulty_get_type(void) G_GNUC_CONST;
SKB_API SkbDifficulty *skb_analysis_estimate_difficulty(SkbAnalysis *self,
                                                        GCancellable *cancellable);
SKB_API SkbDifficulty *skb_difficulty_ref(SkbDifficulty *self);
SKB_API void skb_difficulty_unref(SkbDifficulty *self);
SKB_API double skb_difficulty_get(const SkbDifficulty *self, SkbMeasure measure);
SKB_API gboolean skb_difficulty_is_sampled(const SkbDifficulty *self);
SKB_API const char *skb_difficulty_get_solution(const SkbDifficulty *self);
SKB_API guint skb_difficulty_get_choices(const SkbDifficulty *self, guint push, guint *n_winnable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbDifficulty, skb_difficulty_unref)

G_END_DECLS
