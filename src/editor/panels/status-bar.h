/* The cell under the pointer, the level's size and problems, the verdict and the zoom. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_STATUS_BAR (status_bar_get_type())
G_DECLARE_FINAL_TYPE(StatusBar, status_bar, APP, STATUS_BAR, GtkBox)

void status_bar_bind(StatusBar *self, Workspace *workspace);
void status_bar_set_compact(StatusBar *self, gboolean compact);
void status_bar_show_problems(StatusBar *self);
void status_bar_show_verdict(StatusBar *self);
