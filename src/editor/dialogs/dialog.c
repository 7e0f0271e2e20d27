#include "editor/dialogs/dialog.h"

#include "editor/accessible.h"
#include "editor/user-text.h"

void
dialog_present(gpointer dialog, GtkWindow *parent, gpointer focus)
{
  GtkEventController *keys = gtk_shortcut_controller_new();

  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("window.close")));
  gtk_widget_add_controller(dialog, keys);
  accessible_name_controls(dialog);
  gtk_window_set_transient_for(dialog, parent);
  gtk_widget_grab_focus(focus);
  gtk_window_present(dialog);
}

void
dialog_show_error(GtkLabel *label, const char *message)
{
  g_autofree char *text = user_text_dup_message(message);

  gtk_label_set_text(label, text);
  gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
}
