/* The window's actions. Menus, buttons and keys all go through them, and each one's state is read
 * from the workspace, never kept. */

#pragma once

#include "editor/window.h"

void actions_install(Window *window);
