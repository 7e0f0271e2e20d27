/* Finds the level that an attempt was made on, in a pack that may have been edited since. */

#pragma once

#include "reports/report.h"

typedef struct _LevelFinder LevelFinder;

/* @numbers has one number for each level, or is NULL to count from 1. The pack must outlive it. */
LevelFinder *level_finder_new(const SkbPack *pack, const guint *numbers);
void level_finder_free(LevelFinder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LevelFinder, level_finder_free)

gboolean level_finder_find(const LevelFinder *self, const Report *report,
                           const ReportAttempt *attempt, guint *index, gboolean *is_changed);
