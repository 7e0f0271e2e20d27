/* Turns the pointer's events on the canvas into cells for the tools, drags of an edge, clicks on a
 * ruler, panning and zooming. */

#pragma once

#include "document/edits/line-edits.h"
#include "document/workspace.h"
#include "editor/canvas/ruler-menu.h"
#include "editor/canvas/viewport.h"

typedef struct _Pointer Pointer;

/* The canvas owns the result. */
Pointer *pointer_attach(GtkWidget *canvas, Workspace *workspace, Viewport *viewport,
                        RulerMenus *ruler_menus);

/* Of the edge that is pointed at or dragged; else NULL. */
const EdgeMove *pointer_get_edge_move(const Pointer *self);
