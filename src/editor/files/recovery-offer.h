/* Offers back the unsaved work of an editor that crashed or was killed. */

#pragma once

#include "editor/window.h"

/* Recovered work gets a new window, unless @window is @spare. */
void recovery_offer_copies(Window *window, gboolean spare);
