#pragma once

#include "generator/skb-generator.h"

#define SKB_MAX_GENERATED_BOXES 8

/* The shape of a generated box, turned or mirrored in any way. */
typedef enum {
  SKB_SHAPE_CRATE,
  SKB_SHAPE_DOMINO,
  SKB_SHAPE_DIAGONAL,
  SKB_SHAPE_TONGS,
  SKB_SHAPE_CORNER,
  SKB_SHAPE_BAR,
  SKB_SHAPE_SQUARE,
  SKB_SHAPE_TEE,
  SKB_SHAPE_ELL,
  SKB_SHAPE_ZIGZAG,
} SkbShape;

#define SKB_N_SHAPES (SKB_SHAPE_ZIGZAG + 1)

#define SKB_TYPE_SHAPE (skb_shape_get_type())
SKB_API GType skb_shape_get_type(void) G_GNUC_CONST;

/* The tiles of a shape, none of them left of or above 0,0. */
SKB_API const SkbPoint *skb_shape_get_tiles(SkbShape shape, int *n_tiles);

/* Asks for levels in which a pin holds. They get the terrain and the boxes that it names. A word
 * that is no pin makes the run fail. */
SKB_API void skb_generator_add_pin(SkbGenerator *self, const char *pin);

/* Counts the crates and the boxes that are kept too. 0 is any number. */
SKB_API void skb_generator_set_n_boxes(SkbGenerator *self, guint n_boxes);

/* Each box that is not kept then has one of the shapes asked for, and no shape comes twice unless
 * all have come. */
SKB_API void skb_generator_add_shape(SkbGenerator *self, SkbShape shape);

SKB_API void skb_generator_set_difficulty(SkbGenerator *self, double least, double most);

/* Asks for levels with an exit. Those whose source has one get one anyway. */
SKB_API void skb_generator_add_exit(SkbGenerator *self);

/* Does as skb_generator_run(). If the time limit or @cancellable has cut the search short, the same
 * seed may give another pack next time, even if this one has all its levels. */
SKB_API SkbPack *skb_generator_run_full(const SkbGenerator *self, guint count,
                                        SkbGeneratorFunc func, gpointer user_data,
                                        gboolean *was_cut_short, GCancellable *cancellable,
                                        GError **error);
