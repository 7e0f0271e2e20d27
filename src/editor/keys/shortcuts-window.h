/* Lists the table of keys. */

#pragma once

#include <gtk/gtk.h>

void shortcuts_window_show(GtkWindow *parent);
