/* Names the chosen material. If that has letters or channels, the name is their menu. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_MATERIAL_PICKER (material_picker_get_type())
G_DECLARE_FINAL_TYPE(MaterialPicker, material_picker, APP, MATERIAL_PICKER, GtkBox)

void material_picker_bind(MaterialPicker *self, Workspace *workspace);

/* Whether a material without a menu is named too. */
void material_picker_show_any_name(MaterialPicker *self, gboolean shown);
