/* Reads a file for a window, with the dialogs that this may take: one to cancel a long read, one
 * for the encoding, one for another game's tiles, and one for an error. */

#pragma once

#include "document/job.h"
#include "editor/dialogs/mapping-dialog.h"

/* Takes over @opening, which is still to be read. @use gets an opening that has a pack, unless the
 * file is bad or the designer cancels. */
void reading_start(GtkWindow *parent, Opening *opening, OpenedFunc use);

/* The same, for an opening that has been read. */
void reading_finish(GtkWindow *parent, Opening *opening, OpenedFunc use);

/* Runs a job behind a dialog that can cancel it. The owner that @done gets is @parent. */
void reading_wait(GtkWindow *parent, const char *name, JobWorkFunc work, JobDoneFunc done,
                  gpointer data, GDestroyNotify free_data);

/* Whether it has a pack, and there is nothing to ask about it. */
gboolean reading_is_complete(const Opening *opening);
