#include "editor/export/export-dialog.h"

#include "document/signals.h"
#include "editor/dialogs/dialog.h"
#include "editor/export/format-check.h"
#include "editor/export/health-summary.h"
#include "editor/export/outcome-row.h"
#include "editor/export/target-export.h"
#include "editor/export/target-form.h"
#include "editor/export/target-list.h"
#include "editor/settings.h"
#include "editor/style.h"
#include "editor/template.h"

#include <glib/gi18n.h>

#define PROGRESS_INTERVAL 80 /* ms */
#define NO_TARGET G_MAXUINT

/* The window's last export without a target, and the pack that it was of. */
#define LAST_TARGET "last-export-target"
#define LAST_PACK "last-export-pack"

G_DECLARE_FINAL_TYPE(ExportDialog, export_dialog, APP, EXPORT_DIALOG, AdwWindow)

struct _ExportDialog {
  AdwWindow parent;
  Window *window;
  guint changed_index; /* of the target in the form, or NO_TARGET */
  JobSlot format_job;
  TargetExport *export;
  guint progress_source;

  GtkWidget *close_button;
  GtkWidget *progress_box;
  GtkProgressBar *progress;
  GtkWidget *skip_button;
  GtkWidget *page;
  HealthSummary *summary;
  GtkWidget *targets_group;
  GtkWidget *all_button;
  TargetList *targets;
  AdwPreferencesGroup *form_group;
  GtkWidget *keep_button;
  GtkWidget *cancel_button;
  GtkWidget *form_button;
  TargetForm *form;
  GtkListBox *result;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE(ExportDialog, export_dialog, ADW_TYPE_WINDOW)

static guint
count_targets(Window *window)
{
  return skb_details_get_n_targets(document_get_details(window_get_document(window)));
}

static GtkWidget *
get_main_button(ExportDialog *self)
{
  return self->changed_index == NO_TARGET && count_targets(self->window) > 0 ? self->all_button
                                                                             : self->form_button;
}

static void
refresh(ExportDialog *self)
{
  gboolean changes = self->changed_index != NO_TARGET;

  gtk_widget_set_visible(self->targets_group, count_targets(self->window) > 0);
  gtk_widget_set_sensitive(self->targets_group, !changes);
  adw_preferences_group_set_title(self->form_group, changes ? _("Change the Target") : _("Once"));
  gtk_button_set_label(GTK_BUTTON(self->form_button), changes ? _("Apply") : _("Export"));
  gtk_widget_set_visible(self->cancel_button, changes);
  gtk_widget_set_visible(self->keep_button, !changes);
  gtk_widget_set_sensitive(self->keep_button, !target_form_is_for_one_level(self->form));
  style_set_class(self->all_button, "suggested-action", get_main_button(self) == self->all_button);
  style_set_class(self->form_button, "suggested-action",
                  get_main_button(self) == self->form_button);
}

static void
show_objection(gpointer owner, const char *objection)
{
  ExportDialog *self = owner;

  dialog_show_error(self->error_label, objection);
}

/* A format that cannot hold the pack says so at once. */
static void
on_form_changed(ExportDialog *self)
{
  const ExportChoice *choice = target_form_get_choice(self->form);

  job_cancel(&self->format_job);
  show_objection(self, "");
  gtk_widget_set_visible(GTK_WIDGET(self->result), FALSE);
  refresh(self);
  if (choice != NULL && !target_form_is_for_one_level(self->form)) {
    g_autoptr(SkbPack) pack = document_dup_pack(window_get_document(self->window));

    format_check_start(&self->format_job, self, choice, target_form_get_flags(self->form), pack,
                       show_objection);
  }
}

static gboolean
show_progress(gpointer data)
{
  ExportDialog *self = data;
  double fraction = target_export_get_fraction(self->export);

  gtk_widget_set_visible(self->progress_box, TRUE);
  gtk_widget_set_visible(self->skip_button, target_export_is_checking(self->export));
  if (fraction > 0)
    gtk_progress_bar_set_fraction(self->progress, fraction);
  else
    gtk_progress_bar_pulse(self->progress);
  return G_SOURCE_CONTINUE;
}

static void
skip_check(ExportDialog *self)
{
  if (self->export != NULL) /* it may have ended since the key was pressed */
    target_export_skip_check(self->export);
}

static gboolean
has_nothing_to_tell(const TargetRun *run)
{
  for (guint i = 0; i < run->outcomes->len; i++) {
    const TargetOutcome *outcome = target_run_get(run, i);

    if (outcome->state != TARGET_WRITTEN || outcome->messages->len + outcome->notes->len > 0)
      return FALSE;
  }
  return TRUE;
}

static void
show_result(ExportDialog *self, const TargetRun *run)
{
  const TargetOutcome *outcome = target_run_get(run, 0);
  GtkWidget *row = GTK_WIDGET(outcome_row_new(outcome->target, run->place->folder, outcome));
  GtkListBoxRow *last = gtk_list_box_get_row_at_index(self->result, 0);

  if (last != NULL)
    gtk_list_box_remove(self->result, GTK_WIDGET(last));
  gtk_list_box_append(self->result, row);
  gtk_widget_set_visible(GTK_WIDGET(self->result), TRUE);
  gtk_widget_grab_focus(row);
}

static void
on_exported(gpointer owner, TargetRun *run)
{
  ExportDialog *self = owner;
  Workspace *workspace = window_get_workspace(self->window);

  if (has_nothing_to_tell(run)) {
    g_autofree char *notice = outcome_dup_notice(run);

    gtk_window_destroy(GTK_WINDOW(self));
    workspace_notify(workspace, notice);
    return;
  }

  g_clear_handle_id(&self->progress_source, g_source_remove);
  gtk_widget_set_visible(self->progress_box, FALSE);
  gtk_widget_set_sensitive(self->page, TRUE);
  if (target_run_get(run, 0)->is_saved) {
    target_list_show(self->targets, run);
    gtk_widget_grab_focus(self->all_button);
  } else {
    show_result(self, run);
  }
  g_clear_pointer(&self->export, target_export_free);
}

/* @unsaved is NULL for the pack's targets. */
static void
start(ExportDialog *self, SkbTarget *unsaved)
{
  /* A button that was pressed by a key acts a moment later, even if it is insensitive by then. */
  if (self->export != NULL)
    return;

  job_cancel(&self->format_job);
  show_objection(self, "");
  target_list_show(self->targets, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->result), FALSE);
  gtk_widget_grab_focus(self->close_button);
  gtk_widget_set_sensitive(self->page, FALSE);
  self->export = target_export_start(&(TargetOrder){
      self->window, GTK_WINDOW(self), unsaved,
      unsaved != NULL && target_form_is_for_one_level(self->form), on_exported, self});
  self->progress_source = g_timeout_add(PROGRESS_INTERVAL, show_progress, self);
}

