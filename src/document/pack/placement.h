/* A level's chapter and status, which are its ordinary properties of those names. */

#pragma once

#include "common/level-status.h"

#define PROPERTY_CHAPTER "Chapter"

/* @name is one of the two, and is found in any letter case. A value is "" for none. */
const char *placement_get(const SkbDetails *details, const char *name);
void placement_set(SkbDetails *details, const char *name, const char *value);

const char *level_get_chapter(const SkbLevel *level);
