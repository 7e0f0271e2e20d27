/* People type the names of properties, so letter case does not count. */

#pragma once

#include <sokenban-internal.h>

/* Texts of a level. The player has to ask for the first, and never gets the second. */
#define PROPERTY_HINT "Hint"
#define PROPERTY_REMARKS "Remarks"

/* Texts of a pack, which the web game shows after the last level. */
#define PROPERTY_ENDING "Ending"
#define PROPERTY_CREDITS "Credits"

#define PROPERTY_OPEN_LEVELS "Open levels"

/* A value is "" for none. */
const char *property_get(const SkbDetails *details, const char *name);
void property_set(SkbDetails *details, const char *name, const char *value);

/* How many unsolved levels the web game has open at once, or 0 for all. */
gboolean property_get_open_levels(const SkbDetails *details, guint *count, GError **error);
