#pragma once

#include "model/skb-level.h"

G_BEGIN_DECLS

/**
 * SkbMechanic:
 * @SKB_MECHANIC_CHAIN: A push shifts two boxes or more.
 * @SKB_MECHANIC_BOX_ON_SPIKES: A box tile moves onto spikes.
 * @SKB_MECHANIC_PUSHER_ON_POST: The pusher steps onto a post.
 * @SKB_MECHANIC_SLIDE: A piece slides on ice.
 * @SKB_MECHANIC_PORTAL: A piece goes through a portal.
 * @SKB_MECHANIC_FALL: A box falls into pits.
 * @SKB_MECHANIC_GATE: A piece steps onto a gate's cell.
 * @SKB_MECHANIC_OTHER: Only in [struct@EditOutcome]: a pin that is none of these. Since: 1.2
 *
 * Something that a solution may do. A member's nick is its name in [method@Level.get_needs].
 * Later releases may add members.
 */
typedef enum {
  SKB_MECHANIC_CHAIN,
  SKB_MECHANIC_BOX_ON_SPIKES,
  SKB_MECHANIC_PUSHER_ON_POST,
  SKB_MECHANIC_SLIDE,
  SKB_MECHANIC_PORTAL,
  SKB_MECHANIC_FALL,
  SKB_MECHANIC_GATE,
  SKB_MECHANIC_OTHER,
} SkbMechanic;

/**
 * SKB_N_MECHANICS:
 *
 * How many mechanics this release knows, without `SKB_MECHANIC_OTHER`.
 */
#define SKB_N_MECHANICS 7

SKB_API const char *skb_mechanic_get_name(SkbMechanic mechanic);
SKB_API const char *skb_mechanic_get_label(SkbMechanic mechanic);

SKB_API gboolean skb_level_get_pinned(const SkbLevel *self, SkbMechanic mechanic);
SKB_API void skb_level_set_pinned(SkbLevel *self, SkbMechanic mechanic, gboolean pinned);

G_END_DECLS
