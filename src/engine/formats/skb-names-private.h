/* The names of the files in an exported folder. They are safe on any file system. */

#pragma once

#include "model/skb-level.h"

/* Whether an export may have given this name to the file that holds @level. An index can also name
 * files that somebody added, which an export leaves alone. */
gboolean skb_name_is_by_title(const char *name, const SkbLevel *level);
gboolean skb_name_is_by_title_or_id(const char *name, const SkbLevel *level);
