/* People type the names of properties, so letter case does not count. */

#pragma once

#include <sokenban.h>

/* Gives @name as @details has it, or NULL. */
const char *property_find_name(const SkbDetails *details, const char *name);
