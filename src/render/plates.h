/* Knows a board's plates, so that its open channels follow a change without a read of the whole
 * board. */

#pragma once

#include "geometry/cell-rect.h"

typedef struct _Plates Plates;

Plates *plates_new(void);
void plates_free(Plates *self);

/* Say what has changed since the last question. */
void plates_forget_cell(Plates *self, SkbPoint cell);
void plates_forget_all(Plates *self);

/* The same as skb_level_get_open_channels(). */
guint plates_get_open_channels(Plates *self, const SkbLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plates, plates_free)
