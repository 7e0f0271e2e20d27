#include "editor/dialogs/chapter-dialog.h"

#include "common/chapter.h"
#include "document/edits/chapter-edits.h"
#include "editor/dialogs/text-field.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* In pixels. */
#define OPENING_WIDTH 440
#define OPENING_HEIGHT 90

static GtkWidget *
get_field(AdwMessageDialog *dialog, const char *key)
{
  return g_object_get_data(G_OBJECT(dialog), key);
}

static char *
dup_name(AdwMessageDialog *dialog)
{
  return text_field_dup_text(get_field(dialog, "name-field"), "");
}

static void
on_name_changed(AdwMessageDialog *dialog)
{
  g_autofree char *name = dup_name(dialog);

  adw_message_dialog_set_response_enabled(dialog, "set", *name != '\0');
}

static AdwMessageDialog *
make_dialog(GtkWindow *parent, const char *heading, const char *button, const char *name)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, NULL));
  GtkWidget *fields = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *name_field = text_field_add(GTK_BOX(fields), _("Name"), NULL, FALSE, name);

  g_object_set_data(G_OBJECT(dialog), "name-field", name_field);
  adw_message_dialog_set_extra_child(dialog, fields);
  adw_message_dialog_add_responses(dialog, "close", _("Cancel"), "set", button, NULL);
  adw_message_dialog_set_response_appearance(dialog, "set", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "set");
  g_signal_connect_object(name_field, "changed", G_CALLBACK(on_name_changed), dialog,
                          G_CONNECT_SWAPPED);
  on_name_changed(dialog);
  gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
  return dialog;
}

static void
present(AdwMessageDialog *dialog)
{
  gtk_window_present(GTK_WINDOW(dialog));
  gtk_widget_grab_focus(get_field(dialog, "name-field"));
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
  AdwMessageDialog *dialog = make_dialog(parent, _("New Chapter"), _("Set Chapter"), "");

  g_signal_connect_object(dialog, "response::set", G_CALLBACK(on_named), parent, 0);
  present(dialog);
}

static void
on_applied(AdwMessageDialog *dialog, const char *response, Document *document)
{
  const char *chapter = g_object_get_data(G_OBJECT(dialog), "chapter");
  g_autofree char *name = dup_name(dialog);
  g_autofree char *opening =
      text_field_dup_text(get_field(dialog, "opening-field"),
                          chapter_get_opening(document_get_details(document), chapter));

  if (*name != '\0')
    chapter_edit_change(document, chapter, name, opening);
}

void
chapter_dialog_show_details(GtkWindow *parent, Document *document)
{
  const char *chapter = level_get_chapter(document_get_level(document));
  AdwMessageDialog *dialog = make_dialog(parent, _("Chapter Details"), _("Apply"), chapter);
  GtkWidget *opening =
      text_field_add(GTK_BOX(adw_message_dialog_get_extra_child(dialog)), _("Opening Text"),
                     _("Players read it when the chapter begins"), TRUE,
                     chapter_get_opening(document_get_details(document), chapter));

  gtk_widget_set_size_request(opening, OPENING_WIDTH, OPENING_HEIGHT);
  g_object_set_data(G_OBJECT(dialog), "opening-field", opening);
  g_object_set_data_full(G_OBJECT(dialog), "chapter", g_strdup(chapter), g_free);
  g_signal_connect_object(dialog, "response::set", G_CALLBACK(on_applied), document, 0);
  present(dialog);
}
