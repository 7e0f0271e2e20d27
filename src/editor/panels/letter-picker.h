/* The 26 letters, each activating an action with itself as the parameter. */

#pragma once

#include <gtk/gtk.h>

#define TYPE_LETTER_PICKER (letter_picker_get_type())
G_DECLARE_FINAL_TYPE(LetterPicker, letter_picker, APP, LETTER_PICKER, GtkPopover)

/* Without @none_label there is no button for "no letter", whose parameter is the empty string. */
GtkWidget *letter_picker_new(const char *action, gboolean for_goals, const char *none_label);
