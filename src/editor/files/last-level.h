/* A pack that is opened again returns to the level at which it was left. */

#pragma once

#include "editor/window.h"

/* Both do nothing for an untitled pack. */
void last_level_remember(Window *window);
void last_level_restore(Window *window);
