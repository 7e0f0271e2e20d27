/* Gives portals their channels, so that they come in pairs. */

#pragma once

#include "document/history/document.h"

/* The first channel whose portal has no twin, or 0. */
guint portals_get_lone_channel(Document *document);

/* The channel that the next portal gets: a lone portal's, else the first free one, else 0. */
guint portals_get_next_channel(Document *document);

gboolean portals_check_free_channels(Document *document, guint n_wanted, GError **error);

/* Paints a portal on the next channel, unless the cell has one. Needs an open step. */
void portals_paint(Document *document, SkbPoint at);

/* Moves the portals of @patch to free channels wherever pasting it would put more than two on one. */
gboolean portals_make_room(Document *document, SkbLevel *patch, GError **error);
