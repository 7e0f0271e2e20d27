/* The game's score, the solver's advice, and the timeline. */

#pragma once

#include "document/insights/pins.h"

#include <gtk/gtk.h>

#define TYPE_PLAY_BAR (play_bar_get_type())
G_DECLARE_FINAL_TYPE(PlayBar, play_bar, APP, PLAY_BAR, GtkBox)

void play_bar_bind(PlayBar *self, Workspace *workspace, Pins *pins);

/* Starts or stops playing the timeline's moves one by one. Any other move stops it too. */
void play_bar_toggle_replay(PlayBar *self);
