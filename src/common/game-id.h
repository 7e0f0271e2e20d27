/* Which game a pack is, whatever its file and its title have become. */

#pragma once

#include "common/property.h"

#define PROPERTY_GAME_ID "Game id"

/* The property in a pack's @details, in any letter case; "" without one. */
const char *game_id_get(const SkbDetails *details);

/* An id for a pack that has none: its title, and a mark that no other designer's pack of that title
 * has. For one file, which may be NULL, it is the same each time. */
char *game_id_dup_new(const SkbDetails *details, const char *path);
