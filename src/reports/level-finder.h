/* Recognises a pack's reports, and finds the level that an attempt was made on. The pack may have
 * been edited since, and the page may have held only some of its levels. docs/web.md has the rules. */

#pragma once

#include "reports/report.h"

typedef struct _LevelFinder LevelFinder;

LevelFinder *level_finder_new(const SkbPack *pack);
void level_finder_free(LevelFinder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LevelFinder, level_finder_free)

/* Fails for the report of another game, with a message that names the report and that game. */
gboolean level_finder_check_game(const LevelFinder *self, const Report *report, GError **error);

/* For a report that has passed that check, now or when it arrived. Fails where the level is gone, or
 * is in doubt. */
gboolean level_finder_find(const LevelFinder *self, const Report *report,
                           const ReportAttempt *attempt, guint *index, gboolean *is_changed);
