/* Counts a board's portals and plates, and follows a change without a read of the whole board. */

#pragma once

#include "common/cell-rect.h"

typedef struct _Channels Channels;

Channels *channels_new(void);
void channels_free(Channels *self);

/* Say what has changed since the last question. */
void channels_forget_cell(Channels *self, SkbPoint cell);
void channels_forget_all(Channels *self);

/* The same as skb_level_get_open_channels(). */
guint channels_get_open(Channels *self, const SkbLevel *level);

guint channels_count_portals(Channels *self, const SkbLevel *level, guint channel);

/* Finds a portal of the channel that is not on the cell @except. */
gboolean channels_find_portal(Channels *self, const SkbLevel *level, guint channel, SkbPoint except,
                              SkbPoint *found);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Channels, channels_free)
