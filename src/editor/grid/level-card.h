/* A level as a thumbnail in the grid. */

#pragma once

#include "editor/grid/level-item.h"

/* In pixels, with its margins and a title of one line. */
#define CARD_WIDTH 180
#define CARD_HEIGHT 208

/* A LevelItemNewFunc that needs no data. */
LevelItem *level_card_new(gconstpointer data);
