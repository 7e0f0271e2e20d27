#pragma once

#include "analysis/skb-mechanic.h"
#include "analysis/skb-part.h"
#include "model/skb-problem.h"
#include "solver/skb-solver.h"

G_BEGIN_DECLS

#define SKB_TYPE_ANALYSIS (skb_analysis_get_type())

typedef struct _SkbAnalysis SkbAnalysis;

/**
 * SkbAnswer:
 * @SKB_ANSWER_UNKNOWN: Neither could be proved within the limits, or the level cannot be won.
 * @SKB_ANSWER_NO: It is proved false.
 * @SKB_ANSWER_YES: It is proved true.
 *
 * The answer to a question about a level.
 */
typedef enum {
  SKB_ANSWER_UNKNOWN,
  SKB_ANSWER_NO,
  SKB_ANSWER_YES,
} SkbAnswer;

/**
 * SkbEffect:
 * @SKB_EFFECT_UNKNOWN: Nothing could be proved within the limits.
 * @SKB_EFFECT_NONE: The fewest pushes stay the same, or the level stays unsolvable.
 * @SKB_EFFECT_BREAKS: The level can no longer be won.
 * @SKB_EFFECT_SHORTENS: It takes fewer pushes.
 * @SKB_EFFECT_LENGTHENS: It takes more pushes.
 * @SKB_EFFECT_REPAIRS: It could not be won, and now it can.
 *
 * What an edit does to a level.
 */
typedef enum {
  SKB_EFFECT_UNKNOWN,
  SKB_EFFECT_NONE,
  SKB_EFFECT_BREAKS,
  SKB_EFFECT_SHORTENS,
  SKB_EFFECT_LENGTHENS,
  SKB_EFFECT_REPAIRS,
} SkbEffect;

/**
 * SkbPinEffect:
 * @SKB_PIN_EFFECT_NONE: No pin changes, or the edited level is not known to have a solution.
 * @SKB_PIN_EFFECT_UNKNOWN: That could not be proved within the limits.
 * @SKB_PIN_EFFECT_RESTORES: A broken pin holds again, and no other is known to break.
 * @SKB_PIN_EFFECT_BREAKS: A pin is broken that was not.
 *
 * What an edit does to the pinned needs of a level.
 *
 * Since: 1.1
 */
typedef enum {
  SKB_PIN_EFFECT_NONE,
  SKB_PIN_EFFECT_UNKNOWN,
  SKB_PIN_EFFECT_RESTORES,
  SKB_PIN_EFFECT_BREAKS,
} SkbPinEffect;

/**
 * SkbEditOutcome:
 * @cell: Where the edit is made.
 * @effect: What it does to the fewest pushes.
 * @change: By how much they grow or shrink. For a repair, the pushes of its shortest known solution.
 * @is_upper_bound: Whether a repaired level might take fewer pushes than @change.
 * @pins: What it does to the pins.
 * @pin: The one that it breaks or restores; the first, if there are several.
 * @pin_word: (nullable): That pin as a word of [method@Level.get_needs]. It stays valid. Since: 1.2
 *
 * What an edit of one cell would do. Only the library allocates these, so later releases may add
 * fields.
 *
 * Since: 1.1
 */
typedef struct {
  SkbPoint cell;
  SkbEffect effect;
  int change;
  gboolean is_upper_bound;
  SkbPinEffect pins;
  SkbMechanic pin;
  const char *pin_word;
} SkbEditOutcome;

/**
 * SkbTrimFlags:
 * @SKB_TRIM_FLAGS_NONE: Removes the idle ones of [method@Level.list_parts].
 * @SKB_TRIM_FLAGS_WALL_OFF: Also turns unused floor into wall, and so leaves the walls standing.
 *
 * What to trim.
 */
typedef enum /*< flags >*/ {
  SKB_TRIM_FLAGS_NONE = 0,
  SKB_TRIM_FLAGS_WALL_OFF = 1 << 0,
} SkbTrimFlags;

/**
 * SKB_GLYPH_ERASER:
 *
 * For [method@Analysis.map_outcomes]: takes away a cell's piece, else its goal, else its terrain.
 */
#define SKB_GLYPH_ERASER 0

/**
 * SkbTrimFunc:
 * @part: a part that was tried
 * @idle: whether it is idle, and so has been removed
 * @user_data: the caller's data
 *
 * Hears of each step of a trim, on the thread that asked for it.
 */
typedef void (*SkbTrimFunc)(const SkbPart *part, SkbAnswer idle, gpointer user_data);

/**
 * SkbEditOutcomeFunc:
 * @outcome: what is known of one cell
 * @is_final: whether this is the last word on that cell
 * @user_data: the caller's data
 *
 * Hears of the cells of a what-if map, on the thread that asked for it.
 *
 * Since: 1.1
 */
typedef void (*SkbEditOutcomeFunc)(const SkbEditOutcome *outcome, gboolean is_final,
                                   gpointer user_data);

SKB_API GType skb_analysis_get_type(void) G_GNUC_CONST;
SKB_API SkbAnalysis *skb_analysis_new(const SkbLevel *level, SkbSolver *solver);
SKB_API SkbAnalysis *skb_analysis_ref(SkbAnalysis *self);
SKB_API void skb_analysis_unref(SkbAnalysis *self);

SKB_API SkbVerdict skb_analysis_find_verdict(SkbAnalysis *self, GCancellable *cancellable);
SKB_API SkbVerdict skb_analysis_find_fewest(SkbAnalysis *self, guint *n_pushes, char **solution,
                                            GCancellable *cancellable);

SKB_API SkbAnswer skb_analysis_check_need(SkbAnalysis *self, SkbMechanic mechanic, char **without,
                                          GCancellable *cancellable);
SKB_API SkbAnswer skb_analysis_check_must_move(SkbAnalysis *self, int x, int y, char **without,
                                               GCancellable *cancellable);
SKB_API SkbAnswer skb_analysis_check_matters(SkbAnalysis *self, SkbTerrain terrain, char **same,
                                             GCancellable *cancellable);
SKB_API GPtrArray *skb_analysis_check_pins(SkbAnalysis *self, GCancellable *cancellable);

SKB_API SkbAnswer skb_analysis_check_idle(SkbAnalysis *self, const SkbPart *part,
                                          GCancellable *cancellable);
SKB_API SkbLevel *skb_analysis_trim(SkbAnalysis *self, SkbTrimFlags flags, const SkbPart *keep,
                                    gsize n_keep, SkbTrimFunc func, gpointer user_data,
                                    GCancellable *cancellable);

SKB_API void skb_analysis_map_outcomes(SkbAnalysis *self, char glyph, guint channel,
                                       SkbEditOutcomeFunc func, gpointer user_data,
                                       GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbAnalysis, skb_analysis_unref)

G_END_DECLS
