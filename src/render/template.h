/* A sheet to paint over: the tiles of a look, with a label beside each strip. */

#pragma once

#include "render/skin.h"

/* It is SHEET_COLUMNS by tiles_count_rows() tiles large, and clear where the look has no tile. */
void template_draw(cairo_t *cr, const Skin *skin, int tile_size);
