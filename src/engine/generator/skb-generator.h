#pragma once

#include "analysis/skb-difficulty.h"
#include "model/skb-pack.h"

G_BEGIN_DECLS

#define SKB_TYPE_GENERATOR (skb_generator_get_type())

/**
 * SKB_MAX_GENERATED_SIDE:
 *
 * The most cells that a generated board has in a row or in a column.
 *
 * Since: 1.1
 */
#define SKB_MAX_GENERATED_SIDE 40

typedef struct _SkbGenerator SkbGenerator;

/**
 * SkbAim:
 * @SKB_AIM_NEW: Draws everything anew that is not kept.
 * @SKB_AIM_VARY: Changes a few things.
 * @SKB_AIM_HARDER: Changes a few things, so that the level is more difficult in no more room.
 * @SKB_AIM_SMALLER: Leaves less room.
 * @SKB_AIM_REPAIR: Changes as little as it can, so that the level can be won and its pins hold.
 * @SKB_AIM_START: Moves only the pieces, to a better start for the same goals. Since: 1.2
 *
 * What to make of a level.
 *
 * Since: 1.1
 */
typedef enum {
  SKB_AIM_NEW,
  SKB_AIM_VARY,
  SKB_AIM_HARDER,
  SKB_AIM_SMALLER,
  SKB_AIM_REPAIR,
  SKB_AIM_START,
} SkbAim;

/**
 * SkbSymmetry:
 * @SKB_SYMMETRY_NONE: Any.
 * @SKB_SYMMETRY_LEFT_RIGHT: The left mirrors the right.
 * @SKB_SYMMETRY_TOP_BOTTOM: The top mirrors the bottom.
 * @SKB_SYMMETRY_HALF_TURN: A half turn changes nothing.
 *
 * How a level's walls lie, wherever neither of two cells is kept.
 *
 * Since: 1.1
 */
typedef enum {
  SKB_SYMMETRY_NONE,
  SKB_SYMMETRY_LEFT_RIGHT,
  SKB_SYMMETRY_TOP_BOTTOM,
  SKB_SYMMETRY_HALF_TURN,
} SkbSymmetry;

/**
 * SkbGeneratorFunc:
 * @level: a level that meets the order
 * @difficulty: its estimate
 * @user_data: the caller's data
 *
 * Hears of each level as it is found, on the thread that asked for it.
 *
 * Since: 1.1
 */
typedef void (*SkbGeneratorFunc)(SkbLevel *level, SkbDifficulty *difficulty, gpointer user_data);

SKB_API GType skb_generator_get_type(void) G_GNUC_CONST;
SKB_API SkbGenerator *skb_generator_new(void);
SKB_API SkbGenerator *skb_generator_ref(SkbGenerator *self);
SKB_API void skb_generator_unref(SkbGenerator *self);

SKB_API void skb_generator_set_size(SkbGenerator *self, int width, int height);
SKB_API void skb_generator_set_source(SkbGenerator *self, const SkbLevel *level, SkbAim aim);
SKB_API void skb_generator_keep(SkbGenerator *self, int x, int y);
SKB_API void skb_generator_add_need(SkbGenerator *self, SkbMechanic mechanic);
SKB_API void skb_generator_set_pushes(SkbGenerator *self, guint fewest, guint most);
SKB_API void skb_generator_set_allowed(SkbGenerator *self, SkbTerrain terrain, gboolean allowed);
SKB_API void skb_generator_set_symmetry(SkbGenerator *self, SkbSymmetry symmetry);
SKB_API void skb_generator_set_seed(SkbGenerator *self, guint32 seed);
SKB_API void skb_generator_set_limits(SkbGenerator *self, double seconds, guint n_threads);

SKB_API SkbPack *skb_generator_run(const SkbGenerator *self, guint count, SkbGeneratorFunc func,
                                   gpointer user_data, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkbGenerator, skb_generator_unref)

G_END_DECLS
