/* The menu of a row or a column. */

#pragma once

#include <gtk/gtk.h>

/* A child of @canvas, which must present it at each allocation, and unparent it. */
GtkPopover *ruler_menu_new(GtkWidget *canvas);

void ruler_menu_show(GtkPopover *self, GtkOrientation axis, double x, double y);
