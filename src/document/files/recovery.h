/* Keeps a copy of unsaved work in the user's state folder, to offer back after a crash.
 *
 * Signal: "failed" (const char *message), once, when a copy cannot be written. */

#pragma once

#include "document/files/recovery-copy.h"

#define TYPE_RECOVERY (recovery_get_type())
G_DECLARE_FINAL_TYPE(Recovery, recovery, APP, RECOVERY, GObject)

Recovery *recovery_new(Document *document, Storage *storage);

/* Deletes the copy, for work that the designer gives up. */
void recovery_discard(Recovery *self);

/* Makes the copy the document, and carries on with its copy. */
gboolean recovery_restore(Recovery *self, RecoveryCopy *copy, GError **error);
