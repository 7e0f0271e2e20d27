#include "editor/files/reading.h"

#include "editor/dialogs/encoding-dialog.h"
#include "editor/dialogs/message.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *parent;
  OpenedFunc use;
  Opening *opening;
} Reading;

static Reading *
reading_new(GtkWindow *parent, Opening *opening, OpenedFunc use)
{
  return g_memdup2(&(Reading){parent, use, opening}, sizeof(Reading));
}

static void
reading_free(gpointer data)
{
  g_autofree Reading *self = data;

  g_clear_pointer(&self->opening, opening_free);
}

static void
use_pack(GtkWindow *parent, const Opening *opening, OpenedFunc use)
{
  if (skb_reader_get_n_foreign_tiles(opening->reader) > 0)
    mapping_dialog_show(parent, opening, use);
  else if (opening->pack != NULL)
    use(parent, opening);
  else
    message_tell(parent, _("The File Could Not Be Read"), opening->error->message);
}

static void
on_encoding_chosen(gpointer data, const char *encoding)
{
  const Reading *self = data;

  if (encoding != NULL)
    reading_start(self->parent, opening_new(self->opening->path, encoding), self->use);
  else
    use_pack(self->parent, self->opening, self->use);
}

gboolean
reading_is_complete(const Opening *opening)
{
  return opening->pack != NULL && skb_reader_get_n_foreign_tiles(opening->reader) == 0 &&
         skb_reader_get_encoding_warning(opening->reader) == NULL;
}

/* A level file that could not be decoded may only lack its encoding. */
static gboolean
lacks_encoding(const Opening *opening)
{
  if (skb_reader_get_encoding_warning(opening->reader) == NULL)
    return FALSE;
  return opening->pack != NULL || skb_reader_get_n_foreign_tiles(opening->reader) > 0 ||
         (skb_reader_get_found_format(opening->reader) == SKB_FORMAT_AUTO &&
          skb_format_from_path(opening->path) != SKB_FORMAT_AUTO);
}

void
reading_finish(GtkWindow *parent, Opening *opening, OpenedFunc use)
{
  if (lacks_encoding(opening)) {
    encoding_dialog_show(parent, opening, on_encoding_chosen, reading_new(parent, opening, use),
                         reading_free);
    return;
  }
  use_pack(parent, opening, use);
  opening_free(opening);
}

typedef struct {
  GtkWindow *parent;
  JobDoneFunc done;
  JobSlot job;
  AdwMessageDialog *dialog; /* which owns this */
} Wait;

static void
wait_free(gpointer data)
{
  g_autofree Wait *wait = data;

  job_cancel(&wait->job);
}

static void
end_wait(gpointer owner, gpointer data)
{
  Wait wait = *(Wait *)owner;

  message_withdraw(wait.dialog);
  wait.done(wait.parent, data);
}

void
reading_wait(GtkWindow *parent, const char *name, JobWorkFunc work, JobDoneFunc done, gpointer data,
             GDestroyNotify free_data)
{
  Wait *wait = g_memdup2(&(Wait){parent, done}, sizeof(Wait));

  wait->dialog = message_ask(parent, _("Reading…"), name, (const Answer[]){{_("_Cancel")}, {NULL}},
                             wait, wait_free);
  adw_message_dialog_set_extra_child(wait->dialog,
                                     g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  /* Something else may keep a closed dialog alive. */
  g_signal_connect_swapped(wait->dialog, "unrealize", G_CALLBACK(job_cancel), &wait->job);
  job_start(&wait->job, wait, work, end_wait, data, free_data);
}

static void
run(gpointer data, GCancellable *cancellable)
{
  opening_run(((Reading *)data)->opening, cancellable);
}

static void
on_read(gpointer parent, gpointer data)
{
  Reading *self = data;

  reading_finish(parent, g_steal_pointer(&self->opening), self->use);
}

void
reading_start(GtkWindow *parent, Opening *opening, OpenedFunc use)
{
  g_autofree char *name = g_filename_display_basename(opening->path);

  if (opening_is_large(opening->path)) {
    reading_wait(parent, name, run, on_read, reading_new(parent, opening, use), reading_free);
    return;
  }
  opening_run(opening, NULL);
  reading_finish(parent, opening, use);
}
