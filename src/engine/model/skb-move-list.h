#pragma once

#include "model/skb-level.h"

G_BEGIN_DECLS

/**
 * SKB_MAX_MOVE_LISTS:
 *
 * The most move lists that a level keeps.
 *
 * Since: 1.1
 */
#define SKB_MAX_MOVE_LISTS 100

SKB_API guint skb_level_get_n_move_lists(const SkbLevel *self);
SKB_API const char *skb_level_get_move_list(const SkbLevel *self, guint index, const char **name,
                                            gboolean *must_win);
SKB_API gboolean skb_level_set_move_list(SkbLevel *self, const char *name, const char *moves,
                                         gboolean must_win, GError **error);
SKB_API void skb_level_remove_move_list(SkbLevel *self, const char *name);

G_END_DECLS
