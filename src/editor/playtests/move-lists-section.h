/* The open level's move lists, and whether each does what it must. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_MOVE_LISTS_SECTION (move_lists_section_get_type())
G_DECLARE_FINAL_TYPE(MoveListsSection, move_lists_section, APP, MOVE_LISTS_SECTION, GtkBox)

void move_lists_section_bind(MoveListsSection *self, Workspace *workspace);
