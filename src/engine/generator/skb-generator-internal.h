#pragma once

#include "generator/skb-generator.h"

#define SKB_N_SHAPES (SKB_SHAPE_ZIGZAG + 1)

/* The tiles of a shape, none of them left of or above 0,0. */
SKB_API const SkbPoint *skb_shape_get_tiles(SkbShape shape, int *n_tiles);

/* Asks for levels with an exit. Those whose source has one get one anyway. */
SKB_API void skb_generator_add_exit(SkbGenerator *self);

/* Does as skb_generator_run(). If the time limit or @cancellable has cut the search short, the same
 * seed may give another pack next time, even if this one has all its levels. */
SKB_API SkbPack *skb_generator_run_full(const SkbGenerator *self, guint count,
                                        SkbGeneratorFunc func, gpointer user_data,
                                        gboolean *was_cut_short, GCancellable *cancellable,
                                        GError **error);
