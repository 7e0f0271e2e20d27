/* Which game a pack is, whatever its file and its title have become. */

#pragma once

#include <sokenban.h>

#define PROPERTY_GAME_ID "Game id"

/* The property in a pack's @details, in any letter case; "" without one. */
const char *game_id_get(const SkbDetails *details);
