/* The 26 letters or the 9 channels, each activating an action with its character as the parameter. */

#pragma once

#include "editor/miniature.h"

#define TYPE_SWATCH_PICKER (swatch_picker_get_type())
G_DECLARE_FINAL_TYPE(SwatchPicker, swatch_picker, APP, SWATCH_PICKER, GtkPopover)

/* @model is what the choices look like: a lettered box, a goal, or a terrain that has channels.
 * Without @none_label there is no button for "no letter", whose parameter is the empty string. */
GtkWidget *swatch_picker_new(const char *action, Swatch model, const char *none_label);
