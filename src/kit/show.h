#pragma once

#include "kit/game.h"

/* Takes events back or makes them again, until all but the last @n_hidden are on the board. */
void kit_show(SkpGame *game, unsigned n_hidden);
