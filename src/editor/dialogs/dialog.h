/* What our own dialogs share. */

#pragma once

#include <gtk/gtk.h>

/* Shows a dialog over @parent, with the focus on @focus. Escape closes it. */
void dialog_present(gpointer dialog, GtkWindow *parent, gpointer focus);

void dialog_show_error(GtkLabel *label, const char *message);
