/* Keeps a copy of unsaved work in the user's state folder, to offer back after a crash.
 *
 * A copy is ID.xml, with ID.origin beside it. That names the file which the work belongs to, and is
 * locked for as long as an editor has the work open.
 *
 * Signal: "failed" (const char *message), once, when a copy cannot be written. */

#pragma once

#include "document/storage.h"

#define TYPE_RECOVERY (recovery_get_type())
G_DECLARE_FINAL_TYPE(Recovery, recovery, APP, RECOVERY, GObject)

Recovery *recovery_new(Document *document, Storage *storage);

/* Deletes the copy, for work that the designer gives up. */
void recovery_discard(Recovery *self);

/* A copy that no running editor has open. It is locked until it is freed. */
typedef struct _Leftover Leftover;

GPtrArray *leftovers_find(void);
void leftover_free(Leftover *self);
const char *leftover_get_name(const Leftover *self);
void leftover_delete(Leftover *self);

/* Makes the leftover the document, and carries on with its copy. */
gboolean recovery_restore(Recovery *self, Leftover *leftover, GError **error);
