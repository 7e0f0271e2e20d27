/* What the writers of classic Sokoban share. */

#pragma once

#include "formats/skb-writer-private.h"

/* Refuses the level at @index if classic Sokoban would make another puzzle of it. */
gboolean skb_classic_check(const SkbWriter *writer, const SkbPack *pack, guint index,
                           GError **error);

/* Whether the board keeps its width when each row loses the floor at its end. */
gboolean skb_classic_reaches_right_edge(const SkbLevel *level);

/* With @trim, the floor at the row's end is left out. */
void skb_classic_append_row(GString *out, const SkbLevel *level, int y, char floor, gboolean trim);
