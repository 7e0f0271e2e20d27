/* A checksum for each thing that a map says of its level: the board, each field and each property.
 * Those of the map as it was exported tell what has been changed in it since. */

#pragma once

#include <sokenban-internal.h>

/* As one line, which does not depend on the order of the properties. */
char *level_dup_facts(const SkbLevel *level);

gboolean facts_have_property(const char *facts, const char *name);

/* The keys of the facts that the map has gained since it was written with @facts, and that writing
 * @next over it would undo. A property that is in neither of those is not among them. */
GStrv facts_list_undone(const char *facts, const SkbLevel *in_map, const SkbLevel *next);

/* A copy of @level that has the facts with those @keys from @in_map. */
SkbLevel *level_dup_with_facts(const SkbLevel *level, const SkbLevel *in_map,
                               const char *const *keys);
