/* Chooses the levels that the grid shows. */

#pragma once

#include "editor/grid/grid-model.h"

#define TYPE_FILTER_BAR (filter_bar_get_type())
G_DECLARE_FINAL_TYPE(FilterBar, filter_bar, APP, FILTER_BAR, GtkBox)

void filter_bar_bind(FilterBar *self, GridModel *model);
void filter_bar_reset(FilterBar *self);
void filter_bar_focus_title(FilterBar *self);
