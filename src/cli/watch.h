/* Notices when a pack changes on disk. */

#pragma once

#include <gio/gio.h>

typedef struct _Watch Watch;

/* Notes how the pack at @path is now: its file or index, the files that this names, and its skin. */
Watch *watch_new(const char *path);
void watch_free(Watch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Watch, watch_free)

/* Returns when one of them has changed and all have come to rest, or on cancelling. */
void watch_wait(Watch *self, GCancellable *cancellable);
