/* The menu of recent files and shipped packs. */

#pragma once

#include <adwaita.h>

void open_menu_install(AdwSplitButton *button);
