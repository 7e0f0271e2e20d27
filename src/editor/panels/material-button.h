/* One material of the palette, with a picker if it has letters or channels. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_MATERIAL_BUTTON (material_button_get_type())
G_DECLARE_FINAL_TYPE(MaterialButton, material_button, APP, MATERIAL_BUTTON, GtkBox)

GtkWidget *material_button_new(Workspace *workspace, Material material);
void material_button_show_caption(MaterialButton *self, gboolean shown);
