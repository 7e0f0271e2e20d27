/* A level's move lists as files have them. A line of text is "must-win NAME = MOVES". */

#pragma once

#include "formats/common/skb-reader-private.h"

/* "must-win" or "must-not-win". */
const char *skb_move_lists_get_rule(gboolean must_win);

gboolean skb_move_lists_add(SkbReader *reader, SkbLevel *level, const char *rule, const char *name,
                            const char *moves, guint line, GError **error);

/* Adds a list for each line of @text. */
gboolean skb_move_lists_read(SkbReader *reader, SkbLevel *level, const char *text, guint line,
                             GError **error);

/* A line for each list, with none after the last. */
char *skb_move_lists_dup_text(const SkbLevel *level);
