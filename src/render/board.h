/* Draws a level, or any part of it. */

#pragma once

#include "render/painter.h"

/* Draws @cells and nothing beyond them, so that parts drawn apart fit together. @hidden, a set of
 * point_to_key(), names the cells whose pieces are left out; it may be NULL.
 * @open_channels is as from skb_level_get_open_channels(). The level becomes the painter's board. */
void board_draw(Painter *painter, const SkbLevel *level, CellRect cells, GHashTable *hidden,
                guint open_channels);
