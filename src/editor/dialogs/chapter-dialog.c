#include "editor/dialogs/chapter-dialog.h"

#include "common/chapter.h"
#include "document/edits/chapter-edits.h"
#include "editor/dialogs/long-text.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define DETAILS_WIDTH 440 /* pixels */

static GtkEditable *
get_field(AdwMessageDialog *dialog, const char *key)
{
  return g_object_get_data(G_OBJECT(dialog), key);
}

static char *
dup_name(AdwMessageDialog *dialog)
{
  return long_text_dup_line(get_field(dialog, "name-field"), "");
}

static void
on_name_changed(AdwMessageDialog *dialog)
{
  g_autofree char *name = dup_name(dialog);

  adw_message_dialog_set_response_enabled(dialog, "set", *name != '\0');
}

static GtkEditable *
add_field(AdwMessageDialog *dialog, const char *key, const char *title)
{
  GtkBox *fields = GTK_BOX(adw_message_dialog_get_extra_child(dialog));
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "margin-top", 6, NULL);
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);

  gtk_widget_add_css_class(label, "heading");
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_box_append(fields, label);
  gtk_box_append(fields, entry);
  g_object_set_data(G_OBJECT(dialog), key, entry);
  return GTK_EDITABLE(entry);
}

static AdwMessageDialog *
make_dialog(GtkWindow *parent, const char *heading, const char *button)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, NULL));

  adw_message_dialog_set_extra_child(dialog, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  adw_message_dialog_add_responses(dialog, "close", _("Cancel"), "set", button, NULL);
  adw_message_dialog_set_response_appearance(dialog, "set", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "set");
  g_signal_connect_object(add_field(dialog, "name-field", _("Name")), "changed",
                          G_CALLBACK(on_name_changed), dialog, G_CONNECT_SWAPPED);
  on_name_changed(dialog);
  gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
  return dialog;
}

static void
present(AdwMessageDialog *dialog)
{
  gtk_window_present(GTK_WINDOW(dialog));
  gtk_widget_grab_focus(GTK_WIDGET(get_field(dialog, "name-field")));
}

static void
on_named(AdwMessageDialog *dialog, const char *response, GtkWidget *parent)
{
  g_autofree char *name = dup_name(dialog);

  if (*name != '\0')
    gtk_widget_activate_action(parent, "win.set-chapter", "s", name);
}

void
chapter_dialog_show_new(GtkWindow *parent)
{
  AdwMessageDialog *dialog = make_dialog(parent, _("New Chapter"), _("Set Chapter"));

  g_signal_connect_object(dialog, "response::set", G_CALLBACK(on_named), parent, 0);
  present(dialog);
}

static void
on_applied(AdwMessageDialog *dialog, const char *response, Document *document)
{
  const char *chapter = g_object_get_data(G_OBJECT(dialog), "chapter");
  g_autofree char *name = dup_name(dialog);
  g_autofree char *opening =
      long_text_dup_line(get_field(dialog, "opening-field"),
                         chapter_get_opening(document_get_details(document), chapter));

  if (*name != '\0')
    chapter_edit_change(document, chapter, name, opening);
}

void
chapter_dialog_show_details(GtkWindow *parent, Document *document)
{
  AdwMessageDialog *dialog = make_dialog(parent, _("Chapter Details"), _("Apply"));
  GtkEditable *opening = add_field(dialog, "opening-field", _("Opening Text"));
  const char *chapter = level_get_chapter(document_get_level(document));

  g_object_set_data_full(G_OBJECT(dialog), "chapter", g_strdup(chapter), g_free);
  g_object_set(opening, "placeholder-text", _("Players read it when the chapter begins"),
               "width-request", DETAILS_WIDTH, NULL);
  long_text_set_entry(get_field(dialog, "name-field"), chapter);
  long_text_set_entry(opening, chapter_get_opening(document_get_details(document), chapter));
  g_signal_connect_object(dialog, "response::set", G_CALLBACK(on_applied), document, 0);
  present(dialog);
}