static void
export_all(ExportDialog *self)
{
  start(self, NULL);
}

static void
remember(ExportDialog *self, SkbTarget *target)
{
  g_autofree char *folder = g_path_get_dirname(skb_target_get_path(target));
  g_autofree char *address = g_filename_to_uri(folder, NULL, NULL);
  GObject *window = G_OBJECT(self->window);

  g_settings_set_string(settings_get(), "export-choice", skb_target_get_format(target));
  g_settings_set_string(settings_get(), "export-folder", address != NULL ? address : "");
  g_object_set_data_full(window, LAST_TARGET,
                         target_form_is_for_one_level(self->form) ? NULL : skb_target_ref(target),
                         (GDestroyNotify)skb_target_unref);
  g_object_set_data_full(window, LAST_PACK,
                         g_strdup(storage_get_path(window_get_storage(self->window))), g_free);
}

/* The form shows the last export again, so that one key repeats it. */
static void
end_change(ExportDialog *self)
{
  SkbTarget *last = g_object_get_data(G_OBJECT(self->window), LAST_TARGET);

  self->changed_index = NO_TARGET;
  if (last != NULL && g_strcmp0(g_object_get_data(G_OBJECT(self->window), LAST_PACK),
                                storage_get_path(window_get_storage(self->window))) == 0)
    target_form_show(self->form, last, FALSE);
  else
    target_form_reset(self->form);
  gtk_widget_grab_focus(get_main_button(self));
}

