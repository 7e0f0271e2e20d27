/* Lists the pack's problems, asks for a kind of export and a place, and shows the progress. */

#pragma once

#include "editor/window.h"

void export_dialog_show(Window *window);
