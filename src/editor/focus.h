/* Where the keyboard's focus goes. */

#pragma once

#include <gtk/gtk.h>

/* The buttons and sliders under @root no longer take the focus when they are clicked, and its
 * menus give it to @home when they close. */
void focus_keep_at(GtkWidget *root, GtkWidget *home);

/* Makes Tab leave the list, where GTK would go through every row. */
void focus_tab_past_rows(GtkWidget *list);