static void
change_target(ExportDialog *self, guint index)
{
  self->changed_index = index;
  gtk_widget_grab_focus(self->form_button);
  target_form_show(
      self->form,
      skb_details_get_target(document_get_details(window_get_document(self->window)), index), TRUE);
}

static void
keep_target(ExportDialog *self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(SkbTarget) target = target_form_dup_target(self->form, &error);

  if (target == NULL || !target_list_set(self->targets, self->changed_index, target, &error)) {
    show_objection(self, error->message);
    return;
  }
  g_object_set_data(G_OBJECT(self->window), LAST_TARGET, NULL);
  end_change(self);
}

static void
submit_form(ExportDialog *self)
{
  if (self->changed_index != NO_TARGET) {
    keep_target(self);
    return;
  }

  g_autoptr(GError) error = NULL;
  g_autoptr(SkbTarget) target = target_form_dup_target(self->form, &error);
  if (target == NULL) {
    show_objection(self, error->message);
    return;
  }
  remember(self, target);
  start(self, target);
}

static void
export_dialog_dispose(GObject *object)
{
  ExportDialog *self = APP_EXPORT_DIALOG(object);

  job_cancel(&self->format_job);
  g_clear_pointer(&self->export, target_export_free);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  G_OBJECT_CLASS(export_dialog_parent_class)->dispose(object);
}

static void
export_dialog_class_init(ExportDialogClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = export_dialog_dispose;
  g_type_ensure(TYPE_HEALTH_SUMMARY);
  g_type_ensure(TYPE_TARGET_FORM);
  g_type_ensure(TYPE_TARGET_LIST);
  template_load(klass, "export-dialog");
  template_child(klass, ExportDialog, close_button);
  template_child(klass, ExportDialog, progress_box);
  template_child(klass, ExportDialog, progress);
  template_child(klass, ExportDialog, skip_button);
  template_child(klass, ExportDialog, page);
  template_child(klass, ExportDialog, summary);
  template_child(klass, ExportDialog, targets_group);
  template_child(klass, ExportDialog, all_button);
  template_child(klass, ExportDialog, targets);
  template_child(klass, ExportDialog, form_group);
  template_child(klass, ExportDialog, keep_button);
  template_child(klass, ExportDialog, cancel_button);
  template_child(klass, ExportDialog, form_button);
  template_child(klass, ExportDialog, form);
  template_child(klass, ExportDialog, result);
  template_child(klass, ExportDialog, error_label);
  template_callback(klass, skip_check);
  template_callback(klass, export_all);
  template_callback(klass, change_target);
  template_callback(klass, keep_target);
  template_callback(klass, end_change);
  template_callback(klass, submit_form);
  template_callback(klass, on_form_changed);
}

static void
export_dialog_init(ExportDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static ExportDialog *
present(Window *window)
{
  ExportDialog *self = g_object_new(export_dialog_get_type(), NULL);

  self->window = window;
  health_summary_follow(self->summary, window_get_workspace(window),
                        storage_is_partly_read(window_get_storage(window)));
  target_list_follow(self->targets, window);
  target_form_follow(self->form, window);
  end_change(self);
  signal_follow(window_get_document(window), "changed", refresh, self);
  dialog_present(self, GTK_WINDOW(window), get_main_button(self));
  return self;
}

void
export_dialog_show(Window *window)
{
  present(window);
}

/* A question takes its width from the dialog, which has none until its first frame. */
static gboolean
export_once_shown(GtkWidget *dialog, GdkFrameClock *clock, gpointer self)
{
  if (gtk_widget_get_width(dialog) == 0)
    return G_SOURCE_CONTINUE;
  export_all(self);
  return G_SOURCE_REMOVE;
}

void
export_dialog_run_targets(Window *window)
{
  ExportDialog *self = present(window);

  if (count_targets(window) > 0)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), export_once_shown, self, NULL);
}
