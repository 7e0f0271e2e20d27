#include "editor/dialogs/chapter-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static void
on_accepted(AdwMessageDialog *dialog, const char *response, GtkWidget *parent)
{
  GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(entry)));

  if (*name != '\0')
    gtk_widget_activate_action(parent, "win.set-chapter", "s", name);
}

void
chapter_dialog_show(GtkWindow *parent)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, _("New Chapter"), NULL));
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, NULL);

  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Chapter"),
                                 -1);
  adw_message_dialog_set_extra_child(dialog, entry);
  adw_message_dialog_add_responses(dialog, "close", _("Cancel"), "set", _("Set Chapter"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "set", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "set");
  g_signal_connect_object(dialog, "response::set", G_CALLBACK(on_accepted), parent, 0);
  gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
  gtk_window_present(GTK_WINDOW(dialog));
  gtk_widget_grab_focus(entry);
}
