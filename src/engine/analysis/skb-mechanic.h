#pragma once

#include "model/skb-level.h"

G_BEGIN_DECLS

/**
 * SkbMechanic:
 * @SKB_MECHANIC_CHAIN: A push shifts two boxes or more.
 * @SKB_MECHANIC_BOX_ON_SPIKES: A box tile moves onto spikes.
 * @SKB_MECHANIC_PUSHER_ON_POST: The pusher steps onto a post.
 *
 * Something that a solution may do. A member's nick is its name in [method@Level.get_needs].
 * Later releases may add members.
 */
typedef enum {
  SKB_MECHANIC_CHAIN,
  SKB_MECHANIC_BOX_ON_SPIKES,
  SKB_MECHANIC_PUSHER_ON_POST,
} SkbMechanic;

/**
 * SKB_N_MECHANICS:
 *
 * How many mechanics this release knows.
 */
#define SKB_N_MECHANICS 3

SKB_API const char *skb_mechanic_get_name(SkbMechanic mechanic);
SKB_API const char *skb_mechanic_get_label(SkbMechanic mechanic);

SKB_API gboolean skb_level_get_pinned(const SkbLevel *self, SkbMechanic mechanic);
SKB_API void skb_level_set_pinned(SkbLevel *self, SkbMechanic mechanic, gboolean pinned);

G_END_DECLS
