/* One material of the palette. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_MATERIAL_BUTTON (material_button_get_type())
G_DECLARE_FINAL_TYPE(MaterialButton, material_button, APP, MATERIAL_BUTTON, GtkToggleButton)

GtkWidget *material_button_new(Workspace *workspace, Material material);

/* For a menu: the name is beside the swatch, and the key follows. */
GtkWidget *material_button_new_row(Workspace *workspace, Material material);

void material_button_show_caption(MaterialButton *self, gboolean shown);
