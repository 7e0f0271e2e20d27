/* Offers back the unsaved work of an editor that crashed or was killed. */

#pragma once

#include "editor/window.h"

/* Work is recovered into the window that has its file, or else a new one. @path is the file that
 * @window was asked to open; with NULL, it may take any work. */
void recovery_offer_copies(Window *window, const char *path);
