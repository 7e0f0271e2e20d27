#include "editor/export/target-form.h"

#include "document/signals.h"
#include "editor/dialogs/file-chooser.h"
#include "editor/export/consent.h"
#include "editor/export/target-options.h"
#include "editor/files/names.h"
#include "editor/settings.h"
#include "editor/template.h"
#include "export/target-places.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sokenban-internal.h>
#include <unistd.h>

struct _TargetForm {
  AdwBin parent;
  Window *window;
  SkbTarget *original; /* NULL for a new one */
  char *folder;        /* the pack's, or NULL */
  char *proposal;      /* the place that was last filled in for the designer */
  char *ending;        /* what a place in the format on show ends in */
  gboolean is_filling;

  AdwComboRow *format_row;
  GtkWidget *one_level_row;
  GtkSwitch *one_level;
  GtkEditable *path_row;
  AdwExpanderRow *options_row;
  GtkWidget *option_rows[N_TARGET_OPTIONS];
  GtkSwitch *switches[N_TARGET_OPTIONS];
};

G_DEFINE_FINAL_TYPE(TargetForm, target_form, ADW_TYPE_BIN)

static guint changed_signal;
static guint activate_signal;

/* A format of a later release is listed last, where the table ends. */
const ExportChoice *
target_form_get_choice(TargetForm *self)
{
  const ExportChoice *choice = &export_choices[adw_combo_row_get_selected(self->format_row)];

  return choice->name != NULL ? choice : NULL;
}

gboolean
target_form_is_for_one_level(TargetForm *self)
{
  const ExportChoice *choice = target_form_get_choice(self);

  return choice != NULL && choice->layout == LAYOUT_FILE_PER_LEVEL &&
         gtk_switch_get_active(self->one_level);
}

static gboolean
writes_folder(TargetForm *self)
{
  const ExportChoice *choice = target_form_get_choice(self);

  return choice == NULL || (choice->layout != LAYOUT_FILE && !target_form_is_for_one_level(self));
}

static SkbTargetFlags
list_useful_flags(TargetForm *self)
{
  return target_list_useful_options(target_form_get_choice(self),
                                    target_form_is_for_one_level(self));
}

SkbTargetFlags
target_form_get_flags(TargetForm *self)
{
  SkbTargetFlags flags = SKB_TARGET_FLAGS_NONE;

  for (gsize i = 0; i < N_TARGET_OPTIONS; i++)
    if (gtk_switch_get_active(self->switches[i]))
      flags |= target_options[i].flag;
  return flags & list_useful_flags(self);
}

static char *
dup_path(TargetForm *self)
{
  g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->path_row)));

  if (g_str_has_prefix(typed, "~/"))
    return g_canonicalize_filename(typed + strlen("~/"), g_get_home_dir());
  if (*typed == '\0' || (self->folder == NULL && !g_path_is_absolute(typed)))
    return g_steal_pointer(&typed);
  return g_canonicalize_filename(typed, self->folder);
}

/* A path that the designer has just typed or chosen needs no question before it is written to.
 * Where a symbolic link leads from it, that other place still does. */
static void
give_consent(TargetForm *self, const SkbTarget *target)
{
  const char *pack_path = storage_get_path(window_get_storage(self->window));
  const char *path = skb_target_get_path(target);
  g_autoptr(PackPlace) pack = pack_place_new_for_file(pack_path);

  g_auto(GStrv) doubtful = target_list_doubtful_places(target, writes_folder(self), pack, NULL);
  if (doubtful != NULL && g_strv_contains((const char *const *)doubtful, path) &&
      (self->original == NULL || !g_str_equal(path, skb_target_get_path(self->original))))
    consent_give(pack_path, path);
}

SkbTarget *
target_form_dup_target(TargetForm *self, GError **error)
{
  const ExportChoice *choice = target_form_get_choice(self);
  g_autofree char *path = dup_path(self);
  SkbTarget *target =
      skb_target_new(choice != NULL ? choice->name : skb_target_get_format(self->original), path,
                     target_form_get_flags(self), error);

  if (target != NULL)
    give_consent(self, target);
  return target;
}

static void
show_path(TargetForm *self, const char *path)
{
  g_autofree char *shown = place_dup_shown(path, self->folder);

  gtk_editable_set_text(self->path_row, shown);
}

