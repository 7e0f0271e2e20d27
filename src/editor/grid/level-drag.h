/* Reordering the selected levels by dragging them. */

#pragma once

#include "editor/grid/grid-model.h"

/* @list holds LevelItem, which follow one another in the direction of @flow. */
void level_drag_attach(GtkWidget *list, GtkOrientation flow, GridModel *model);
