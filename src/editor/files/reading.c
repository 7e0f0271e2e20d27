#include "editor/files/reading.h"

#include "document/job.h"
#include "editor/dialogs/encoding-dialog.h"
#include "editor/dialogs/message.h"

#include <glib/gi18n.h>

/* It belongs to the dialog that is on show. */
typedef struct {
  GtkWindow *parent;
  OpenedFunc use;
  Opening *opening; /* NULL while the job has it */
  JobSlot job;
  AdwMessageDialog *dialog;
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

  job_cancel(&self->job);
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

/* The job's data is a pointer to the opening, so that its end can take the opening out. */
static void
run(gpointer data, GCancellable *cancellable)
{
  opening_run(*(Opening **)data, cancellable);
}

static void
free_job_data(gpointer data)
{
  g_autofree Opening **opening = data;

  g_clear_pointer(opening, opening_free);
}

static void
on_read(gpointer owner, gpointer data)
{
  Reading reading = *(Reading *)owner; /* the dialog frees it */

  message_withdraw(reading.dialog);
  reading_finish(reading.parent, g_steal_pointer((Opening **)data), reading.use);
}

void
reading_start(GtkWindow *parent, Opening *opening, OpenedFunc use)
{
  if (!opening_is_large(opening)) {
    opening_run(opening, NULL);
    reading_finish(parent, opening, use);
    return;
  }

  Reading *self = reading_new(parent, NULL, use);
  g_autofree char *name = g_filename_display_basename(opening->path);

  self->dialog = message_ask(parent, _("Reading…"), name, (const Answer[]){{_("_Cancel")}, {NULL}},
                             self, reading_free);
  adw_message_dialog_set_extra_child(self->dialog,
                                     g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  /* Something else may keep a closed dialog alive. */
  g_signal_connect_swapped(self->dialog, "unrealize", G_CALLBACK(job_cancel), &self->job);
  job_start(&self->job, self, run, on_read, g_memdup2(&opening, sizeof(Opening *)), free_job_data);
}
