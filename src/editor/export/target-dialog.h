/* Asks for an export target's format, place and options. */

#pragma once

#include "editor/window.h"

/* With @index the number of the pack's targets, it adds one. */
void target_dialog_show(Window *window, GtkWindow *parent, guint index);
