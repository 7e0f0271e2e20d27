/* Shows on the board what the level's pins name: their cells and, while editing, their pieces. */

#pragma once

#include "document/insights/pins.h"
#include "editor/canvas/canvas.h"

/* Call it after the other overlays are bound: the pins give way to any that leads. */
void pin_marks_bind(Canvas *canvas, Pins *pins);
