#include "cli/interrupt.h"

#include "cli/text.h"

#include <glib-unix.h>
#include <stdatomic.h>

typedef struct {
  InterruptibleFunc func;
  gpointer data;
  GCancellable *cancellable;
  GError *error;
  atomic_bool is_done;
  int signal_number;
} Work;

static gboolean
cancel(Work *work, int signal_number)
{
  work->signal_number = signal_number;
  g_cancellable_cancel(work->cancellable);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_interrupt(gpointer work)
{
  return cancel(work, SIGINT);
}

static gboolean
on_terminate(gpointer work)
{
  return cancel(work, SIGTERM);
}

static gpointer
run_work(gpointer data)
{
  Work *work = data;
  gboolean succeeded = work->func(work->data, work->cancellable, &work->error);

  work->is_done = TRUE;
  g_main_context_wakeup(NULL);
  return GINT_TO_POINTER(succeeded);
}

gboolean
interrupt_run(InterruptibleFunc func, gpointer data, GError **error)
{
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  Work work = {func, data, cancellable};
  guint interrupt = g_unix_signal_add(SIGINT, on_interrupt, &work);
  guint terminate = g_unix_signal_add(SIGTERM, on_terminate, &work);
  GThread *thread = g_thread_new("work", run_work, &work);

  while (!work.is_done)
    g_main_context_iteration(NULL, TRUE);

  gboolean succeeded = GPOINTER_TO_INT(g_thread_join(thread));
  g_source_remove(interrupt);
  g_source_remove(terminate);
  if (g_error_matches(work.error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    text_print_error("%s", work.error->message);
    signal(work.signal_number, SIG_DFL);
    raise(work.signal_number);
  }
  if (!succeeded)
    g_propagate_error(error, work.error);
  return succeeded;
}
