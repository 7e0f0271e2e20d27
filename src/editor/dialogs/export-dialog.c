#include "editor/dialogs/export-dialog.h"

#include "document/edits/pack-edits.h"
#include "document/job.h"
#include "document/solving/pack-check.h"
#include "editor/dialogs/dialog.h"
#include "editor/dialogs/file-chooser.h"
#include "editor/dialogs/message.h"
#include "editor/files/names.h"
#include "editor/settings.h"
#include "editor/style.h"
#include "editor/template.h"
#include "editor/user-text.h"
#include "export/export-task.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL 80 /* ms */

G_DECLARE_FINAL_TYPE(ExportDialog, export_dialog, APP, EXPORT_DIALOG, AdwWindow)

struct _ExportDialog {
  AdwWindow parent;
  Window *window;
  const ExportChoice *choice;
  char *path;
  JobSlot check_job;
  JobSlot export_job;
  ExportTask *export;   /* valid while its job runs */
  ExportTask *prepared; /* waits for the answer about its losses */
  guint progress_source;

  GtkWidget *export_button;
  GtkProgressBar *progress;
  GtkLabel *error_label;
  GtkLabel *problems_heading;
  GtkWidget *problems_scroller;
  GtkLabel *problems_label;
  GtkListBox *choices;
};

G_DEFINE_FINAL_TYPE(ExportDialog, export_dialog, ADW_TYPE_WINDOW)

static SkbPack *
copy_pack(Document *document, gboolean whole)
{
  g_autoptr(SkbPack) shared = whole ? document_dup_pack(document) : skb_pack_new();

  if (!whole)
    skb_pack_add_level(shared, level_entry_get_level(document_get_entry(document)));
  return skb_pack_copy(shared);
}

static gboolean
show_progress(gpointer data)
{
  ExportDialog *self = data;

  if (self->export->n_done > 0)
    gtk_progress_bar_set_fraction(self->progress, (double)self->export->n_done /
                                                      skb_pack_get_n_levels(self->export->pack));
  else
    gtk_progress_bar_pulse(self->progress);
  return G_SOURCE_CONTINUE;
}

static void
set_busy(ExportDialog *self, gboolean busy)
{
  gtk_widget_set_visible(GTK_WIDGET(self->progress), busy);
  gtk_widget_set_sensitive(self->export_button, !busy);
  gtk_widget_set_sensitive(GTK_WIDGET(self->choices), !busy);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  if (busy)
    self->progress_source = g_timeout_add(PROGRESS_INTERVAL, show_progress, self);
}

static void
give_up(gpointer data)
{
  ExportDialog *self = data;

  g_clear_pointer(&self->prepared, export_task_free);
}

static void
ask_first(ExportDialog *self, const char *risks, void (*go_on)(gpointer data))
{
  message_ask(GTK_WINDOW(self), _("Exporting Would Lose Something"), risks,
              (const Answer[]){{_("_Cancel"), give_up},
                               {_("_Export Anyway"), go_on, ADW_RESPONSE_DESTRUCTIVE},
                               {NULL}},
              self, NULL);
}

static void write_prepared(gpointer data);

static void
on_exported(gpointer owner, gpointer data)
{
  ExportDialog *self = owner;
  ExportTask *export = data;
  Window *window = self->window;

  set_busy(self, FALSE);
  if (export->error != NULL) {
    dialog_show_error(self->error_label, export->error->message);
    return;
  }

  if (!export->written) {
    self->prepared = export_task_new(export->choice, skb_pack_ref(export->pack), export->path);
    self->prepared->writer = g_steal_pointer(&export->writer);
    self->prepared->despite_losses = TRUE;
    ask_first(self, export->losses, write_prepared);
    return;
  }

  g_autofree char *name = g_filename_display_basename(export->path);
  g_autofree char *shown = user_text_dup_name(name);
  g_autofree char *notice = g_strdup_printf(_("Exported to “%s”."), shown);
  gtk_window_destroy(GTK_WINDOW(self));
  workspace_notify(window_get_workspace(window), notice);
}

static void
run(ExportDialog *self, ExportTask *export)
{
  self->export = export;
  job_start(&self->export_job, self, export_task_run, on_exported, export, export_task_free);
  set_busy(self, TRUE);
}

static void
write_prepared(gpointer data)
{
  ExportDialog *self = data;

  run(self, g_steal_pointer(&self->prepared));
}

static void
start(gpointer data)
{
  ExportDialog *self = data;
  Document *document = window_get_document(self->window);

  /* Games hang progress on ids, so they must be the same in the next export. */
  if (self->choice->format == SKB_FORMAT_XML || self->choice->format == SKB_FORMAT_FOLDER)
    pack_edit_give_ids(document);

  ExportTask *export =
      export_task_new(self->choice, copy_pack(document, self->choice->whole_pack), self->path);
  export->origin = g_strdup(storage_get_map_path(window_get_storage(self->window)));
  run(self, export);
}

