/* Scenery and decoys: the parts that the designer wants to stay, idle or not. All that has one of
 * the level's kept cells is kept. */

#pragma once

#include "analysis/skb-part.h"

/* Of SkbPart, in reading order. Any wall and any bare floor may be among them. */
SKB_API GArray *skb_level_list_kept_parts(const SkbLevel *self);

/* Those of skb_level_list_parts() that are not kept. */
SKB_API GArray *skb_level_list_unkept_parts(const SkbLevel *self);

SKB_API void skb_level_set_parts_kept(SkbLevel *self, const GArray *parts, gboolean kept);
