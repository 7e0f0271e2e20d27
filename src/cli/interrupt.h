/* Work that SIGINT and SIGTERM cancel instead of cutting it off. */

#pragma once

#include <gio/gio.h>

typedef gboolean (*InterruptibleFunc)(gpointer data, GCancellable *cancellable, GError **error);

/* Runs @func to its end. If a signal made it give up, prints its error and dies of that signal, so
 * that a shell's loop stops too. */
gboolean interrupt_run(InterruptibleFunc func, gpointer data, GError **error);
