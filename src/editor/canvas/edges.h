/* The board's edges, by which it is resized. Places and drawings are in the canvas's pixels. */

#pragma once

#include "document/edits/line-edits.h"
#include "editor/canvas/scene.h"
#include "editor/canvas/viewport.h"

gboolean edges_pick(const Viewport *viewport, double x, double y, SkbDirection *side);

/* Draws the grips. @move is of the edge that is pointed at or dragged, or NULL. */
void edges_draw(GtkWidget *canvas, const Scene *scene, const Viewport *viewport,
                const EdgeMove *move);
