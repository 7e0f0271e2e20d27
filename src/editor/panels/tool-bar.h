/* The tools and the palette. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_TOOL_BAR (tool_bar_get_type())
G_DECLARE_FINAL_TYPE(ToolBar, tool_bar, APP, TOOL_BAR, GtkBox)

void tool_bar_bind(ToolBar *self, Workspace *workspace);

/* A compact palette has no captions. */
void tool_bar_set_compact(ToolBar *self, gboolean compact);
