/* Offers back the unsaved work of an editor that crashed or was killed. */

#pragma once

#include "editor/window.h"

void leftovers_offer(Window *window);
