/* What the canvas draws over the board. */

#pragma once

#include "document/workspace.h"
#include "editor/canvas/scene.h"

void overlay_draw_plan(const Scene *scene, Proposal *proposal);
void overlay_draw_problems(const Scene *scene, const GPtrArray *problems);

/* @cells is an array of SkbPoint, or NULL. */
void overlay_draw_dead_cells(const Scene *scene, const GArray *cells);

/* The selection, the mirrors, the cursor, and what the tool would do under the pointer. */
void overlay_draw_tools(const Scene *scene, Workspace *workspace);
