/* The formats of classic Sokoban, and what their writers share. */

#pragma once

#include "formats/common/skb-reader-private.h"
#include "formats/common/skb-writer-private.h"

SkbReadFunc skb_sok_read, skb_slc_read;
SkbWriteFunc skb_sok_write, skb_slc_write;

/* Refuses the level at @index if classic Sokoban would make another puzzle of it. */
gboolean skb_classic_check(SkbWriter *writer, const SkbPack *pack, guint index, GError **error);

/* Whether the board keeps its width when each row loses the floor at its end. */
gboolean skb_classic_reaches_right_edge(const SkbLevel *level);

/* With @trim, the floor at the row's end is left out. */
void skb_classic_append_row(GString *out, const SkbLevel *level, int y, char floor, gboolean trim);
