/* The widget that shows the workspace's board.
 *
 * Signal: "overlay" (const Scene *), in a frame, for drawing over the board. A handler that draws
 * returns TRUE, and the plan is then left out. */

#pragma once

#include "document/workspace.h"
#include "editor/canvas/viewport.h"

#define TYPE_CANVAS (canvas_get_type())
G_DECLARE_FINAL_TYPE(Canvas, canvas, APP, CANVAS, GtkWidget)

void canvas_bind(Canvas *self, Workspace *workspace);
Workspace *canvas_get_workspace(Canvas *self);
Viewport *canvas_get_viewport(Canvas *self);

/* Zooms in by @n_steps around the middle, or out if negative; 0 fits the board in the canvas. */
void canvas_zoom(Canvas *self, int n_steps);
