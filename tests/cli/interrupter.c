/* Linked into a copy of the command line, so that a signal arrives at a known point: the first time
 * that it asks whether to stop while the folder $INTERRUPT_IN exists. */

#include <gio/gio.h>
#include <signal.h>
#include <unistd.h>

gboolean
g_cancellable_set_error_if_cancelled(GCancellable *cancellable, GError **error)
{
  if (cancellable == NULL || !g_file_test(g_getenv("INTERRUPT_IN"), G_FILE_TEST_IS_DIR))
    return FALSE;

  kill(getpid(), (int)g_ascii_strtoll(g_getenv("INTERRUPT_WITH"), NULL, 10));
  while (!g_cancellable_is_cancelled(cancellable))
    g_thread_yield();
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");
  return TRUE;
}
