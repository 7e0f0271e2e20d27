/* Asks for a move list's name, and whether it must win. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

/* For the moves of the game, up to its present position. */
void move_list_dialog_add(GtkWindow *parent, Workspace *workspace);

void move_list_dialog_change(GtkWindow *parent, Workspace *workspace, const char *name);
