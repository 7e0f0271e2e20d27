/* Where an export target would write. A pack from elsewhere can name any place. */

#pragma once

#include "export/export-choice.h"
#include "export/pack-place.h"

#include <sokenban-internal.h>

/* NULL for a format that this release does not have. */
const ExportChoice *target_get_choice(const SkbTarget *target);

/* Lists the real places that must not be written without consent: those outside the pack's folder,
 * hidden ones, and files whose extension is not their format's. Fails for a target that must not run
 * at all, such as one that would write over the pack. */
GStrv target_list_doubtful_places(const SkbTarget *target, gboolean is_folder,
                                  const PackPlace *pack, GError **error);

/* Fails if the target's files would replace those of another in @details, or lie among them though that
 * one's options may forbid what they hold. @index is its own there; one that is not saved has
 * G_MAXUINT, and may stand in for its twin. */
gboolean target_check_rivals(const SkbTarget *target, const SkbDetails *details, guint index,
                             const PackPlace *pack, GError **error);
