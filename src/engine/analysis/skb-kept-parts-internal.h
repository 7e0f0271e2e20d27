/* Scenery and decoys: the parts that the designer wants to stay, idle or not. The level's property
 * lists cells, as in "3,2 4,2", and all that has one of them is kept. */

#pragma once

#include "analysis/skb-part.h"
#include "model/skb-pin-internal.h"

/* The property's text, or "". */
SKB_API const char *skb_level_get_kept_cells(const SkbLevel *self);

/* Of SkbPart, in reading order. Any wall and any bare floor may be among them. */
SKB_API GArray *skb_level_list_kept_parts(const SkbLevel *self);

/* Those of skb_level_list_parts() that are not kept. */
SKB_API GArray *skb_level_list_unkept_parts(const SkbLevel *self);

SKB_API void skb_level_set_parts_kept(SkbLevel *self, const GArray *parts, gboolean kept);

/* Drops those that come to lie beyond a board of this size. */
SKB_API void skb_level_move_kept_cells(SkbLevel *self, SkbCellMap map, gconstpointer data,
                                       int width, int height);