/* ".xml" for a file, and "-png" for a folder of pictures. */
static char *
dup_ending(TargetForm *self)
{
  const ExportChoice *choice = target_form_get_choice(self);

  if (choice == NULL || g_str_equal(choice->name, "folder"))
    return g_strdup("");
  if (choice->layout == LAYOUT_INDEXED_FOLDER)
    return g_strdup("-json");
  if (choice->layout == LAYOUT_KIT)
    return g_strdup("-kit");
  return g_strconcat(writes_folder(self) ? "-" : ".", choice->extension, NULL);
}

static const char *
describe_place(TargetForm *self)
{
  const ExportChoice *choice = target_form_get_choice(self);

  if (choice != NULL && choice->layout == LAYOUT_KIT)
    return _("A folder with the levels and the rules");
  return writes_folder(self) ? _("A folder with a file for each level") : _("File");
}

static char *
dup_name(TargetForm *self)
{
  return name_for_export(window_get_document(self->window), window_get_storage(self->window),
                         !target_form_is_for_one_level(self), self->ending);
}

static char *
dup_last_folder(void)
{
  g_autofree char *address = g_settings_get_string(settings_get(), "export-folder");
  char *folder = g_filename_from_uri(address, NULL, NULL);

  return folder != NULL ? folder : g_strdup(g_get_home_dir());
}

/* That of an installed pack is not. */
static gboolean
has_writable_folder(TargetForm *self)
{
  return self->folder != NULL && g_access(self->folder, W_OK) == 0;
}

/* A pack that was opened from a folder is saved by exporting it there. */
static char *
dup_proposal(TargetForm *self)
{
  Storage *storage = window_get_storage(self->window);
  const ExportChoice *choice = target_form_get_choice(self);
  g_autofree char *name = dup_name(self);
  g_autofree char *folder = has_writable_folder(self) ? g_strdup("export") : dup_last_folder();

  if (has_writable_folder(self) && !storage_has_file(storage) && choice != NULL &&
      choice->layout == LAYOUT_INDEXED_FOLDER)
    return g_strdup(".");

  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_filename_display_name(path);
}

static void
follow_format_with_path(TargetForm *self)
{
  g_autofree char *old_ending = g_steal_pointer(&self->ending);
  g_autofree char *old_proposal = g_steal_pointer(&self->proposal);
  g_autoptr(GString) path = g_string_new(gtk_editable_get_text(self->path_row));

  self->ending = dup_ending(self);
  self->proposal = dup_proposal(self);
  if (path->len == 0 || g_strcmp0(path->str, old_proposal) == 0) {
    gtk_editable_set_text(self->path_row, self->proposal);
  } else if (old_ending != NULL && g_str_has_suffix(path->str, old_ending)) {
    g_string_truncate(path, path->len - strlen(old_ending));
    gtk_editable_set_text(self->path_row, g_string_append(path, self->ending)->str);
  }
}

static void
show_options(TargetForm *self)
{
  g_autofree char *summary = target_dup_options_summary(target_form_get_flags(self));

  if (self->is_filling)
    return;
  for (gsize i = 0; i < N_TARGET_OPTIONS; i++)
    gtk_widget_set_visible(self->option_rows[i],
                           (list_useful_flags(self) & target_options[i].flag) != 0);
  gtk_widget_set_visible(GTK_WIDGET(self->options_row), list_useful_flags(self) != 0);
  adw_expander_row_set_subtitle(self->options_row, summary);
  g_signal_emit(self, changed_signal, 0);
}

static void
show_format(TargetForm *self)
{
  if (self->is_filling)
    return;

  const ExportChoice *choice = target_form_get_choice(self);
  adw_action_row_set_subtitle(ADW_ACTION_ROW(self->format_row),
                              choice != NULL ? _(choice->description) : "");
  gtk_widget_set_visible(self->one_level_row, self->original == NULL && choice != NULL &&
                                                  choice->layout == LAYOUT_FILE_PER_LEVEL);
  adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->path_row), describe_place(self));
  /* libadwaita 1.9 would say the title twice. */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(self->path_row),
                                GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->path_row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 describe_place(self), -1);
  follow_format_with_path(self);
  show_options(self);
}

