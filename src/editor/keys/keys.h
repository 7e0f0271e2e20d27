/* Makes the keys of the table activate their actions. */

#pragma once

#include "editor/window.h"

void keys_install(Window *window);
