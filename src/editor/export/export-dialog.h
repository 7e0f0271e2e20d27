/* Lists the pack's problems, and exports it: to its targets, or once to one that is not saved. */

#pragma once

#include "editor/window.h"

void export_dialog_show(Window *window);

/* Starts on the targets at once, and closes by itself if there is nothing to tell. */
void export_dialog_run_targets(Window *window);