static void
fill(TargetForm *self, SkbTarget *original, const char *format, SkbTargetFlags flags)
{
  const ExportChoice *choice = export_choice_find(format);
  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  const ExportChoice *end = export_choices;

  self->is_filling = TRUE;
  g_clear_pointer(&self->original, skb_target_unref);
  self->original = original != NULL ? skb_target_ref(original) : NULL;
  for (; end->name != NULL; end++)
    gtk_string_list_append(labels, _(end->label));
  if (choice == NULL)
    gtk_string_list_append(labels, format);
  adw_combo_row_set_model(self->format_row, G_LIST_MODEL(labels));
  adw_combo_row_set_selected(self->format_row, (choice != NULL ? choice : end) - export_choices);
  gtk_switch_set_active(self->one_level, original == NULL);
  for (gsize i = 0; i < N_TARGET_OPTIONS; i++)
    gtk_switch_set_active(self->switches[i], (flags & target_options[i].flag) != 0);
  gtk_editable_set_text(self->path_row, "");
  self->is_filling = FALSE;
  show_format(self);
}

void
target_form_reset(TargetForm *self)
{
  g_autofree char *last = g_settings_get_string(settings_get(), "export-choice");

  fill(self, NULL, export_choice_find(last) != NULL ? last : export_choices[0].name, 0);
}

void
target_form_show(TargetForm *self, SkbTarget *target, gboolean is_saved)
{
  fill(self, is_saved ? target : NULL, skb_target_get_format(target), skb_target_get_flags(target));
  gtk_switch_set_active(self->one_level, FALSE);
  show_path(self, skb_target_get_path(target));
}

static void
on_place_chosen(gpointer self, const char *path)
{
  g_autofree char *real = skb_file_dup_real(path);

  show_path(self, real != NULL ? real : path);
}

static void
choose_place(TargetForm *self)
{
  g_autofree char *name = dup_name(self);
  g_autofree char *folder = has_writable_folder(self) ? g_strdup(self->folder) : dup_last_folder();
  GtkFileChooserAction action =
      writes_folder(self) ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_SAVE;

  file_chooser_show(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                    &(FileQuestion){_("Export To"), action, name, folder, FALSE, on_place_chosen},
                    self, NULL);
}

static void
activate(TargetForm *self)
{
  g_signal_emit(self, activate_signal, 0);
}

static void
target_form_finalize(GObject *object)
{
  TargetForm *self = APP_TARGET_FORM(object);

  g_clear_pointer(&self->original, skb_target_unref);
  g_free(self->folder);
  g_free(self->proposal);
  g_free(self->ending);
  G_OBJECT_CLASS(target_form_parent_class)->finalize(object);
}

static void
target_form_class_init(TargetFormClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = target_form_finalize;
  changed_signal = signal_declare(klass, "changed", G_TYPE_NONE);
  activate_signal = signal_declare(klass, "activate", G_TYPE_NONE);
  template_load(klass, "target-form");
  template_child(klass, TargetForm, format_row);
  template_child(klass, TargetForm, one_level_row);
  template_child(klass, TargetForm, one_level);
  template_child(klass, TargetForm, path_row);
  template_child(klass, TargetForm, options_row);
  template_callback(klass, activate);
  template_callback(klass, choose_place);
}

static void
bind_format(GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child(
      item, gtk_label_new(gtk_string_object_get_string(gtk_list_item_get_item(item))));
}

/* The row would cut the format's name short rather than wrap its description. */
static void
show_whole_name(AdwComboRow *row)
{
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

  g_signal_connect(factory, "bind", G_CALLBACK(bind_format), NULL);
  adw_combo_row_set_list_factory(row, adw_combo_row_get_factory(row));
  adw_combo_row_set_factory(row, factory);
}

static void
target_form_init(TargetForm *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  show_whole_name(self->format_row);
  for (gsize i = 0; i < N_TARGET_OPTIONS; i++) {
    const TargetOption *option = &target_options[i];

    self->switches[i] = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    self->option_rows[i] =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", _(option->label), "subtitle",
                     _(option->description), "activatable-widget", self->switches[i], NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(self->option_rows[i]), GTK_WIDGET(self->switches[i]));
    adw_expander_row_add_row(self->options_row, self->option_rows[i]);
    signal_follow(self->switches[i], "notify::active", show_options, self);
  }
}

void
target_form_follow(TargetForm *self, Window *window)
{
  const char *pack_path = storage_get_path(window_get_storage(window));

  self->window = window;
  self->folder = pack_path != NULL ? pack_dup_folder(pack_path) : NULL;
  signal_follow(self->format_row, "notify::selected", show_format, self);
  signal_follow(self->one_level, "notify::active", show_format, self);
}
