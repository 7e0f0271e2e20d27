/* Turns the pointer's events on the canvas into cells for the tools, walks, zooming and panning. */

#pragma once

#include "editor/canvas/canvas.h"

void pointer_attach(Canvas *canvas);
