/* Judges a generated level by the public calls alone, for the test and the benchmark. */

#pragma once

#include "support.h"

/* No piece is on a goal, no goal on special terrain, and no portal beside its twin. */
gboolean taste_starts_clean(const SkbLevel *level);

/* The stored solution leaves each letter wholly on its goals or wholly off all, and crates on the
 * plain ones. */
gboolean taste_has_legible_goals(const SkbLevel *level);

/* Every solution has a box do what the need says, and floor in place of its terrain changes the
 * fewest pushes. */
gboolean taste_need_matters(const SkbLevel *level, const char *need);
