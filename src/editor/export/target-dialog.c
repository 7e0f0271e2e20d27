#include "editor/export/target-dialog.h"

#include "document/edits/pack-edits.h"
#include "editor/dialogs/dialog.h"
#include "editor/dialogs/file-chooser.h"
#include "editor/export/consent.h"
#include "editor/export/target-options.h"
#include "editor/export/trial.h"
#include "editor/files/names.h"
#include "editor/template.h"
#include "export/target-pack.h"
#include "export/target-places.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(TargetDialog, target_dialog, APP, TARGET_DIALOG, AdwWindow)

struct _TargetDialog {
  AdwWindow parent;
  Document *document;
  Storage *storage;
  guint index;
  SkbTarget *original;        /* NULL for a new one */
  char *folder;               /* the pack's, or NULL */
  const ExportChoice *choice; /* NULL while the original's format is one of a later release */
  JobSlot trial_job;

  GtkButton *apply_button;
  GtkLabel *error_label;
  AdwComboRow *format_row;
  GtkEditable *path_row;
  GtkListBox *options;
  GtkSwitch *switches[N_TARGET_OPTIONS];
};

G_DEFINE_FINAL_TYPE(TargetDialog, target_dialog, ADW_TYPE_WINDOW)

static const char *
get_format(TargetDialog *self)
{
  return self->choice != NULL ? self->choice->name : skb_target_get_format(self->original);
}

static gboolean
writes_folder(TargetDialog *self)
{
  return self->choice == NULL || target_choice_writes_folder(self->choice);
}

static SkbTargetFlags
get_flags(TargetDialog *self)
{
  SkbTargetFlags flags = SKB_TARGET_FLAGS_NONE;

  for (gsize i = 0; i < N_TARGET_OPTIONS; i++)
    if (gtk_switch_get_active(self->switches[i]))
      flags |= target_options[i].flag;
  return writes_folder(self) ? flags : flags & ~SKB_TARGET_FLAGS_NAME_BY_ID;
}

static char *
dup_path(TargetDialog *self)
{
  g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->path_row)));

  if (g_str_has_prefix(typed, "~/"))
    return g_canonicalize_filename(typed + strlen("~/"), g_get_home_dir());
  if (*typed == '\0' || (self->folder == NULL && !g_path_is_absolute(typed)))
    return g_steal_pointer(&typed);
  return g_canonicalize_filename(typed, self->folder);
}

static void
show_path(gpointer data, const char *path)
{
  TargetDialog *self = data;
  g_autofree char *shown = place_dup_shown(path, self->folder);

  gtk_editable_set_text(self->path_row, shown);
}

/* A place that the designer has typed or chosen is meant, but not one that a link leads to. */
static gboolean
check_place(TargetDialog *self, const SkbTarget *target, GError **error)
{
  const char *pack_path = storage_get_path(self->storage);
  const char *path = skb_target_get_path(target);
  g_autoptr(SkbReader) no_sources = skb_reader_new();
  g_autoptr(PackPlace) pack = pack_place_new(pack_path, no_sources);
  g_auto(GStrv) doubtful = target_list_doubtful_places(target, pack, error);

  if (doubtful == NULL)
    return FALSE;
  if (g_strv_contains((const char *const *)doubtful, path) &&
      (self->original == NULL || !g_str_equal(path, skb_target_get_path(self->original))))
    consent_give(pack_path, path);
  return TRUE;
}

static void
apply(TargetDialog *self)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *path = dup_path(self);
  g_autoptr(SkbTarget) target = skb_target_new(get_format(self), path, get_flags(self), &error);
  g_autoptr(SkbDetails) details = skb_details_new();

  skb_details_assign(details, document_get_details(self->document));
  if (target == NULL || (self->choice != NULL && !check_place(self, target, &error)) ||
      !skb_details_set_target(details, MIN(self->index, skb_details_get_n_targets(details)), target,
                              &error)) {
    dialog_show_error(self->error_label, error->message);
    return;
  }
  pack_edit_set_details(self->document, details);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void
on_place_chosen(gpointer self, const char *path)
{
  g_autofree char *real = place_dup_real(path);

  show_path(self, real != NULL ? real : path);
}

static void
choose_place(TargetDialog *self)
{
  g_autofree char *name = name_for_export(self->document, self->storage, TRUE,
                                          writes_folder(self) ? NULL : self->choice->extension);
  GtkFileChooserAction action =
      writes_folder(self) ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_SAVE;

  file_chooser_show(
      GTK_WINDOW(self),
      &(FileQuestion){_("Export To"), action, name, self->folder, FALSE, on_place_chosen}, self,
      NULL);
}

static void
show_objection(gpointer owner, const char *objection)
{
  TargetDialog *self = owner;

  dialog_show_error(self->error_label, objection);
}

/* It only warns, since the levels may yet change. */
static void
try_format(TargetDialog *self)
{
  g_autoptr(SkbPack) shared = document_dup_pack(self->document);
  g_autoptr(SkbTarget) target = skb_target_new(get_format(self), ".", get_flags(self), NULL);
  g_autoptr(SkbPack) pack = target_dup_pack(target, shared);

  job_cancel(&self->trial_job);
  show_objection(self, skb_pack_get_n_levels(pack) == 0
                           ? _("No level has the status “final”, so there is nothing to export")
                           : "");
  if (self->choice != NULL && self->choice->whole_pack && skb_pack_get_n_levels(pack) > 0)
    trial_start(&self->trial_job, self, self->choice, g_steal_pointer(&pack), show_objection);
}