static void
export_to(gpointer data, const char *path)
{
  ExportDialog *self = data;
  Storage *storage = window_get_storage(self->window);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *address = g_filename_to_uri(folder, NULL, NULL);
  g_autofree char *risks = storage_dup_folder_risks(storage, path);

  if (self->choice->format != SKB_FORMAT_FOLDER && storage_is_at(storage, path)) {
    dialog_show_error(self->error_label,
                      _("That is the open file. Choose another name, or use Save."));
    return;
  }
  dialog_show_error(self->error_label, "");
  g_settings_set_string(settings_get(), "export-choice", self->choice->name);
  g_settings_set_string(settings_get(), "export-folder", address != NULL ? address : "");
  g_free(self->path);
  self->path = g_strdup(path);
  if (*risks != '\0')
    ask_first(self, risks, start);
  else
    start(self);
}

static void
choose_place(ExportDialog *self)
{
  const ExportChoice *choice = self->choice;
  g_autofree char *address = g_settings_get_string(settings_get(), "export-folder");
  g_autofree char *folder = g_filename_from_uri(address, NULL, NULL);
  Document *document = window_get_document(self->window);
  g_autofree char *name =
      choice->whole_pack
          ? name_after_pack(document, window_get_storage(self->window), choice->extension)
          : name_after_title(skb_level_get_title(document_get_level(document)), choice->extension);
  GtkFileChooserAction action = choice->extension != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                          : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;

  file_chooser_show(GTK_WINDOW(self),
                    &(FileQuestion){_("Export To"), action, name, folder, FALSE, export_to}, self,
                    NULL);
}

static void
export_dialog_dispose(GObject *object)
{
  ExportDialog *self = APP_EXPORT_DIALOG(object);

  job_cancel(&self->check_job);
  job_cancel(&self->export_job);
  give_up(self);
  g_clear_pointer(&self->path, g_free);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  G_OBJECT_CLASS(export_dialog_parent_class)->dispose(object);
}

static void
export_dialog_class_init(ExportDialogClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = export_dialog_dispose;
  template_load(klass, "export-dialog");
  template_child(klass, ExportDialog, export_button);
  template_child(klass, ExportDialog, progress);
  template_child(klass, ExportDialog, error_label);
  template_child(klass, ExportDialog, problems_heading);
  template_child(klass, ExportDialog, problems_scroller);
  template_child(klass, ExportDialog, problems_label);
  template_child(klass, ExportDialog, choices);
  template_callback(klass, choose_place);
}

static void
export_dialog_init(ExportDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
on_checked(gpointer owner, gpointer data)
{
  ExportDialog *self = owner;
  const PackCheck *check = data;
  guint n = check->n_troubled;
  g_autofree char *report = user_text_dup_message(check->report->str);
  g_autofree char *heading =
      n > 0
          ? g_strdup_printf(ngettext("⚠ %u level has problems", "⚠ %u levels have problems", n), n)
          : g_strdup(_("✓ No level has problems"));

  gtk_label_set_text(self->problems_heading, heading);
  style_set_class(GTK_WIDGET(self->problems_heading), n > 0 ? "error" : "success", TRUE);
  gtk_label_set_text(self->problems_label, report);
  gtk_widget_set_visible(self->problems_scroller, n > 0);
}

static void
on_toggled(ExportDialog *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active(button))
    self->choice = g_object_get_data(G_OBJECT(button), "choice");
}

static void
add_choices(ExportDialog *self)
{
  g_autofree char *remembered = g_settings_get_string(settings_get(), "export-choice");
  GtkCheckButton *group = NULL;

  for (const ExportChoice *choice = export_choices; choice->name != NULL; choice++) {
    GtkCheckButton *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "group", group, "valign",
                                          GTK_ALIGN_CENTER, "focusable", FALSE, NULL);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(choice->label), "subtitle",
                                     _(choice->description), "activatable-widget", button, NULL);

    g_object_set_data(G_OBJECT(button), "choice", (gpointer)choice);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
    gtk_check_button_set_active(button, group == NULL || g_str_equal(choice->name, remembered));
    adw_action_row_add_prefix(row, GTK_WIDGET(button));
    gtk_list_box_append(self->choices, GTK_WIDGET(row));
    group = button;
  }
}

void
export_dialog_show(Window *window)
{
  ExportDialog *self = g_object_new(export_dialog_get_type(), NULL);

  self->window = window;
  add_choices(self);
  job_start(&self->check_job, self, pack_check_run, on_checked,
            pack_check_new(copy_pack(window_get_document(window), TRUE)), pack_check_free);
  dialog_present(self, GTK_WINDOW(window), self->export_button);
}
