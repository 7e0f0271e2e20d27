/* The pack as cards, under the headings of their chapters. */

#pragma once

#include "editor/grid/grid-model.h"

void card_grid_set_up(GtkGridView *grid, GridModel *model);

/* Gives the grid the levels of @model. Its own model is then a CardRows. */
void card_grid_show_levels(GtkGridView *grid, GridModel *model);

/* Puts as many cards in a row as fit. To be called after each layout; TRUE if another is due. */
gboolean card_grid_fit_columns(GtkGridView *grid);
