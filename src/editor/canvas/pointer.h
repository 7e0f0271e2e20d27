/* Turns the pointer's events on the canvas into cells for the tools, walks, zooming and panning. */

#pragma once

#include "document/workspace.h"
#include "editor/canvas/viewport.h"

/* @workspace and @viewport must live as long as @canvas. */
void pointer_attach(GtkWidget *canvas, Workspace *workspace, Viewport *viewport);
