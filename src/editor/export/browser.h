/* Plays the pack as a web game, without asking for a place. */

#pragma once

#include "editor/window.h"

/* Opens the present level in the user's browser. */
gboolean browser_play(Window *window, GError **error);
