/* Every key of the window. Those without Ctrl belong to the canvas, so that typing a title works. */

#pragma once

#include "editor/window.h"

void keys_install(Window *window);
