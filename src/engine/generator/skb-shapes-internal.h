#pragma once

#include "generator/skb-generator.h"

#define SKB_N_SHAPES (SKB_SHAPE_ZIGZAG + 1)

/* The tiles of a shape, none of them left of or above 0,0. */
SKB_API const SkbPoint *skb_shape_get_tiles(SkbShape shape, int *n_tiles);
