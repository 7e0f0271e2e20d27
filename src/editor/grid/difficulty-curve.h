/* The estimated difficulty from the pack's first level to its last. A click selects a level. */

#pragma once

#include "editor/grid/grid-model.h"

void difficulty_curve_attach(GtkDrawingArea *area, GridModel *model);