/* What the path of a target ends in: ".xml" for a file, and "-png" for a folder of pictures. */
static char *
dup_ending(const ExportChoice *choice)
{
  if (choice == NULL || choice->extension == NULL)
    return g_strdup("");
  return choice->whole_pack ? g_strdup(choice->extension) : g_strconcat("-", choice->name, NULL);
}

static void
change_ending(TargetDialog *self, const ExportChoice *from, const ExportChoice *to)
{
  g_autofree char *old_ending = dup_ending(from);
  g_autofree char *ending = dup_ending(to);
  g_autoptr(GString) path = g_string_new(gtk_editable_get_text(self->path_row));

  if (path->len == 0 || !g_str_has_suffix(path->str, old_ending))
    return;
  g_string_truncate(path, path->len - strlen(old_ending));
  gtk_editable_set_text(self->path_row, g_string_append(path, ending)->str);
}

static void
show_format(TargetDialog *self)
{
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->path_row),
                                writes_folder(self) ? _("A folder with a file for each level")
                                                    : _("File"));
  for (gsize i = 0; i < N_TARGET_OPTIONS; i++)
    if (target_options[i].flag == SKB_TARGET_FLAGS_NAME_BY_ID)
      gtk_widget_set_sensitive(GTK_WIDGET(gtk_list_box_get_row_at_index(self->options, (int)i)),
                               writes_folder(self));
  try_format(self);
}

static void
on_format_selected(TargetDialog *self)
{
  const ExportChoice *choice = &export_choices[adw_combo_row_get_selected(self->format_row)];

  /* A format of a later release is listed last, where the table ends. */
  if (choice->name == NULL)
    choice = NULL;
  change_ending(self, self->choice, choice);
  self->choice = choice;
  show_format(self);
}

static void
target_dialog_dispose(GObject *object)
{
  TargetDialog *self = APP_TARGET_DIALOG(object);

  job_cancel(&self->trial_job);
  g_clear_pointer(&self->original, skb_target_unref);
  g_clear_pointer(&self->folder, g_free);
  G_OBJECT_CLASS(target_dialog_parent_class)->dispose(object);
}

static void
target_dialog_class_init(TargetDialogClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = target_dialog_dispose;
  template_load(klass, "target-dialog");
  template_child(klass, TargetDialog, apply_button);
  template_child(klass, TargetDialog, error_label);
  template_child(klass, TargetDialog, format_row);
  template_child(klass, TargetDialog, path_row);
  template_child(klass, TargetDialog, options);
  template_callback(klass, apply);
  template_callback(klass, choose_place);
}

static void
target_dialog_init(TargetDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
add_formats(TargetDialog *self)
{
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  const ExportChoice *end = export_choices;

  for (; end->name != NULL; end++)
    gtk_string_list_append(labels, _(end->label));
  if (self->choice == NULL)
    gtk_string_list_append(labels, get_format(self));
  adw_combo_row_set_model(self->format_row, G_LIST_MODEL(labels));
  adw_combo_row_set_selected(self->format_row,
                             (self->choice != NULL ? self->choice : end) - export_choices);
  g_signal_connect_object(self->format_row, "notify::selected", G_CALLBACK(on_format_selected),
                          self, G_CONNECT_SWAPPED);
}

static void
add_options(TargetDialog *self)
{
  SkbTargetFlags flags =
      self->original != NULL ? skb_target_get_flags(self->original) : SKB_TARGET_FLAGS_NONE;

  for (gsize i = 0; i < N_TARGET_OPTIONS; i++) {
    const TargetOption *option = &target_options[i];
    GtkSwitch *toggle = g_object_new(GTK_TYPE_SWITCH, "active", (flags & option->flag) != 0,
                                     "valign", GTK_ALIGN_CENTER, NULL);
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(option->label), "subtitle",
                                     _(option->description), "activatable-widget", toggle, NULL);

    self->switches[i] = toggle;
    g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(try_format), self);
    adw_action_row_add_suffix(row, GTK_WIDGET(toggle));
    gtk_list_box_append(self->options, GTK_WIDGET(row));
  }
}

static void
propose_path(TargetDialog *self)
{
  g_autofree char *name = name_after_pack(self->document, self->storage, self->choice->extension);
  g_autofree char *path = g_build_filename("export", name, NULL);

  gtk_editable_set_text(self->path_row, self->folder != NULL ? path : "");
}

void
target_dialog_show(Window *window, GtkWindow *parent, guint index)
{
  TargetDialog *self = g_object_new(target_dialog_get_type(), NULL);
  const SkbDetails *details = document_get_details(window_get_document(window));
  const char *pack_path = storage_get_path(window_get_storage(window));

  self->document = window_get_document(window);
  self->storage = window_get_storage(window);
  self->index = index;
  self->folder = pack_path != NULL ? pack_dup_folder(pack_path) : NULL;
  if (index < skb_details_get_n_targets(details)) {
    self->original = skb_target_ref(skb_details_get_target(details, index));
    self->choice = target_get_choice(self->original);
    show_path(self, skb_target_get_path(self->original));
    gtk_button_set_label(self->apply_button, _("Apply"));
  } else {
    self->choice = &export_choices[0];
    propose_path(self);
  }
  add_formats(self);
  add_options(self);
  show_format(self);
  dialog_present(self, parent, self->format_row);
}
