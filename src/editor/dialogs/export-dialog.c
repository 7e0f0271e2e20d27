#include "editor/dialogs/export-dialog.h"

#include "document/edits/pack-edits.h"
#include "document/job.h"
#include "document/play/shown-moves.h"
#include "editor/dialogs/dialog.h"
#include "editor/dialogs/file-chooser.h"
#include "editor/dialogs/message.h"
#include "editor/export/health-summary.h"
#include "editor/export/target-export.h"
#include "editor/export/target-list.h"
#include "editor/export/trial.h"
#include "editor/files/names.h"
#include "editor/settings.h"
#include "editor/template.h"
#include "editor/user-text.h"
#include "export/export-task.h"
#include "export/target-pack.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL 80 /* ms */

G_DECLARE_FINAL_TYPE(ExportDialog, export_dialog, APP, EXPORT_DIALOG, AdwWindow)

struct _ExportDialog {
  AdwWindow parent;
  Window *window;
  const ExportChoice *choice;
  char *path;
  JobSlot trial_job;
  JobSlot export_job;
  ExportTask *export;   /* valid while its job runs */
  ExportTask *prepared; /* waits for the answer about its losses */
  TargetExport *target_export;
  guint progress_source;

  GtkWidget *export_button;
  GtkProgressBar *progress;
  GtkLabel *error_label;
  HealthSummary *summary;
  GtkStack *pages;
  GtkWidget *switcher;
  TargetList *targets;
  GtkListBox *choices;
};

G_DEFINE_FINAL_TYPE(ExportDialog, export_dialog, ADW_TYPE_WINDOW)

static SkbPack *
copy_pack(ExportDialog *self)
{
  Workspace *workspace = window_get_workspace(self->window);
  Document *document = window_get_document(self->window);
  const SkbLevel *open = level_entry_get_level(document_get_entry(document));

  if (self->choice->whole_pack) {
    g_autoptr(SkbPack) shared = document_dup_pack(document);
    return skb_pack_copy(shared);
  }

  SkbPack *pack = skb_pack_new();
  g_autoptr(SkbLevel) level =
      self->choice->is_animation
          ? level_dup_with_shown_moves(open, workspace_get_play_mode(workspace),
                                       workspace_get_proposal(workspace))
          : skb_level_copy(open);
  skb_pack_add_level(pack, level);
  return pack;
}

static gboolean
show_progress(gpointer data)
{
  ExportDialog *self = data;

  if (job_is_running(&self->export_job) && self->export->n_done > 0)
    gtk_progress_bar_set_fraction(self->progress, (double)self->export->n_done /
                                                      skb_pack_get_n_levels(self->export->pack));
  else
    gtk_progress_bar_pulse(self->progress);
  return G_SOURCE_CONTINUE;
}

static gboolean
shows_targets(ExportDialog *self)
{
  return gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->targets);
}

static guint
count_targets(Window *window)
{
  return skb_details_get_n_targets(document_get_details(window_get_document(window)));
}

static void
update_button(ExportDialog *self)
{
  gtk_button_set_label(GTK_BUTTON(self->export_button),
                       shows_targets(self) ? _("Export All") : _("Export…"));
  gtk_widget_set_sensitive(self->export_button,
                           self->progress_source == 0 &&
                               (!shows_targets(self) || count_targets(self->window) > 0));
}

static void
set_busy(ExportDialog *self, gboolean busy)
{
  gtk_widget_set_visible(GTK_WIDGET(self->progress), busy);
  gtk_widget_set_sensitive(self->switcher, !busy);
  gtk_widget_set_sensitive(GTK_WIDGET(self->pages), !busy);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  if (busy)
    self->progress_source = g_timeout_add(PROGRESS_INTERVAL, show_progress, self);
  update_button(self);
}

