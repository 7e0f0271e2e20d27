/* What an export target makes of a pack. */

#pragma once

#include <sokenban.h>

gboolean target_takes_level(const SkbTarget *target, const SkbLevel *level);

/* A copy of the levels that the target takes, stripped as it asks, without par and without targets. */
SkbPack *target_dup_pack(const SkbTarget *target, const SkbPack *pack);

/* What is exported holds no targets. */
void pack_remove_targets(SkbPack *pack);
