/* Lights up what belongs with the portal, plate or gate under the pointer. */

#pragma once

#include "document/workspace.h"
#include "editor/canvas/scene.h"

void partners_draw(const Scene *scene, Workspace *workspace);
