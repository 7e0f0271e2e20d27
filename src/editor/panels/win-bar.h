/* Announces a won game, floating over the canvas. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_WIN_BAR (win_bar_get_type())
G_DECLARE_FINAL_TYPE(WinBar, win_bar, APP, WIN_BAR, GtkBox)

void win_bar_bind(WinBar *self, Workspace *workspace);
