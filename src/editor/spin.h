#pragma once

#include <gtk/gtk.h>

/* Makes its + and − ignore a right click, at which GTK would jump to the end of the range. */
void spin_ignore_right_click(GtkSpinButton *spin);
