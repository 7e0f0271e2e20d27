/* The names that screen readers say. */

#pragma once

#include <gtk/gtk.h>

/* Makes the tooltip of each control under @root that has no text its accessible name too. */
void accessible_name_controls(GtkWidget *root);

/* Names the list row that @child fills, for screen readers. */
void accessible_name_row(GtkWidget *child, const char *name);

/* Sets the text of a menu button's own label, and its accessible name. */
void accessible_set_menu_label(GtkMenuButton *button, GtkLabel *label, const char *text);
