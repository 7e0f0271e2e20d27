/* A text file that ends inside its last board, as after a broken download. */

#pragma once

#include "formats/common/skb-reader-private.h"

/* Whether walls close the board above and at its sides, but not below. That is a sign of a cut only
 * where the file ends with the board's last row. */
gboolean skb_board_looks_cut(const SkbLevel *level);

void skb_reader_warn_of_cut(SkbReader *self, guint line);

/* For a file that ends with this board: adds an empty line if it would look cut. */
void skb_board_mark_whole(const SkbLevel *level, GString *out);
