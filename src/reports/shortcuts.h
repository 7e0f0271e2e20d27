/* Picks out the wins of one level that its designer did not intend. */

#pragma once

#include "reports/findings.h"

typedef struct _ShortcutFinder ShortcutFinder;

/* The level must outlive it. */
ShortcutFinder *shortcut_finder_new(const SkbLevel *level);

/* One tester's attempts come after the other's. */
void shortcut_finder_add(ShortcutFinder *self, const Report *report, const MoveTree *tree,
                         GCancellable *cancellable);

/* Frees the finder, and returns the Shortcuts. */
GPtrArray *shortcut_finder_finish(ShortcutFinder *self, guint *n_different);
