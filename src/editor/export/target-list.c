#include "editor/export/target-list.h"

#include "document/edits/pack-edits.h"
#include "document/signals.h"
#include "editor/accessible.h"
#include "editor/export/outcome-row.h"
#include "editor/template.h"

#include <glib/gi18n.h>

struct _TargetList {
  AdwBin parent;
  Window *window;
  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE(TargetList, target_list, ADW_TYPE_BIN)

static guint change_signal;

static const SkbDetails *
get_details(TargetList *self)
{
  return document_get_details(window_get_document(self->window));
}

static gboolean
check_target(TargetList *self, const SkbDetails *details, guint index, GError **error)
{
  const char *pack_path = storage_get_path(window_get_storage(self->window));
  const SkbTarget *target = skb_details_get_target(details, index);
  const ExportChoice *choice = target_get_choice(target);
  g_autoptr(PackPlace) pack = pack_place_new_for_file(pack_path);

  if (choice == NULL)
    return TRUE;

  g_auto(GStrv) doubtful =
      target_list_doubtful_places(target, choice->layout != LAYOUT_FILE, pack, error);
  return doubtful != NULL && target_check_rivals(target, details, index, pack, error);
}

gboolean
target_list_set(TargetList *self, guint index, SkbTarget *target, GError **error)
{
  g_autoptr(SkbDetails) details = skb_details_new();

  skb_details_assign(details, get_details(self));
  index = MIN(index, skb_details_get_n_targets(details));
  if (!skb_details_set_target(details, index, target, error) ||
      !check_target(self, details, index, error))
    return FALSE;
  pack_edit_set_details(window_get_document(self->window), details);
  return TRUE;
}

static guint
get_index(GtkWidget *button)
{
  return gtk_list_box_row_get_index(
      GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW)));
}

static void
change_target(TargetList *self, GtkWidget *button)
{
  g_signal_emit(self, change_signal, 0, get_index(button));
}

static void
remove_target(TargetList *self, GtkWidget *button)
{
  g_autoptr(SkbDetails) details = skb_details_new();

  skb_details_assign(details, get_details(self));
  skb_details_remove_target(details, get_index(button));
  /* The rows are made anew, so the focus needs another place. */
  gtk_root_set_focus(gtk_widget_get_root(button), NULL);
  pack_edit_set_details(window_get_document(self->window), details);
}

static void
add_row_button(TargetList *self, AdwActionRow *row, const char *icon, const char *tooltip,
               GCallback clicked)
{
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                   "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_swapped(button, "clicked", clicked, self);
  adw_action_row_add_suffix(row, button);
}

/* @folder and @outcome may be NULL. */
static GtkWidget *
make_row(TargetList *self, const SkbTarget *target, const char *folder,
         const TargetOutcome *outcome)
{
  AdwActionRow *row = outcome_row_new(target, folder, outcome);

  add_row_button(self, row, "document-edit-symbolic", _("Change the Target"),
                 G_CALLBACK(change_target));
  add_row_button(self, row, "user-trash-symbolic", _("Remove the Target"),
                 G_CALLBACK(remove_target));
  accessible_name_controls(GTK_WIDGET(row));
  return GTK_WIDGET(row);
}

void
target_list_show(TargetList *self, const TargetRun *run)
{
  const SkbDetails *details = get_details(self);
  const char *pack_path = storage_get_path(window_get_storage(self->window));
  g_autofree char *folder = pack_path != NULL ? pack_dup_folder(pack_path) : NULL;
  guint n_targets = skb_details_get_n_targets(details);

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->rows, 0)) != NULL;)
    gtk_list_box_remove(self->rows, GTK_WIDGET(row));
  for (guint i = 0; i < n_targets; i++) {
    const SkbTarget *target = skb_details_get_target(details, i);
    gboolean has_run =
        run != NULL && i < run->outcomes->len && target_run_get(run, i)->target == target;

    gtk_list_box_append(self->rows,
                        make_row(self, target, folder, has_run ? target_run_get(run, i) : NULL));
  }
}

static void
target_list_class_init(TargetListClass *klass)
{
  change_signal = signal_declare(klass, "change", G_TYPE_UINT);
  template_load(klass, "target-list");
  template_child(klass, TargetList, rows);
}

static void
target_list_init(TargetList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void
on_document_changed(TargetList *self)
{
  target_list_show(self, NULL);
}

void
target_list_follow(TargetList *self, Window *window)
{
  self->window = window;
  g_signal_connect_object(window_get_document(window), "changed", G_CALLBACK(on_document_changed),
                          self, G_CONNECT_SWAPPED);
  target_list_show(self, NULL);
}
