/* The levels of the pack, as thumbnails.
 *
 * Signal: "level-chosen", when the designer has opened a level and is done with the list. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_SIDEBAR (sidebar_get_type())
G_DECLARE_FINAL_TYPE(Sidebar, sidebar, APP, SIDEBAR, GtkBox)

void sidebar_bind(Sidebar *self, Workspace *workspace);
GtkWidget *sidebar_get_list(Sidebar *self);
void sidebar_focus_filter(Sidebar *self);

/* FALSE if the open level is not in view. */
gboolean sidebar_edit_title(Sidebar *self);