static void
close_with_notice(ExportDialog *self, const char *notice)
{
  Window *window = self->window;

  gtk_window_destroy(GTK_WINDOW(self));
  workspace_notify(window_get_workspace(window), notice);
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
  close_with_notice(self, notice);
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

/* Exporting to its own folder is how such a pack is saved. */
static gboolean
is_own_folder(ExportDialog *self)
{
  Storage *storage = window_get_storage(self->window);
  g_autofree char *index = g_build_filename(self->path, "index.xml", NULL);

  return storage_is_at(storage, self->path) || storage_is_at(storage, index);
}

static void
start(gpointer data)
{
  ExportDialog *self = data;
  Document *document = window_get_document(self->window);

  /* Games hang progress on ids, so they must be the same in the next export. */
  if (self->choice->format == SKB_FORMAT_XML || self->choice->format == SKB_FORMAT_FOLDER)
    pack_edit_give_ids(document);

  ExportTask *export = export_task_new(self->choice, copy_pack(self), self->path);
  export->origin = g_strdup(storage_get_map_path(window_get_storage(self->window)));
  if (!is_own_folder(self))
    pack_remove_targets(export->pack);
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
  g_autofree char *name =
      name_for_export(window_get_document(self->window), window_get_storage(self->window),
                      choice->whole_pack, choice->extension);
  GtkFileChooserAction action = choice->extension != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE
                                                          : GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;

  file_chooser_show(GTK_WINDOW(self),
                    &(FileQuestion){_("Export To"), action, name, folder, FALSE, export_to}, self,
                    NULL);
}

static void
show_objection(gpointer owner, const char *objection)
{
  ExportDialog *self = owner;

  dialog_show_error(self->error_label, objection);
}

static void
choose_place_unless(gpointer self, const char *objection)
{
  show_objection(self, objection);
  if (*objection == '\0')
    choose_place(self);
}

static void
try_choice(ExportDialog *self, TrialDoneFunc done)
{
  trial_start(&self->trial_job, self, self->choice, copy_pack(self), done);
}

static gboolean
has_nothing_to_tell(const TargetRun *run)
{
  for (guint i = 0; i < run->n_targets; i++)
    if (run->outcomes[i].state != TARGET_WRITTEN || run->outcomes[i].messages->len > 0)
      return FALSE;
  return TRUE;
}

static void
on_targets_exported(gpointer owner, TargetRun *run)
{
  ExportDialog *self = owner;

  if (has_nothing_to_tell(run)) {
    g_autofree char *notice = g_strdup_printf(
        ngettext("Exported %u target.", "Exported %u targets.", run->n_targets), run->n_targets);
    close_with_notice(self, notice);
    return;
  }
  target_list_show(self->targets, run);
  g_clear_pointer(&self->target_export, target_export_free);
  set_busy(self, FALSE);
  gtk_widget_grab_focus(self->export_button);
}

static void
on_export_clicked(ExportDialog *self)
{
  if (!shows_targets(self)) {
    try_choice(self, choose_place_unless);
    return;
  }
  target_list_show(self->targets, NULL);
  self->target_export =
      target_export_start(self->window, GTK_WINDOW(self), on_targets_exported, self);
  set_busy(self, TRUE);
}

static void
export_dialog_dispose(GObject *object)
{
  ExportDialog *self = APP_EXPORT_DIALOG(object);

  job_cancel(&self->trial_job);
  g_clear_pointer(&self->target_export, target_export_free);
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
  g_type_ensure(TYPE_HEALTH_SUMMARY);
  g_type_ensure(TYPE_TARGET_LIST);
  template_load(klass, "export-dialog");
  template_child(klass, ExportDialog, export_button);
  template_child(klass, ExportDialog, progress);
  template_child(klass, ExportDialog, error_label);
  template_child(klass, ExportDialog, summary);
  template_child(klass, ExportDialog, pages);
  template_child(klass, ExportDialog, switcher);
  template_child(klass, ExportDialog, targets);
  template_child(klass, ExportDialog, choices);
  template_callback(klass, on_export_clicked);
}

static void
export_dialog_init(ExportDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

/* A format that cannot hold the pack says so at once. */
static void
refresh(ExportDialog *self)
{
  job_cancel(&self->trial_job);
  show_objection(self, "");
  update_button(self);
  if (!shows_targets(self))
    try_choice(self, show_objection);
}

static void
on_toggled(ExportDialog *self, GtkCheckButton *button)
{
  if (!gtk_check_button_get_active(button))
    return;
  self->choice = g_object_get_data(G_OBJECT(button), "choice");
  refresh(self);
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

static ExportDialog *
present(Window *window, gboolean on_targets)
{
  ExportDialog *self = g_object_new(export_dialog_get_type(), NULL);

  self->window = window;
  if (on_targets)
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->targets));
  health_summary_follow(self->summary, window_get_workspace(window));
  target_list_follow(self->targets, window);
  add_choices(self);
  g_signal_connect_object(self->pages, "notify::visible-child", G_CALLBACK(refresh), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(window_get_document(window), "changed", G_CALLBACK(update_button), self,
                          G_CONNECT_SWAPPED);
  dialog_present(self, GTK_WINDOW(window), self->export_button);
  return self;
}

void
export_dialog_show(Window *window)
{
  present(window, count_targets(window) > 0);
}

void
export_dialog_run_targets(Window *window)
{
  ExportDialog *self = present(window, TRUE);

  if (count_targets(window) > 0)
    on_export_clicked(self);
}
