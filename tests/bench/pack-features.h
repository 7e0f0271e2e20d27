#pragma once

#include "editor/window.h"

/* Times the pages and dialogs of a pack of @n_levels, which repeats those of the pack at @path. */
void measure_pack_features(Window *window, const char *path, guint n_levels);

/* Times the insights into a solvable room that is strewn with idle parts. */
void measure_room_features(Window *window, int side);
