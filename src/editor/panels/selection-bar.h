/* What can be done to the selection, floating over the canvas. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_SELECTION_BAR (selection_bar_get_type())
G_DECLARE_FINAL_TYPE(SelectionBar, selection_bar, APP, SELECTION_BAR, GtkBox)

void selection_bar_bind(SelectionBar *self, Workspace *workspace);
void selection_bar_offer_letters(SelectionBar *self);
void selection_bar_offer_weights(SelectionBar *self);
