/* A level as a thumbnail in the grid. */

#pragma once

#include "editor/grid/level-item.h"

/* A LevelItemNewFunc that needs no data. */
LevelItem *level_card_new(gconstpointer data);
