/* What an export's options make of a pack. */

#pragma once

#include "export/export-choice.h"

#include <sokenban-internal.h>

gboolean options_take_level(SkbTargetFlags flags, const SkbLevel *level);

/* Why these options take none of a pack's levels. */
const char *options_explain_no_level(SkbTargetFlags flags);

/* Removes the opening texts of chapters that have no level in @pack. */
void pack_strip_unused_openings(SkbPack *pack);

/* Strips a pack that nothing else uses of those, its targets, its remarks, and what the options or the
 * kind of export leave out. @numbers is as for pack_strip_solutions(), and @losses gets a sentence for each
 * thing that goes unasked. */
void pack_strip(SkbPack *pack, const ExportChoice *choice, SkbTargetFlags flags,
                const guint *numbers, GPtrArray *losses);
