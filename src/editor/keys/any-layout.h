/* Makes shortcuts work on a keyboard layout without Latin letters. GTK does so only without Shift,
 * and only if a Latin layout is installed too. */

#pragma once

#include <gtk/gtk.h>

/* Adds @shortcuts, a GtkShortcutController with key triggers alone, to @widget, which takes it. */
void any_layout_add_controller(GtkWidget *widget, GtkEventController *shortcuts);
