/* Sets the selected box's weight, and the push limit that gives it a meaning. */

#pragma once

#include "document/workspace.h"

#include <gtk/gtk.h>

#define TYPE_WEIGHT_POPOVER (weight_popover_get_type())
G_DECLARE_FINAL_TYPE(WeightPopover, weight_popover, APP, WEIGHT_POPOVER, GtkPopover)

GtkWidget *weight_popover_new(Workspace *workspace);
