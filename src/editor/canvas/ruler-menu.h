/* The menus of a column and of a row. */

#pragma once

#include <gtk/gtk.h>

typedef struct {
  GtkWidget *canvas;
  GtkPopover *popovers[2]; /* by the ruler's orientation; NULL until it is first shown */
} RulerMenus;

void ruler_menus_show(RulerMenus *self, GtkOrientation axis, double x, double y);

/* They are children of the canvas, which calls these when it is allocated and disposed of. */
void ruler_menus_present(RulerMenus *self);
void ruler_menus_clear(RulerMenus *self);
