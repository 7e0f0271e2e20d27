#pragma once

#include <gtk/gtk.h>

/* Asks for a name, and gives it to the window's "win.set-chapter". */
void chapter_dialog_show(GtkWindow *parent);
