#pragma once

#include "model/skb-level.h"

G_BEGIN_DECLS

/**
 * SkbTransform:
 * @SKB_TRANSFORM_ROTATE_RIGHT: A quarter turn clockwise.
 * @SKB_TRANSFORM_ROTATE_LEFT: A quarter turn counterclockwise.
 * @SKB_TRANSFORM_FLIP_HORIZONTAL: Left and right change places.
 * @SKB_TRANSFORM_FLIP_VERTICAL: Top and bottom change places.
 *
 * A turn or a mirroring of a board.
 */
typedef enum {
  SKB_TRANSFORM_ROTATE_RIGHT,
  SKB_TRANSFORM_ROTATE_LEFT,
  SKB_TRANSFORM_FLIP_HORIZONTAL,
  SKB_TRANSFORM_FLIP_VERTICAL,
} SkbTransform;

SKB_API void skb_level_transform(SkbLevel *self, SkbTransform transform);
SKB_API void skb_level_resize(SkbLevel *self, int x, int y, int width, int height);

G_END_DECLS
