/* Picks the pack's look, or writes a template to paint over. */

#pragma once

#include "editor/window.h"

void look_dialog_show(Window *window);
