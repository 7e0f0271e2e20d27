/* Scrolls a list while a level is dragged near its top or bottom. */

#pragma once

#include <gtk/gtk.h>

void drag_scroll_attach(GtkWidget *list);
