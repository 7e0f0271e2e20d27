#include "editor/export/target-list.h"

#include "document/edits/pack-edits.h"
#include "editor/accessible.h"
#include "editor/export/target-dialog.h"
#include "editor/export/target-options.h"
#include "editor/template.h"
#include "editor/user-text.h"

#include <glib/gi18n.h>

struct _TargetList {
  GtkBox parent;
  Window *window;

  GtkWidget *empty_label;
  GtkListBox *rows;
  GtkWidget *add_button;
};

G_DEFINE_FINAL_TYPE(TargetList, target_list, GTK_TYPE_BOX)

static const SkbDetails *
get_details(TargetList *self)
{
  return document_get_details(window_get_document(self->window));
}

static void
open_dialog(TargetList *self, guint index)
{
  /* The rows are made anew after a change, so the focus needs another place to come back to. */
  gtk_widget_grab_focus(self->add_button);
  target_dialog_show(self->window, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), index);
}

static void
add_target(TargetList *self)
{
  open_dialog(self, skb_details_get_n_targets(get_details(self)));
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
  open_dialog(self, get_index(button));
}

static void
remove_target(TargetList *self, GtkWidget *button)
{
  g_autoptr(SkbDetails) details = skb_details_new();

  skb_details_assign(details, get_details(self));
  skb_details_remove_target(details, get_index(button));
  gtk_widget_grab_focus(self->add_button);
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

static void
describe_outcome(GString *text, const TargetOutcome *outcome)
{
  g_string_append_c(text, '\n');
  if (outcome->state == TARGET_WRITTEN)
    g_string_append_printf(text, ngettext("Wrote %u level.", "Wrote %u levels.", outcome->n_levels),
                           outcome->n_levels);
  else if (outcome->state == TARGET_STOPPED)
    g_string_append(text, _("Not written, since its levels have errors."));
  else
    g_string_append(text, _("Not written."));
  for (guint i = 0; i < outcome->messages->len; i++)
    g_string_append_printf(text, " %s", (const char *)outcome->messages->pdata[i]);
}

static GtkWidget *
make_mark(const TargetOutcome *outcome)
{
  gboolean is_written = outcome->state == TARGET_WRITTEN;
  GtkWidget *mark = gtk_label_new(is_written ? "✓" : "⚠");

  gtk_widget_add_css_class(mark, !is_written                  ? "error"
                                 : outcome->messages->len > 0 ? "warning"
                                                              : "success");
  return mark;
}

/* @folder and @outcome may be NULL. */
static GtkWidget *
make_row(TargetList *self, const SkbTarget *target, const char *folder,
         const TargetOutcome *outcome)
{
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_autofree char *place = place_dup_shown(skb_target_get_path(target), folder);
  g_autofree char *summary = target_dup_summary(target);
  g_autoptr(GString) text = g_string_new(summary);

  if (outcome != NULL) {
    describe_outcome(text, outcome);
    adw_action_row_add_prefix(row, make_mark(outcome));
  }

  g_autofree char *title = user_text_dup_message(place);
  g_autofree char *subtitle = user_text_dup_message(text->str);
  g_object_set(row, "title", title, "subtitle", subtitle, NULL);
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
    gboolean has_run = run != NULL && i < run->n_targets && run->outcomes[i].target == target;

    gtk_list_box_append(self->rows,
                        make_row(self, target, folder, has_run ? &run->outcomes[i] : NULL));
  }
  gtk_widget_set_visible(GTK_WIDGET(self->rows), n_targets > 0);
  gtk_widget_set_visible(self->empty_label, n_targets == 0);
}

static void
target_list_class_init(TargetListClass *klass)
{
  template_load(klass, "target-list");
  template_child(klass, TargetList, empty_label);
  template_child(klass, TargetList, rows);
  template_child(klass, TargetList, add_button);
  template_callback(klass, add_target);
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
